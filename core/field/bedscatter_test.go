package field_test

import (
	"math"
	"slices"
	"testing"
)

func TestBedScatterersLieOnTheBedWithItsNormalAndStrength(t *testing.T) {
	const ripples = `{extent: [500000, 6000000, 500020, 6000010], bottom: {sediment_type: fine_sand,
		bed: {z_m: -20, ripples: {height_m: 0.1, wavelength_m: 1, heading_deg: 90, irregularity: 0}}}}`
	points := draw(t, ripples, drawing{scatterers: true, bedScatterers: true}).scatterers
	energy, area := 0.0, 0.0
	for _, s := range points {
		sin, cos := math.Sincos(2 * math.Pi * s.X)
		slope := 0.1 * math.Pi * cos
		if math.Abs(float64(s.Z)+20-0.05*sin) > 1e-4 || math.Hypot(float64(s.NX/s.NZ)+slope, float64(s.NY)) > 0.004 || s.RockID != 0 || s.Specular != 0 {
			t.Fatalf("%+v is not on the ripples", s)
		}
		energy, area = energy+float64(s.Amplitude*s.Amplitude), area+math.Hypot(1, slope)/200
	}
	if want := area * math.Pow(10, (-16+11.5)/10); math.Abs(float64(len(points))/40000-1) > 0.005 || math.Abs(energy/want-1) > 1e-3 {
		t.Errorf("%d points have the energy %g, want 40000 with %g", len(points), energy, want)
	}
}

func TestBedScatterersKeepOutOfRocksAndDoNotDependOnTiles(t *testing.T) {
	const rocky = `{extent: [0, 0, 16, 12], cell_m: 0.02, bottom: {patches: [{sediment_type: gravel, share: 0.4, scale_m: 3}],
		rocks: [{density: 0.3, d_min: 0.5, d_max: 1.5, burial_min: 1, burial_max: 1, shape: rounded}]}}`
	p := draw(t, rocky, drawing{scatterers: true, bedScatterers: true})
	if !slices.Equal(p.scatterers, draw(t, rocky, drawing{scatterers: true, bedScatterers: true, tile: 77}).scatterers) {
		t.Error("other tiles give other points")
	}
	rocks := draw(t, rocky, drawing{scatterers: true}).scatterers
	bed := p.scatterers[:len(p.scatterers)-len(rocks)]
	if !slices.Equal(p.scatterers[len(bed):], rocks) {
		t.Error("the rocks' points have changed")
	}
	onGravel := 0
	for _, s := range bed {
		col, row := p.grid.Locate(s.X, s.Y)
		if under := func(dx, dy int) bool {
			return p.ids[p.index(min(max(int(col)+dx, 0), 799), min(max(int(row)+dy, 0), 599))] != 0
		}; s.RockID != 0 || under(-3, -3) && under(3, -3) && under(-3, 3) && under(3, 3) && under(0, 0) && p.height[p.index(int(col), int(row))] > 0.2 {
			t.Fatalf("%+v is inside a rock", s)
		}
		if 200*s.Amplitude*s.Amplitude > 3.25 { // halfway from medium sand to gravel
			onGravel++
		}
	}
	bare := 1 - float64(p.cover[0])/float64(len(p.ids))
	if share := float64(len(bed)) / (200 * 16 * 12); bare > 0.95 || math.Abs(share-bare) > 0.01 || math.Abs(float64(onGravel)/float64(len(bed))-0.4) > 0.15 {
		t.Errorf("%.3f of the bed is bare, and %.3f has points, %d of them on gravel", bare, share, onGravel)
	}
}

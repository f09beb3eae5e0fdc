package field_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/mesh"
)

// exposedArea leaves out the cap on the bed of a mesh that was cut there.
func exposedArea(m *mesh.Mesh, bedNormal mesh.Vec) (area float64) {
	for i, a := range m.A {
		normal := m.Vertex(m.B[i]).Sub(m.Vertex(a)).Cross(m.Vertex(m.C[i]).Sub(m.Vertex(a)))
		if twice := math.Sqrt(float64(normal.Dot(normal))); float64(normal.Dot(bedNormal)) > -0.99999*twice {
			area += twice / 2
		}
	}
	return area
}

func TestScatterersMatchTheExposedArea(t *testing.T) {
	sin, cos := math.Sincos(10 * math.Pi / 180)
	p := draw(t, `{extent: [0, 0, 400, 400], cell_m: 0.25, bottom: {bed: {slope_deg: 10, slope_heading_deg: 90}, rocks: [
		{bbox: [5, 5, 395, 95], lithology: granite, density: 0.8, d_min: 0.03, d_max: 0.06, burial_min: 0.5, burial_max: 1},
		{bbox: [5, 105, 395, 195], lithology: basalt, density: 0.003, d_min: 0.5, d_max: 2, burial_min: 0.5, burial_max: 1},
		{bbox: [5, 205, 395, 295], lithology: sandstone, density: 0.01, d_min: 0.5, burial_min: 0.5, burial_max: 1},
		{bbox: [5, 305, 395, 395], shape: prismatic, density: 0.01, ts_offset_db: -6, specular_fraction: 0.9}]}}`,
		drawing{meshes: true, cut: true, scatterers: true})
	var area, count, energy [4]float64
	groups := map[uint32]uint8{}
	for _, r := range p.rocks {
		area[r.Group] += exposedArea(p.meshes[r.ID], mesh.Vec{X: float32(sin), Z: float32(cos)})
		groups[r.ID] = r.Group
	}
	for _, s := range p.scatterers {
		group := groups[s.RockID]
		count[group], energy[group] = count[group]+1, energy[group]+float64(s.Amplitude*s.Amplitude)
		if want := []float32{0.3, 0.4, 0.15, 0.9}[group]; s.Specular != want || float64(s.Z) < -(s.X-200)*sin/cos-1e-5 {
			t.Fatalf("%+v is below the bed, or its specular fraction is not %v", s, want)
		}
	}
	for group, db := range []float64{0, 0, -2.6, -6} {
		if want := 200 * area[group]; math.Abs(count[group]/want-1) > 0.025 {
			t.Errorf("group %d has %v scatterers, want %.0f", group, count[group], want)
		}
		if want := area[group] * math.Pow(10, db/10); math.Abs(energy[group]/want-1) > 0.025 {
			t.Errorf("group %d has the energy %v, want %v", group, energy[group], want)
		}
	}
}

func TestScatterersAreEvenAndRough(t *testing.T) {
	p := draw(t, `{extent: [-4, -4, 4, 4], scatterers_per_m2: 20000, bottom: {rocks: [
		{at: [{x: 0, y: 0, length: 3, width: 2, height: 2, burial: 0}], lithology: carbonate_rubble, shape: angular}]}}`,
		drawing{meshes: true, scatterers: true})
	// The share of the points whose normals point into each octant is that of the area.
	octant := func(n mesh.Vec) int {
		return int(math.Float32bits(n.X)>>31 | math.Float32bits(n.Y)>>31<<1 | math.Float32bits(n.Z)>>31<<2)
	}
	m, counts, expected := p.meshes[1], make([]float64, 8), make([]float64, 8)
	for i, a := range m.A {
		normal := m.Vertex(m.B[i]).Sub(m.Vertex(a)).Cross(m.Vertex(m.C[i]).Sub(m.Vertex(a)))
		expected[octant(normal)] += 10000 * math.Sqrt(float64(normal.Dot(normal)))
	}
	var shifts []float64
	for i, s := range p.scatterers {
		counts[octant(mesh.Vec{X: s.NX, Y: s.NY, Z: s.NZ})]++
		if i%200 == 0 && s.Z > 0.1 {
			shifts = append(shifts, beyond(m, s.X, s.Y, float64(s.Z)))
		}
	}
	for i := range 4 { // the upper octants: the bed takes a few from the others
		if math.Abs(counts[i]/expected[i]-1) > 0.01 {
			t.Errorf("octant %d has %v scatterers, want %.0f", i, counts[i], expected[i])
		}
	}
	if mean, sd := stat.MeanStdDev(shifts, nil); math.Abs(mean) > 0.001 || math.Abs(sd/core.CarbonateRubble.Material().Roughness-1) > 0.08 {
		t.Errorf("the shifts have mean %v and σ %v", mean, sd)
	}
}

func TestNoScattererIsBuriedInBedOrRock(t *testing.T) {
	p := draw(t, `{extent: [0, 0, 3, 3], cell_m: 0.01, scatterers_per_m2: 100, bottom: {
		bed: {ripples: {height_m: 0.1, wavelength_m: 0.6, heading_deg: 90}},
		rocks: [{density: 8, d_min: 0.2, d_max: 1.2}, {preset: dropstones, density: 0.3, d_max: 1}]}}`, drawing{meshes: true, scatterers: true})
	for _, s := range p.scatterers {
		col, row := p.grid.Locate(s.X, s.Y)
		if under := p.bed[p.index(int(col), int(row))]; s.Z < under-0.009 {
			t.Fatalf("%+v is below the bed at %v", s, under)
		}
		for id, m := range p.meshes {
			if id != s.RockID && math.Hypot(s.X-m.Origin[0], s.Y-m.Origin[1]) < 0.7 && beyond(m, s.X, s.Y, float64(s.Z)) < -0.0075 {
				t.Fatalf("%+v is inside rock %d", s, id)
			}
		}
	}
	if len(p.scatterers) < 500 {
		t.Errorf("only %d scatterers", len(p.scatterers))
	}
}

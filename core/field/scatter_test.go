package field_test

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/simd"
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
	p := draw(t, `{contact: overlap, extent: [0, 0, 400, 400], cell_m: 0.25, bottom: {bed: {slope_deg: 10, slope_heading_deg: 90}, rocks: [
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
			if id != s.RockID && math.Hypot(s.X-m.Origin[0], s.Y-m.Origin[1]) < 0.7 && beyond(m, s.X, s.Y, float64(s.Z)) < -1e-5 {
				t.Fatalf("%+v is inside rock %d", s, id)
			}
		}
	}
	if len(p.scatterers) < 500 {
		t.Errorf("only %d scatterers", len(p.scatterers))
	}
}

// crowd has every kind of body, each running through the others.
func crowd(t *testing.T, more string) string {
	_, scan := scannedScene(t)
	return fmt.Sprintf(`{contact: overlap, extent: [0, 0, 2.3, 2.3], %s, bottom: {bed: {slope_deg: 10}, rocks: [
		{preset: cobble_bed, density: 15}, {shape: angular, density: 4, d_min: 0.2, d_max: 0.8},
		{shape: prismatic, density: 2, d_min: 0.2, d_max: 0.5}, {shape_file: %q, density: 2, d_min: 0.3, d_max: 0.6}]}}`, more, scan)
}

func TestScatterersDoNotDependOnTheCell(t *testing.T) {
	want := draw(t, crowd(t, "cell_m: 0.05"), drawing{scatterers: true}).scatterers
	for _, cell := range []string{"0.007", "1", "300"} {
		if got := draw(t, crowd(t, "cell_m: "+cell), drawing{scatterers: true}).scatterers; len(want) < 1000 || !slices.Equal(got, want) {
			t.Errorf("cells of %s m give %d scatterers, and those of 0.05 m give %d", cell, len(got), len(want))
		}
	}
}

// A rock's points depend on that rock alone, so a scene of it alone shows which the others have hidden.
func TestNeighboursHideTheScatterersInsideThemAndNoOthers(t *testing.T) {
	text := crowd(t, "cell_m: 1")
	all := draw(t, text, drawing{meshes: true, scatterers: true})
	_, scan := scannedScene(t)
	hidden := 0
	for _, r := range all.rocks {
		shape := "shape: " + r.Shape.String()
		if r.Shape == core.Scanned {
			shape = fmt.Sprintf("shape_file: %q", scan)
		}
		// The second rock, buried in a corner, makes the scan as fine as it is in the crowd.
		alone := draw(t, fmt.Sprintf(`{extent: [0, 0, 2.3, 2.3], bottom: {bed: {slope_deg: 10}, rocks: [{%s, lithology: %v, at: [
			{x: %v, y: %v, length: %v, width: %v, height: %v, heading_deg: %v, burial: %v, body_seed: %v},
			{x: 0, y: 0, length: 0.6, height: 0.001, burial: 2}]}]}}`,
			shape, r.Lithology, r.X, r.Y, r.Length, r.Width, r.Height, r.Heading, r.Burial, r.BodySeed), drawing{scatterers: true})
		for _, s := range alone.scatterers {
			if s.RockID != 1 {
				continue
			}
			depth := math.Inf(-1)
			for id, m := range all.meshes {
				if id != r.ID && math.Hypot(s.X-m.Origin[0], s.Y-m.Origin[1]) < 0.7 {
					depth = max(depth, -beyond(m, s.X, s.Y, float64(s.Z)))
				}
			}
			s.RockID = r.ID
			if kept := slices.Contains(all.scatterers, s); kept && depth > 1e-5 || !kept && depth < -1e-5 {
				t.Fatalf("%+v lies %v m inside another rock, and kept is %v", s, depth, kept)
			} else if !kept {
				hidden++
			}
		}
	}
	if hidden < 300 {
		t.Errorf("only %d scatterers are hidden", hidden)
	}
}

// At cells of 1 m the one tile has too many rocks to hold, and is done a part at a time.
func TestCrowdedTileGivesItsScatterersInOneOrderOnEveryProcessor(t *testing.T) {
	const cobbles = "{extent: [0, 0, 30, 20], scatterers_per_m2: 30, cell_m: %v, bottom: {rocks: [{preset: cobble_bed}]}}"
	if fine, coarse := draw(t, fmt.Sprintf(cobbles, 0.04), drawing{scatterers: true}), draw(t, fmt.Sprintf(cobbles, 1), drawing{scatterers: true}); !slices.Equal(fine.scatterers, coarse.scatterers) || !slices.Equal(fine.rocks, coarse.rocks) {
		t.Errorf("fine cells give %d scatterers, and coarse ones %d", len(fine.scatterers), len(coarse.scatterers))
	}
	var orders [][]field.Scatterer
	for _, simd.ForcedBatchSize = range []int{37, 0} {
		var all []field.Scatterer
		request := field.Request{Cells: image.Rect(0, 0, 30, 20), Scatterers: func(s []field.Scatterer) error { all = append(all, s...); return nil }}
		if _, err := plan(t, fmt.Sprintf(cobbles, 1)).NewWorker().Draw(request); err != nil {
			t.Fatal(err)
		}
		orders = append(orders, all)
	}
	byRock := func(a, b field.Scatterer) int { return cmp.Compare(a.RockID, b.RockID) }
	if !slices.Equal(orders[0], orders[1]) || slices.IsSortedFunc(orders[0], byRock) {
		t.Error("the order depends on the batches, or the tile was not done in parts")
	}
}

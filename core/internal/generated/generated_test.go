package generated_test

import (
	"fmt"
	"log"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

func generate(text string) (*scene.Scene, *generated.Bed) {
	s, err := scene.Parse([]byte(text), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return s, generated.New(s, nil)
}

func ExampleNew() {
	s, err := scene.Parse([]byte("bottom: {bed: {z_m: -30, slope_deg: 45, slope_heading_deg: 90}}"), scene.Options{})
	if err != nil {
		log.Fatal(err)
	}
	plane := generated.New(s, nil).Plane()
	fmt.Printf("%.1f m at the centre, %.1f m ten metres east\n", plane.At(50, 50), plane.At(60, 50))
	// Output: -30.0 m at the centre, -40.0 m ten metres east
}

// generatedCells needs a scene whose width is a multiple of 16 cells.
func generatedCells(t *testing.T, s *scene.Scene, b bed.Bed) []float32 {
	g := s.Grid()
	cells := make([]float32, g.Cols*g.Rows)
	if err := b.NewSampler().Fill(cells, g.Cols, g, g.Cells()); err != nil {
		t.Fatal(err)
	}
	return cells
}

func TestRipplesOnASlopeMatchTheirFormula(t *testing.T) {
	s, b := generate(`{extent: [500000, 5400000, 500008, 5400008], bottom: {bed: {
		z_m: -30, slope_deg: 5, slope_heading_deg: 180, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20, irregularity: 0}}}}`)
	sin, cos := math.Sincos(20 * math.Pi / 180)
	for i, z := range generatedCells(t, s, b) {
		x, y := s.Grid().World(float64(i%160)+0.5, float64(i/160)+0.5)
		want := -30 + (y-5400004)*math.Tan(5*math.Pi/180) + 0.02*math.Sin(2*math.Pi*(x*sin+y*cos)/0.6)
		if math.Abs(float64(z)-want) > 1e-5 {
			t.Fatalf("at %v, %v the bed is %v, want %v", x, y, z, want)
		}
	}
}

func TestReliefHasItsDeviation(t *testing.T) {
	s, b := generate("{extent: [0, 0, 1600, 1600], cell_m: 4, bottom: {bed: {relief_m: 0.2, relief_scale_m: 10}}}")
	var heights []float64
	for _, z := range generatedCells(t, s, b) {
		heights = append(heights, float64(z))
	}
	if mean, sd := stat.MeanStdDev(heights, nil); math.Abs(mean) > 0.004 || math.Abs(sd-0.2) > 0.004 {
		t.Errorf("the relief has mean %v and σ %v", mean, sd)
	}
}

func TestGeneratedCellsAndPointsAgree(t *testing.T) {
	s, b := generate(`{extent: [-4, 5400000, 4, 5400001], bottom: {bed: {
		slope_deg: 9, relief_m: 0.3, relief_scale_m: 2, ripples: {height_m: 0.04, wavelength_m: 0.6}},
		patches: [{scale_m: 1, roughness_m: 0.02, ripples: {heading_deg: 50}}]}}`)
	cells := generatedCells(t, s, b)
	dx, dy, heights := simd.Resize([]float32{}, len(cells)), simd.Resize([]float32{}, len(cells)), simd.Resize([]float32{}, len(cells))
	for i := range cells {
		x, y := s.Grid().World(float64(i%160)+0.5, float64(i/160)+0.5)
		dx[i], dy[i] = float32(x-1), float32(y-5400000.3)
	}
	level, err := b.NewSampler().Around(heights, 1, 5400000.3, dx, dy)
	for i, z := range cells {
		if err != nil || math.Abs(level+float64(heights[i]-z)) > 1e-4 {
			t.Fatalf("cell %d is %v, but %v as a point (%v)", i, z, level+float64(heights[i]), err)
		}
	}
}

// A point is never interpolated, so it is the oracle for a cell.
func TestCellsUnderWanderingRipplesAreNearTheirPoints(t *testing.T) {
	for _, cell := range []float64{0.01, 0.03, 0.05, 0.07} {
		for _, c := range []struct{ relief, scale, height, wavelength, irregularity float64 }{
			{0.2, 10, 0.04, 0.6, 0.5}, {3, 25, 0.04, 0.6, 0.5}, {0.01, 4, 0.001, 0.6, 0.5}, {0, 10, 0.04, 0.6, 0.1}, {0, 10, 0.04, 0.9, 1}, {0, 10, 0.3, 1.6, 0.5},
		} {
			const cols, rows = 320, 200
			s, b := generate(fmt.Sprintf(`{extent: [0, 0, %.2f, %.2f], cell_m: %v, bottom: {bed: {relief_m: %v, relief_scale_m: %v,
				ripples: {height_m: %v, wavelength_m: %v, irregularity: %v, heading_deg: 20}}}}`, cols*cell, rows*cell, cell, c.relief, c.scale, c.height, c.wavelength, c.irregularity))
			cells, sampler := generatedCells(t, s, b), b.NewSampler()
			zero, point := simd.Resize([]float32{}, 1), simd.Resize([]float32{}, 1)
			var errors []float64
			for i := 0; i < len(cells); i += 7 {
				x, y := s.Grid().World(float64(i%cols)+0.5, float64(i/cols)+0.5)
				level, err := sampler.Around(point, x, y, zero, zero)
				if err != nil {
					t.Fatal(err)
				}
				errors = append(errors, math.Abs(level+float64(point[0]-cells[i])))
			}
			if mean, most := stat.Mean(errors, nil), slices.Max(errors); mean > 3e-5+2e-4*c.height || most > 3e-4+5e-3*c.height {
				t.Errorf("cells of %v m on %+v are out by %.2g m, and at most %.2g", cell, c, mean, most)
			}
		}
	}
}

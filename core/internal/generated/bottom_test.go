package generated_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

func layersOf(t *testing.T, b *generated.Bed, g raster.Grid) *generated.Layers {
	t.Helper()
	n := g.Cols * g.Rows
	l := &generated.Layers{Stride: g.Cols, Height: simd.Resize([]float32{}, n), Backscatter: simd.Resize([]float32{}, n), Bottom: make([]uint32, n)}
	if err := b.Sampler().FillLayers(l, g, g.Cells()); err != nil {
		t.Fatal(err)
	}
	return l
}

func widen(values []float32) (wide []float64) {
	for _, v := range values {
		wide = append(wide, float64(v))
	}
	return wide
}

// The crests run north, twelve cells apart.
const rippled = "{seed: %d, extent: [0, 0, 48, 24], bottom: {bed: {ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 90, %s}}}}"

func TestRipplesForgetTheirPhaseWithinFourCrests(t *testing.T) {
	correlation := func(seed int, setting string, crests int) (best float64) {
		s, b := generate(fmt.Sprintf(rippled, seed, setting))
		z := widen(generatedCells(t, s, b))
		for lag := 12*crests - 6; lag <= 12*crests+6; lag++ {
			best = max(best, stat.Correlation(z[lag:], z[:len(z)-lag], nil))
		}
		return best
	}
	for seed := range 2 {
		if next, fourth := correlation(seed, "", 1), correlation(seed, "", 4); next < 0.6 || fourth < 0.05 || fourth > 0.3 {
			t.Errorf("seed %d: the next crest has the correlation %.2f, and the fourth %.2f", seed, next, fourth)
		}
	}
	if slight := correlation(0, "irregularity: 0.1", 4); slight < 0.75 || slight > 0.99 {
		t.Errorf("slightly irregular ripples have the correlation %.2f", slight)
	}
}

func TestRipplesKeepTheirHeightAndWavelengthAndFork(t *testing.T) {
	s, b := generate(fmt.Sprintf(rippled, 0, ""))
	z, cols := widen(generatedCells(t, s, b)), s.Grid().Cols
	var crests []float64 // in each row
	for row := range slices.Chunk(z, cols) {
		n := 0.0
		for i := range row[1:] {
			if row[i] <= 0 && row[i+1] > 0 {
				n++
			}
		}
		crests = append(crests, n)
	}
	if mean, sd := stat.MeanStdDev(z, nil); math.Abs(mean) > 2e-4 || math.Abs(sd/(0.02/math.Sqrt2)-1) > 0.07 || slices.Max(z)-slices.Min(z) > 0.045 {
		t.Errorf("mean %.5f, σ %.5f, from %.4f to %.4f", mean, sd, slices.Min(z), slices.Max(z))
	}
	// Without forks, every row would cross the same crests but for one at either end.
	if math.Abs(stat.Mean(crests, nil)-80) > 2.5 || slices.Max(crests)-slices.Min(crests) < 4 {
		t.Errorf("a row crosses %g to %g crests", slices.Min(crests), slices.Max(crests))
	}
}

func TestPatchesShowTheirShares(t *testing.T) {
	for _, shares := range [][]float64{{0.02}, {0.15}, {0.5}, {0.8}, {1}, {0}, {0.3, 0.2, 0.1}, {0.4, 0.6}} {
		patches := ""
		for _, share := range shares {
			patches += fmt.Sprintf("{share: %g, scale_m: 5}, ", share)
		}
		s, b := generate("{extent: [0, 0, 1600, 1600], cell_m: 4, bottom: {patches: [" + patches + "]}}")
		bottoms, got := layersOf(t, b, s.Grid()).Bottom, make([]float64, 1+len(shares))
		for _, n := range bottoms {
			got[n] += 1 / float64(len(bottoms))
		}
		for i, want := range shares {
			if math.Abs(got[i+1]-want) > min(0.012, 0.2*want+1e-9) {
				t.Errorf("the shares %v show as %.3f", shares, got[1:])
			}
		}
	}
}

func TestAPatchHasItsOwnSedimentAndRoughnessAndEdgesOfEveryWidth(t *testing.T) {
	s, b := generate(`{extent: [0, 0, 96, 96], cell_m: 0.1, bottom: {sediment_type: silt,
		patches: [{sediment_type: gravel, share: 0.5, scale_m: 6, roughness_m: 0.02}]}}`)
	l := layersOf(t, b, s.Grid())
	silt, gravel := math.Pow(10, -2.2), math.Pow(10, -0.4)
	var rough, widths []float64
	edge := 0.0
	for i, z := range l.Height {
		switch share := (float64(l.Backscatter[i]) - silt) / (gravel - silt); {
		case share < 1e-6 && (math.Abs(float64(z)) > 1e-6 || l.Bottom[i] != 0), share > 1-1e-6 && l.Bottom[i] != 1, share < -1e-6, share > 1+1e-6:
			t.Fatalf("cell %d is %.3f gravel, with the height %g and the bottom %d", i, share, z, l.Bottom[i])
		case share > 0.05 && share < 0.95:
			edge++
		case edge > 0:
			widths, edge = append(widths, edge), 0
		case share > 1-1e-6:
			rough = append(rough, float64(z))
		}
	}
	if sd := stat.StdDev(rough, nil); math.Abs(sd-0.02) > 0.001 {
		t.Errorf("the roughness has σ %.4f", sd)
	}
	if slices.Sort(widths); widths[len(widths)/5] > 2 || widths[len(widths)*9/10] < 8 {
		t.Errorf("a fifth of the edges are within %g cells wide, and a tenth over %g", widths[len(widths)/5], widths[len(widths)*9/10])
	}
}

func TestRipplesAndPatchesLieOnASurveyAsOnAPlane(t *testing.T) {
	const detail = "relief_m: 0.1, ripples: {}}, patches: [{scale_m: 2, roughness_m: 0.02}]}}"
	s, whole := generate("{extent: [0, 0, 8, 8], bottom: {bed: {z_m: -30, slope_deg: 5, " + detail)
	_, plane := generate("{extent: [0, 0, 8, 8], bottom: {bed: {z_m: -30, slope_deg: 5}}}")
	surveyed := *s
	surveyed.Bed = scene.Bed{File: "survey.tif", Relief: s.Bed.Relief, ReliefScale: s.Bed.ReliefScale, Ripples: s.Bed.Ripples}
	b := generated.New(&surveyed, plane)
	want, got := generatedCells(t, s, whole), generatedCells(t, s, b)
	point, zero := simd.Resize([]float32{}, 1), simd.Resize([]float32{}, 1)
	for i := 0; i < len(want); i += 37 {
		x, y := s.Grid().World(float64(i%160)+0.5, float64(i/160)+0.5)
		level, err := b.NewSampler().Around(point, x, y, zero, zero)
		if err != nil || math.Abs(float64(got[i]-want[i])) > 1e-5 || math.Abs(level+float64(point[0]-want[i])) > 1e-4 {
			t.Fatalf("cell %d is %v, and %v as a point, but %v on a plane (%v)", i, got[i], level+float64(point[0]), want[i], err)
		}
	}
}

func TestAHeightDoesNotDependOnItsTile(t *testing.T) {
	s, b := generate("{extent: [5e5, 6e6, 500008, 6000008], bottom: {bed: {ripples: {}}, patches: [{scale_m: 2, roughness_m: 0.02, ripples: {}}]}}")
	all, part := generatedCells(t, s, b), make([]float32, 64*64)
	if err := b.NewSampler().Fill(part, 64, s.Grid(), image.Rect(37, 51, 101, 115)); err != nil {
		t.Fatal(err)
	}
	for row := range 64 {
		if !slices.Equal(part[row*64:][:64], all[(51+row)*160+37:][:64]) {
			t.Fatalf("row %d differs", 51+row)
		}
	}
}

func TestQuickLayersAreNearTheTrueOnesFromAnyFirstCell(t *testing.T) {
	for bottom, least := range map[string]float64{
		"patches: [{scale_m: 6}, {scale_m: 30, sediment_type: mud}]":                       0.997,
		"patches: [{scale_m: 1, share: 0.1}]":                                              0.95, // its edges are narrower than a cell
		"patches: [{share: 0.7, roughness_m: 0.02, roughness_scale_m: 2}, {scale_m: 0.3}]": 0.997,
		"bed: {ripples: {wavelength_m: 0.3, irregularity: 1}}, patches: [{scale_m: 0.3}]":  0.997,
		"bed: {ripples: {wavelength_m: 1.7, heading_deg: 30}}, patches: [{scale_m: 0.3}]":  0.997,
	} {
		s, b := generate("{extent: [0, 0, 40, 30], bottom: {" + bottom + "}}")
		g := s.Grid()
		quick := func(left, top int) [2][]float32 {
			l := generated.Layers{Stride: g.Cols, Height: simd.Resize([]float32{}, g.Cols*g.Rows), Backscatter: simd.Resize([]float32{}, g.Cols*g.Rows), Quick: true}
			if err := b.Sampler().FillLayers(&l, g, image.Rect(left, top, g.Cols, g.Rows)); err != nil {
				t.Fatal(err)
			}
			return [2][]float32{l.Height, l.Backscatter}
		}
		exact, whole, part := layersOf(t, b, g), quick(0, 0), quick(29, 13)
		for i, want := range [][]float32{exact.Height, exact.Backscatter} {
			if r := stat.Correlation(widen(whole[i]), widen(want), nil); r < least { // NaN where the layer is level
				t.Errorf("%s: layer %d has a correlation of %g", bottom, i, r)
			}
			for row := 13; row < g.Rows; row++ {
				if !slices.Equal(part[i][(row-13)*g.Cols:][:g.Cols-29], whole[i][row*g.Cols+29:][:g.Cols-29]) {
					t.Fatalf("%s: row %d of layer %d depends on which cell was the first", bottom, row, i)
				}
			}
		}
	}
}

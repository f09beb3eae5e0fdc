package settle_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/settle"
	"github.com/clast-rocks/clast/internal/piletest"
)

// Packings of real grains fill 0.55 to 0.7 of their volume. A thin bed's top is rough, so the share is
// taken both with and without the rock that stands above its mean.
func TestBedsAreAsDenseAsRealOnes(t *testing.T) {
	for group, side := range map[string]float64{roundedBed: 5, angularBed: 14} {
		s, opts := parse(t, fmt.Sprintf("{extent: [0, 0, %v, %[1]v], bottom: {rocks: [%s]}}", side, group))
		if p := piletest.Draw(t, s, opts).Packing(); p.FractionBelow < 0.55 || p.Fraction > 0.7 {
			t.Errorf("%s packs as %+v", group, p)
		}
	}
}

func TestSeamsDoNotShow(t *testing.T) {
	for group, side := range map[string]float64{roundedBed: 13, angularBed: 48} {
		t.Run(group, func(t *testing.T) {
			t.Parallel()
			s, opts := parse(t, fmt.Sprintf("{extent: [0, 0, %v, %[1]v], cell_m: %v, bottom: {rocks: [%s]}}", side, side/800, group))
			f, err := field.New(t.Context(), s, opts)
			must(t, err)
			heights, grid := draw(t, s, opts, true).heights, s.Grid()
			var inner []float64
			bands := make([][]float64, 5) // the middles of blocks are too small a sample to tell
			for i, z := range heights {
				if x, y := grid.World(float64(i%grid.Cols)+0.5, float64(i/grid.Cols)+0.5); s.Extent.Grow(-side/25).Contains(x, y) {
					band := min(int(settle.FromSeam((*plan.Plan)(f).Layout(), x, y)/1.5), len(bands)-1)
					inner, bands[band] = append(inner, z), append(bands[band], z)
				}
			}
			mean, sd := stat.MeanStdDev(inner, nil)
			for band, z := range bands {
				if off := (stat.Mean(z, nil) - mean) / sd; !(math.Abs(off) < 0.25) {
					t.Errorf("%v units from a seam, the mean height is off by %.2f σ", 1.5*float64(band), off)
				}
			}
		})
	}
}

func TestPileStopsAtAboutTwentyRocksDeep(t *testing.T) {
	s, opts := parse(t, "{extent: [0, 0, 1.5, 1.5], bottom: {rocks: [{density: 100000, d_min: 0.08, d_max: 0.3, alpha: 2}]}}")
	all := draw(t, s, opts, true)
	const median = 0.126
	if deep := stat.Mean(all.heights, nil) / median; deep < 15 || deep > 25 || math.Abs(float64(len(all.rows)+all.leftOut)/225000-1) > 0.01 {
		t.Errorf("%d rocks lie %.1f deep, and %d are left out", len(all.rows), deep, all.leftOut)
	}
	if overlaps := piletest.Draw(t, s, opts).Overlaps(); len(overlaps) > 0 {
		t.Errorf("%d pairs overlap", len(overlaps))
	}
}

// Set down at random, with no sliding, hexagons jam at under 0.6 of the ground.
func TestColumnsPackAsAPavement(t *testing.T) {
	s, opts := parse(t, "{extent: [0, 0, 12, 12], bottom: {rocks: [{preset: basalt_columns, density: 6, cluster_density: 0}]}}")
	heights := draw(t, s, opts, true).heights
	if covered := float64(len(slices.DeleteFunc(heights, func(z float64) bool { return z == 0 }))) / float64(len(heights)); covered < 0.68 {
		t.Errorf("columns cover %.2f of the ground", covered)
	}
}

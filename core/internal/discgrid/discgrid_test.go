package discgrid_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/discgrid"
)

func TestSearchFindsWhatAScanFinds(t *testing.T) {
	var grid discgrid.Grid
	disc := rapid.Custom(func(t *rapid.T) discgrid.Disc {
		return discgrid.Disc{X: rapid.Float32Range(-5, 25).Draw(t, "x"), Y: rapid.Float32Range(-5, 15).Draw(t, "y"), Radius: rapid.Float32Range(0, 4).Draw(t, "radius")}
	})
	rapid.Check(t, func(t *rapid.T) {
		discs, probe := rapid.SliceOfN(disc, 0, 200).Draw(t, "discs"), disc.Draw(t, "probe")
		grid.Reset(core.Box{XMax: 20, YMax: 10}, rapid.IntRange(0, 2000).Draw(t, "expected"), 0.3)
		for _, d := range discs {
			grid.Add(d)
		}
		times := make([]int, len(discs))
		for _, i := range grid.Search(nil, probe) {
			times[i]++
		}
		for i, d := range discs {
			gap := math.Hypot(float64(d.X-probe.X), float64(d.Y-probe.Y)) - float64(d.Radius+probe.Radius)
			if gap <= 0 && times[i] == 0 || gap > 1e-4 && times[i] > 0 || slices.Max(times) > 1 {
				t.Fatalf("disc %d, at a gap of %v, is found %d times", i, gap, times[i])
			}
		}
	})
}

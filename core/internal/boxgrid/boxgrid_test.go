package boxgrid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxgrid"
)

func TestSearchFindsWhatAScanFinds(t *testing.T) {
	var grid boxgrid.Grid
	box := rapid.Custom(func(t *rapid.T) core.Box {
		return core.Around(rapid.Float64Range(-5, 25).Draw(t, "x"), rapid.Float64Range(-5, 15).Draw(t, "y"), rapid.Float64Range(0, 4).Draw(t, "reach"))
	})
	rapid.Check(t, func(t *rapid.T) {
		boxes, area := rapid.SliceOfN(box, 0, 200).Draw(t, "boxes"), box.Draw(t, "area")
		grid.Reset(core.Box{XMax: 20, YMax: 10}, rapid.IntRange(0, 500).Draw(t, "expected"), 0.3)
		var want []int32
		for i, b := range boxes {
			if grid.Add(b); b.Touches(area) {
				want = append(want, int32(i))
			}
		}
		if got := slices.Sorted(slices.Values(grid.Search(nil, area))); !slices.Equal(got, want) {
			t.Fatalf("found %v, want %v", got, want)
		}
	})
}

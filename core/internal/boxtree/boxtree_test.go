package boxtree

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
)

func TestSearchAgreesWithAScan(t *testing.T) {
	anyBox := rapid.Custom(func(t *rapid.T) core.Box {
		x, y := rapid.Float64Range(-50, 50).Draw(t, "x"), rapid.Float64Range(-50, 50).Draw(t, "y")
		return core.Box{XMin: x, YMin: y, XMax: x, YMax: y}.Grow(rapid.Float64Range(0, 9).Draw(t, "reach"))
	})
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{0, 1, 16, 17, 300}).Draw(t, "n")
		boxes, area := rapid.SliceOfN(anyBox, n, n).Draw(t, "boxes"), anyBox.Draw(t, "area")
		var want []int32
		for i, b := range boxes {
			if b.Touches(area) {
				want = append(want, int32(i))
			}
		}
		if got := New(n, func(i int) core.Box { return boxes[i] }).Search(nil, area); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

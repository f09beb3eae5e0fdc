package scene_test

import (
	"errors"
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/raster"
)

func TestTheGridCoversTheExtentWithWholeCells(t *testing.T) {
	same(t, raster.Grid{X: 1, Y: 3, ColX: 0.3, RowY: -0.3, Cols: 4, Rows: 7}, parse(t, "{extent: [1, 1, 2, 3], cell_m: 0.3}").Grid())
}

func TestEdgesOnCellsTakeNoFurtherCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Whole millimetres stand for the decimals that a user types.
		cell, origin := rapid.IntRange(1, 2000).Draw(t, "cell"), rapid.IntRange(-9e9, 9e9).Draw(t, "origin")
		at := func(cells int) float64 { return float64(origin+cells*cell) / 1000 }
		side := rapid.IntRange(1, 10000).Draw(t, "side")
		s, err := scene.Resolve(scene.Spec{Extent: &[4]float64{at(0), at(0), at(side), at(side)}, Cell: new(float64(cell) / 1000)}, scene.Options{})
		if err != nil || s.Grid().Cells() != image.Rect(0, 0, side, side) {
			t.Fatalf("%v, %v", s, err)
		}
		from := rapid.IntRange(0, side-1).Draw(t, "from")
		to := rapid.IntRange(from+1, side).Draw(t, "to")
		want, window := image.Rect(from, side-to, to, side-from), box(at(from), at(from), at(to), at(to))
		if got, err := s.Window(window); err != nil || got != want {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
		want = want.Inset(-1).Intersect(s.Grid().Cells())
		if got, err := s.Window(window.Grow(s.Cell / 10)); err != nil || got != want {
			t.Fatalf("a little larger: got %v, %v; want %v", got, err, want)
		}
	})
}

func TestAWindowMustHoldGround(t *testing.T) {
	s := parse(t, "extent: [0, 0, 10, 10]")
	for _, window := range []core.Box{box(2, 2, 2, 3), box(3, 3, 2, 2), box(10, 0, 11, 1), box(math.NaN(), 0, 1, 1)} {
		if _, err := s.Window(window); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%v: %v", window, err)
		}
	}
}

package field_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/shapetest"
	"github.com/clast-rocks/clast/raster"
)

func plan(t testing.TB, text string) *field.Field {
	t.Helper()
	f, err := field.New(t.Context(), parse(t, text), field.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// The rock covers enough cells to be drawn face by face, and its centre is that of a cell.
func TestFinelyGriddedRockIsItsMeshOnAnyGrid(t *testing.T) {
	const side, cell = 81, 0.014
	for _, steps := range [][4]float64{{1, 0, 0, -1}, {1, 0, 0, 1}, {0, 1, 1, 0}, {0.6, 0.8, -0.8, 0.6}, {0.6, 0.8, 0.8, -0.6}} {
		g := raster.Grid{X: 5, Y: 7, ColX: cell * steps[0], ColY: cell * steps[1], RowX: cell * steps[2], RowY: cell * steps[3], Cols: side, Rows: side}
		g.X, g.Y = g.World(-side/2.0, -side/2.0)
		for i, shape := range core.Shapes() {
			text := fmt.Sprintf(`{extent: [0, 0, 10, 10], tolerance_m: 0.04, bottom: {rocks: [
				{shape: %v, at: [{x: 5, y: 7, length: 1, width: 0.9, height: %v, heading_deg: %d}]}]}}`, shape, []float64{0.6, 0.01}[i%2], 23*i)
			p := draw(t, text, drawing{grid: g, meshes: true})
			solid := shapetest.Of(p.meshes[1])
			for c, id := range p.ids {
				x, y := p.centre(c)
				if standsAbove(solid, x, y, float64(p.height[c])) {
					t.Fatalf("%v on %v: cell %d is a hole", shape, steps, c)
				}
				if id != 0 && !(distanceTo(p.meshes[1], x, y, float64(p.height[c])) < 1e-4) {
					t.Fatalf("%v on %v: cell %d is off the mesh", shape, steps, c)
				}
			}
			if small := draw(t, text, drawing{grid: g, tile: 20}); !slices.Equal(small.height, p.height) {
				t.Errorf("%v on %v: the heights depend on the tiles", shape, steps)
			}
		}
	}
}

// Whichever worker comes to a pit first traces it for all.
func TestWorkersSharePits(t *testing.T) {
	want, f := draw(t, everything, drawing{}), plan(t, everything)
	var workers sync.WaitGroup
	for i := range 6 {
		workers.Go(func() {
			cells := image.Rect(0, 0, 200, 200).Add(image.Pt(60*i, 40*i))
			tile, err := f.NewWorker().Draw(field.Request{Cells: cells, Rasters: true})
			if err != nil {
				t.Error(err)
				return
			}
			for row := range cells.Dy() {
				if !slices.Equal(tile.Height[row*field.TileSize:][:200], want.height[want.index(cells.Min.X, cells.Min.Y+row):][:200]) {
					t.Errorf("row %d of %v differs", row, cells)
					return
				}
			}
		})
	}
	workers.Wait()
}

func TestUnusableRequestsAreBadInput(t *testing.T) {
	w, one := plan(t, everything).NewWorker(), image.Rect(0, 0, 1, 1)
	for name, r := range map[string]field.Request{
		"no cells":       {},
		"too many cells": {Cells: image.Rect(0, 0, field.TileSize+1, 1)},
		"no row step":    {Cells: one, Grid: raster.Grid{ColX: 1, Cols: 1, Rows: 1}},
		"parallel steps": {Cells: one, Grid: raster.Grid{ColX: 1, RowX: 2, Cols: 1, Rows: 1}},
		"no place":       {Cells: one, Grid: raster.Grid{X: math.NaN(), ColX: 1, RowY: -1, Cols: 1, Rows: 1}},
	} {
		r.Rasters = true
		if _, err := w.Draw(r); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestIdentifyKnowsWhatIsNoRock(t *testing.T) {
	f := plan(t, "{bottom: {rocks: [{at: [{x: 1, y: 1, length: 1}]}, {at: [{x: 3, y: 1, length: 1}]}]}}")
	for id, want := range []int{-1, 0, 1, -1} {
		if group, _ := f.Identify(uint32(id)); group != want {
			t.Errorf("id %d is in group %d, want %d", id, group, want)
		}
	}
}

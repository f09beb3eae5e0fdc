package export

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/core/scene"
)

// OwnCells gives those cells of a window whose centres lie in the box that was asked for. Windows snap outward, so
// two may share a row of cells where their boxes only touch. No cell is the own of both.
func OwnCells(s *scene.Scene, window image.Rectangle, box core.Box) image.Rectangle {
	nearestCorner := func(x, y float64) image.Point {
		col, row := s.Grid().Locate(x, y)
		return image.Pt(int(math.Round(col)), int(math.Round(row)))
	}
	box = box.Intersect(s.Extent)
	own := image.Rectangle{nearestCorner(box.XMin, box.YMax), nearestCorner(box.XMax, box.YMin)}
	// The grid's last cells may lie mostly outside the extent, and no other window follows.
	if box.XMax == s.Extent.XMax {
		own.Max.X = window.Max.X
	}
	if box.YMin == s.Extent.YMin {
		own.Max.Y = window.Max.Y
	}
	if own.Empty() {
		return window
	}
	return own
}

// newOwnership gives a function that reports whether a rock, by its centre, belongs to the window's meshes and worlds.
func (j *Job) newOwnership() func(x, y float64) bool {
	grid := anchor.NewGrid(j.Scene.Grid())
	return func(x, y float64) bool {
		cell := grid.At(x, y).Cell // a listed rock's may lie beyond the grid
		return image.Pt(min(max(cell.X, 0), grid.Cols-1), min(max(cell.Y, 0), grid.Rows-1)).In(j.Own)
	}
}

package scene

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
)

// edgeSlack, in cells, keeps an edge that rounding has moved just past a cell's from taking another
// column: 0.7/0.1 is not 7, least of all at a northing of millions.
const edgeSlack = 1e-4

func (s *Scene) gridSize() (cols, rows float64) {
	return max(1, math.Ceil(s.Extent.Width()/s.Cell-edgeSlack)), max(1, math.Ceil(s.Extent.Height()/s.Cell-edgeSlack))
}

// Grid is the scene's raster: north up, anchored at the extent's north-west corner, and covering the
// extent with whole cells.
func (s *Scene) Grid() raster.Grid {
	cols, rows := s.gridSize()
	return raster.Grid{X: s.Extent.XMin, Y: s.Extent.YMax, ColX: s.Cell, RowY: -s.Cell, Cols: int(cols), Rows: int(rows)}
}

// Window gives the cells of the scene's grid that a box covers, snapped outward.
func (s *Scene) Window(box core.Box) (image.Rectangle, error) {
	if valid := box.Width() > 0 && box.Height() > 0; !valid {
		return image.Rectangle{}, input.Errorf("the window %s is empty; give x_min,y_min,x_max,y_max, with each maximum above its minimum", showBox(box))
	}
	if !overlap(box, s.Extent) {
		return image.Rectangle{}, input.Errorf("the window %s is outside the extent, %s; give it in the scene's coordinates", showBox(box), showBox(s.Extent))
	}
	snap := func(from, to, count float64) (first, end int) {
		low := min(max(math.Floor(from/s.Cell+edgeSlack), 0), count-1)
		return int(low), int(min(max(math.Ceil(to/s.Cell-edgeSlack), low+1), count))
	}
	cols, rows := s.gridSize()
	x0, x1 := snap(box.XMin-s.Extent.XMin, box.XMax-s.Extent.XMin, cols)
	y0, y1 := snap(s.Extent.YMax-box.YMax, s.Extent.YMax-box.YMin, rows)
	return image.Rect(x0, y0, x1, y1), nil
}

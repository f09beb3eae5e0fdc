package field

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/raster"
)

// frame is a grid with its inverse at hand.
type frame struct {
	raster.Grid
	colPerX, colPerY, rowPerX, rowPerY float64
}

func frameOf(g raster.Grid) frame {
	det := float64(g.ColX*g.RowY) - float64(g.RowX*g.ColY)
	return frame{g, g.RowY / det, -g.RowX / det, -g.ColY / det, g.ColX / det}
}

// cellsIn is the most cells, along either axis of the grid, that a distance can cross.
func (f *frame) cellsIn(metres float64) float64 {
	return float64(metres * max(exact.Hypot(f.colPerX, f.colPerY), exact.Hypot(f.rowPerX, f.rowPerY)))
}

// anchor is a point of the ground, as the cell that holds it and its place within that cell. All
// float32 work round a rock is measured from its anchor in whole cells, so it gives the same bits in
// every tile and is as exact at northing 5,400,000 as at 0.
type anchor struct {
	cell     image.Point
	col, row float64 // from 0 to 1
}

func (f *frame) anchorAt(x, y float64) anchor {
	dx, dy := x-f.X, y-f.Y
	col, row := float64(dx*f.colPerX)+float64(dy*f.colPerY), float64(dx*f.rowPerX)+float64(dy*f.rowPerY)
	wholeCol, wholeRow := math.Floor(col), math.Floor(row)
	return anchor{image.Pt(int(wholeCol), int(wholeRow)), col - wholeCol, row - wholeRow}
}

// touched is the cells that have some point within a reach of the anchor.
func (a *anchor) touched(cols, rows float64) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(a.col-cols)), int(math.Floor(a.row-rows))),
		Max: image.Pt(int(math.Floor(a.col+cols))+1, int(math.Floor(a.row+rows))+1),
	}.Add(a.cell)
}

// covered is the cells whose centres are within a reach of the anchor. It may be empty.
func (a *anchor) covered(cols, rows float64) image.Rectangle { return a.touched(cols-0.5, rows-0.5) }

// toCentre is the way on the ground from an anchor to the centre of the cell that is col and row
// cells from its own.
func (f *frame) toCentre(a *anchor, col, row int) (dx, dy float32) {
	cols, rows := float64(col)+0.5-a.col, float64(row)+0.5-a.row
	return float32(float64(cols*f.ColX) + float64(rows*f.RowX)), float32(float64(cols*f.ColY) + float64(rows*f.RowY))
}

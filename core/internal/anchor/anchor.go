// Package anchor measures float32 work on a grid from the cell that holds a rock, in whole cells. That
// work then gives the same bits in every tile, and is as exact at northing 5,400,000 as at 0.
package anchor

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/raster"
)

// Grid is a grid with its inverse at hand.
type Grid struct {
	raster.Grid
	ColPerX, ColPerY, RowPerX, RowPerY float64
}

// NewGrid inverts a grid.
func NewGrid(g raster.Grid) Grid {
	det := float64(g.ColX*g.RowY) - float64(g.RowX*g.ColY)
	return Grid{g, g.RowY / det, -g.RowX / det, -g.ColY / det, g.ColX / det}
}

// CellsIn is the most cells, along either axis of the grid, that a distance can cross.
func (g *Grid) CellsIn(metres float64) float64 {
	return float64(metres * max(exact.Hypot(g.ColPerX, g.ColPerY), exact.Hypot(g.RowPerX, g.RowPerY)))
}

// Point is a point of the ground, as the cell that holds it and its position within that cell.
type Point struct {
	Cell     image.Point
	Col, Row float64 // from 0 to 1
}

// At anchors a point of the ground.
func (g *Grid) At(x, y float64) Point {
	dx, dy := x-g.X, y-g.Y
	col, row := float64(dx*g.ColPerX)+float64(dy*g.ColPerY), float64(dx*g.RowPerX)+float64(dy*g.RowPerY)
	wholeCol, wholeRow := math.Floor(col), math.Floor(row)
	return Point{image.Pt(int(wholeCol), int(wholeRow)), col - wholeCol, row - wholeRow}
}

// Touched is the cells that have some part within so many columns and rows of the point.
func (p *Point) Touched(cols, rows float64) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(p.Col-cols)), int(math.Floor(p.Row-rows))),
		Max: image.Pt(int(math.Floor(p.Col+cols))+1, int(math.Floor(p.Row+rows))+1),
	}.Add(p.Cell)
}

// Covered is the cells whose centres are within so many columns and rows of the point. It may be empty.
func (p *Point) Covered(cols, rows float64) image.Rectangle { return p.Touched(cols-0.5, rows-0.5) }

// ToCentre is the way on the ground from a point to the centre of the cell that is col and row cells
// from its own.
func (g *Grid) ToCentre(p *Point, col, row int) (dx, dy float32) {
	cols, rows := float64(col)+0.5-p.Col, float64(row)+0.5-p.Row
	return float32(float64(cols*g.ColX) + float64(rows*g.RowX)), float32(float64(cols*g.ColY) + float64(rows*g.RowY))
}

package raster

import "image"

// Grid lays cells on the ground. The point (col, row) lies at (X, Y) + col·(ColX, ColY) +
// row·(RowX, RowY), so the centre of the first cell is (0.5, 0.5). A north-up grid has ColX > 0,
// RowY < 0 and the other two steps zero. Parts of a grid are image.Rectangles of columns and rows.
type Grid struct {
	X, Y       float64
	ColX, ColY float64
	RowX, RowY float64
	Cols, Rows int
}

// Cells is the rectangle of all the grid's cells.
func (g Grid) Cells() image.Rectangle { return image.Rect(0, 0, g.Cols, g.Rows) }

// World gives the ground position of a point of the grid.
func (g Grid) World(col, row float64) (x, y float64) {
	return g.X + (float64(col*g.ColX) + float64(row*g.RowX)), g.Y + (float64(col*g.ColY) + float64(row*g.RowY))
}

// Locate is the inverse of World.
func (g Grid) Locate(x, y float64) (col, row float64) {
	dx, dy := x-g.X, y-g.Y
	det := float64(g.ColX*g.RowY) - float64(g.RowX*g.ColY)
	return (float64(dx*g.RowY) - float64(dy*g.RowX)) / det, (float64(dy*g.ColX) - float64(dx*g.ColY)) / det
}

// Crop is the grid of a rectangle of g's cells, for placing a file on the ground.
func (g Grid) Crop(r image.Rectangle) Grid {
	g.X, g.Y = g.World(float64(r.Min.X), float64(r.Min.Y))
	g.Cols, g.Rows = r.Dx(), r.Dy()
	return g
}

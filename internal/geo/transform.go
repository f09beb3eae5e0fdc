package geo

import "github.com/clast-rocks/clast/raster"

// Transform takes a scene's point (x, y), in metres on the ground, to (X + x·XPerMetre,
// Y + y·YPerMetre) in a CRS.
type Transform struct{ X, Y, XPerMetre, YPerMetre float64 }

// Identity is the transform of a scene whose coordinates are those of its CRS.
func Identity() Transform { return Transform{XPerMetre: 1, YPerMetre: 1} }

// Point gives one of the scene's points in the coordinates of the CRS.
func (t Transform) Point(x, y float64) (crsX, crsY float64) {
	return t.X + float64(x*t.XPerMetre), t.Y + float64(y*t.YPerMetre)
}

// ScenePoint is the inverse of Point.
func (t Transform) ScenePoint(crsX, crsY float64) (x, y float64) {
	return (crsX - t.X) / t.XPerMetre, (crsY - t.Y) / t.YPerMetre
}

// Grid gives one of the scene's grids in the coordinates of the CRS.
func (t Transform) Grid(g raster.Grid) raster.Grid {
	g.X, g.Y = t.Point(g.X, g.Y)
	g.ColX, g.RowX, g.ColY, g.RowY = g.ColX*t.XPerMetre, g.RowX*t.XPerMetre, g.ColY*t.YPerMetre, g.RowY*t.YPerMetre
	return g
}

// SceneGrid is the inverse of Grid.
func (t Transform) SceneGrid(g raster.Grid) raster.Grid {
	g.X, g.Y = t.ScenePoint(g.X, g.Y)
	g.ColX, g.RowX, g.ColY, g.RowY = g.ColX/t.XPerMetre, g.RowX/t.XPerMetre, g.ColY/t.YPerMetre, g.RowY/t.YPerMetre
	return g
}

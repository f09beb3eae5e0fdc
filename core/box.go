package core

import (
	"image"

	"github.com/clast-rocks/clast/raster"
)

// Box is a rectangle of ground, aligned with east and north.
type Box struct{ XMin, YMin, XMax, YMax float64 }

// Width is the box's size from west to east.
func (b Box) Width() float64 { return b.XMax - b.XMin }

// Height is the box's size from south to north.
func (b Box) Height() float64 { return b.YMax - b.YMin }

// Area is in square metres.
func (b Box) Area() float64 { return float64(b.Width() * b.Height()) }

// Centre is the middle of the box.
func (b Box) Centre() (x, y float64) {
	return float64((b.XMin + b.XMax) / 2), float64((b.YMin + b.YMax) / 2)
}

// Edges lists the box as files and messages do: x_min, y_min, x_max, y_max.
func (b Box) Edges() [4]float64 { return [4]float64{b.XMin, b.YMin, b.XMax, b.YMax} }

// Corners lists the x and y of the south-west, south-east, north-west and north-east corners.
func (b Box) Corners() [4][2]float64 {
	return [4][2]float64{{b.XMin, b.YMin}, {b.XMax, b.YMin}, {b.XMin, b.YMax}, {b.XMax, b.YMax}}
}

// Contains reports whether a point lies in the box or on its edge.
func (b Box) Contains(x, y float64) bool {
	return b.XMin <= x && x <= b.XMax && b.YMin <= y && y <= b.YMax
}

// Touches reports whether two boxes share a point.
func (b Box) Touches(o Box) bool {
	return b.XMin <= o.XMax && o.XMin <= b.XMax && b.YMin <= o.YMax && o.YMin <= b.YMax
}

// Grow moves every edge outward by margin.
func (b Box) Grow(margin float64) Box {
	return Box{b.XMin - margin, b.YMin - margin, b.XMax + margin, b.YMax + margin}
}

// Union is the smallest box that holds both.
func (b Box) Union(o Box) Box {
	return Box{min(b.XMin, o.XMin), min(b.YMin, o.YMin), max(b.XMax, o.XMax), max(b.YMax, o.YMax)}
}

// Around is the square that reaches as far as reach from a point.
func Around(x, y, reach float64) Box { return Box{x, y, x, y}.Grow(reach) }

// GroundOf is the box round a rectangle of a grid's cells.
func GroundOf(g raster.Grid, cells image.Rectangle) Box {
	corner := func(col, row int) Box {
		x, y := g.World(float64(col), float64(row))
		return Box{x, y, x, y}
	}
	lo, hi := cells.Min, cells.Max
	return corner(lo.X, lo.Y).Union(corner(hi.X, lo.Y)).Union(corner(lo.X, hi.Y)).Union(corner(hi.X, hi.Y))
}

// Intersect is the part that two boxes share. If they share none, its minimum lies past its maximum.
func (b Box) Intersect(o Box) Box {
	return Box{max(b.XMin, o.XMin), max(b.YMin, o.YMin), min(b.XMax, o.XMax), min(b.YMax, o.YMax)}
}

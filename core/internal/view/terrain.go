package view

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/space"
)

// terrain is the lie of some ground: a plane through its bed, and how far things stand from that.
type terrain struct {
	middle space.Vec // a point of the plane
	rise   space.Vec // for each metre east and north
	// low is the least height of the bed over the plane. mean and high are those of the bed and the rocks.
	low, mean, high float64
}

// measureTerrain draws the ground on a coarse grid. Ground without data is taken to be level, at 0.
func measureTerrain(ctx context.Context, w *field.Worker, ground core.Box) (t terrain, err error) {
	const side = 64
	grid := gridOver(ground, side, side)
	tile, err := w.Draw(field.Request{Grid: grid, Cells: grid.Cells(), Rasters: true, Bed: true, Interrupted: ctx.Err})
	if err != nil {
		return t, err
	}
	var bed []space.Vec
	var tops []float64
	for row := range side {
		for col := range side {
			if i := row*field.TileSize + col; !math.IsNaN(float64(tile.Bed[i])) {
				x, y := grid.World(float64(col)+0.5, float64(row)+0.5)
				bed, tops = append(bed, space.Vec{X: x, Y: y, Z: float64(tile.Bed[i])}), append(tops, float64(tile.Height[i]))
			}
		}
	}
	t.fitPlane(bed)
	for i, p := range bed {
		level := t.at(p.X, p.Y, 0).Z
		t.low, t.mean, t.high = min(t.low, p.Z-level), t.mean+(tops[i]-level)/float64(len(bed)), max(t.high, tops[i]-level)
	}
	return t, nil
}

// fitPlane is by least squares. Points in a line leave the plane level.
func (t *terrain) fitPlane(points []space.Vec) {
	for _, p := range points {
		t.middle = t.middle.Add(p.Scale(1 / float64(len(points))))
	}
	var byX, byY space.Vec // the sums of products with X and with Y
	for _, p := range points {
		p = p.Sub(t.middle)
		byX, byY = byX.Add(p.Scale(p.X)), byY.Add(p.Scale(p.Y))
	}
	if normal := byX.Cross(byY); normal.Z > 1e-6*byX.X*byY.Y {
		t.rise = space.Vec{X: -normal.X / normal.Z, Y: -normal.Y / normal.Z}
	}
}

// at is the point at some height over the plane.
func (t *terrain) at(x, y, height float64) space.Vec {
	p := space.Vec{X: x, Y: y}
	p.Z = t.middle.Z + p.Sub(t.middle).Dot(t.rise) + height
	return p
}

// normal points up from the plane. It has a Z of 1, so its product with a step is the height gained.
func (t *terrain) normal() space.Vec { return space.Vec{X: -t.rise.X, Y: -t.rise.Y, Z: 1} }

// corners are those of the slab over some ground, between two heights.
func (t *terrain) corners(ground core.Box, low, high float64) (points []space.Vec) {
	for _, height := range []float64{low, high} {
		for _, c := range ground.Corners() {
			points = append(points, t.at(c[0], c[1], height))
		}
	}
	return points
}

package polytope

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// Caster finds where rays enter polytopes.
//
// It needs no mesh. A plane is a linear function of the cell, and a shell is found in a few steps
// whose cost grows with its meridians, not with its faces.
type Caster struct {
	rays  simd.Rays
	edges []simd.Edge
}

// bandCells is how many rays are worked on together: their state fits the first-level cache.
const bandCells = 1024

// Cast writes, row by row, the depth at which each cell's ray enters the polytope, or Miss. The rays
// are in the axes of its cube. A depth depends on its cell alone, not on the rectangle.
// Cast is quickest if depth has 16 elements of
// spare capacity, which it overwrites.
func (c *Caster) Cast(depth []float32, p *Polytope, rays *Rays, cells image.Rectangle) {
	if cells.Empty() {
		return
	}
	width := cells.Dx()
	out := simd.Resize(depth[:width*cells.Dy()], width*cells.Dy())
	c.aim(p, rays)
	r := &c.rays
	r.FirstCol, r.Width = float32(cells.Min.X), float32(width)
	for row, rest := cells.Min.Y, out; len(rest) > 0; {
		rows := cells.Max.Y - row
		if len(rest) > bandCells {
			rows = max(bandCells/width, 1)
		}
		n := rows * width
		r.FirstRow, r.Near, r.Far = float32(row), rest[:n], simd.Resize(r.Far, n)
		r.From.Resize(n)
		simd.CastRays(r, c.edges)
		row, rest = row+rows, rest[n:]
	}
	if &out[0] != &depth[0] {
		copy(depth, out)
	}
}

var cubeFaces = [...]simd.Plane{
	{Normal: simd.Vec{X: 1}, Offset: 1}, {Normal: simd.Vec{X: -1}, Offset: 1},
	{Normal: simd.Vec{Y: 1}, Offset: 1}, {Normal: simd.Vec{Y: -1}, Offset: 1},
	{Normal: simd.Vec{Z: 1}, Offset: 1}, {Normal: simd.Vec{Z: -1}, Offset: 1},
}

func (c *Caster) aim(p *Polytope, rays *Rays) {
	r := &c.rays
	r.Origin, r.Col, r.Row, r.Direction = rays.Origin, rays.Col, rays.Row, rays.Direction
	r.Entries, r.Exits, c.edges = r.Entries[:0], r.Exits[:0], c.edges[:0]
	if len(p.Planes) > 0 {
		c.addPlanes(p.Planes, rays)
	}
	if len(p.Shell) == 0 {
		c.addPlanes(cubeFaces[:], rays)
		r.Bound = 3.01
		return
	}
	c.edges, r.Bound = p.Shell.appendEdges(c.edges), p.Shell.bound()
}

func (c *Caster) addPlanes(planes []simd.Plane, rays *Rays) {
	r := &c.rays
	entries, exits := len(r.Entries), len(r.Exits)
	r.Entries, r.Exits = simd.Resize(r.Entries, entries+len(planes)), simd.Resize(r.Exits, exits+len(planes))
	for i := range planes {
		normal := planes[i].Normal
		closing := normal.Dot(rays.Direction)
		if abs(closing) < 1e-12 {
			closing = 1e-12 // the depth is then far before or behind the body, which is an inside test
		}
		k := -1 / closing
		constant, perX, perY := (normal.Dot(rays.Origin)-planes[i].Offset)*k, normal.Dot(rays.Col)*k, normal.Dot(rays.Row)*k
		// It joins both lists and stays in one, since a branch could not be predicted.
		r.Entries[entries], r.Exits[exits] = simd.Linear{Constant: constant, PerX: perX, PerY: perY}, simd.Linear{Constant: constant, PerX: perX, PerY: perY}
		enters := int(math.Float32bits(closing) >> 31)
		entries, exits = entries+enters, exits+1-enters
	}
	r.Entries, r.Exits = r.Entries[:entries], r.Exits[:exits]
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

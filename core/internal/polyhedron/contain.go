package polyhedron

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// DropInside zeroes keep[i] for each point inside a polyhedron about centre, given the dual of its pose.
func (p *Polyhedron) DropInside(keep []uint32, points *simd.Vecs, toCube *simd.Pose, centre simd.Vec) {
	for i := range keep {
		if keep[i] == 0 {
			continue
		}
		v := toCube.Project(points.At(i).Sub(centre))
		if float32(v.X*v.X) < 1 && float32(v.Y*v.Y) < 1 && float32(v.Z*v.Z) < 1 && p.contains(v) {
			keep[i] = 0
		}
	}
}

// contains reports whether the nearest face over a point of the cube faces upward.
func (p *Polyhedron) contains(v simd.Vec) (inside bool) {
	nearest := float32(math.MaxFloat32)
	for _, t := range p.columns().over(v) {
		a, b, c := p.vertices.At(int(p.faces.A[t])).Sub(v), p.vertices.At(int(p.faces.B[t])).Sub(v), p.vertices.At(int(p.faces.C[t])).Sub(v)
		weights := simd.Vec{X: b.Cross(c).Z, Y: c.Cross(a).Z, Z: a.Cross(b).Z}
		if weights.X*weights.Y < 0 || weights.Y*weights.Z < 0 || weights.Z*weights.X < 0 {
			continue
		}
		area := weights.X + weights.Y + weights.Z
		if above := weights.Dot(simd.Vec{X: a.Z, Y: b.Z, Z: c.Z}) / area; above > 0 && above < nearest {
			nearest, inside = above, area > 0
		}
	}
	return inside
}

// columns divides the cube, seen from above, into squares, and lists the faces that may reach into each.
type columns struct {
	side   int
	starts []uint32 // of each square's faces, and then their end
	faces  []uint16
}

func (c *columns) square(coordinate float32) int {
	return min(int((coordinate+1)*float32(c.side)/2), c.side-1)
}

func (c *columns) over(v simd.Vec) []uint16 {
	i := c.square(v.Y)*c.side + c.square(v.X)
	return c.faces[c.starts[i]:c.starts[i+1]]
}

func (p *Polyhedron) makeColumns() *columns {
	c := &columns{side: int(math.Sqrt(float64(len(p.faces.A))))}
	lists := make([][]uint16, c.side*c.side)
	for t := range p.faces.A {
		u, v, w := p.corners(t)
		lo, hi := u.Min(v).Min(w).Narrow(), u.Max(v).Max(w).Narrow()
		for row := c.square(lo.Y); row <= c.square(hi.Y); row++ {
			for i := row*c.side + c.square(lo.X); i <= row*c.side+c.square(hi.X); i++ {
				lists[i] = append(lists[i], uint16(t))
			}
		}
	}
	c.starts = make([]uint32, 1, len(lists)+1)
	for _, list := range lists {
		c.faces = append(c.faces, list...)
		c.starts = append(c.starts, uint32(len(c.faces)))
	}
	return c
}

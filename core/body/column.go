package body

import (
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// column is a prism on the hexagon with corners at (±1, 0) and (±½, ±1). Its first six vertices are
// those of its top.
type column struct {
	body    polytope.Polytope
	surface mesh.Mesh
}

// withTop takes a plane whose normal has Z = 1.
func (c *column) withTop(top simd.Plane) *polytope.Polytope {
	if c.body.Surface == nil {
		c.raise()
	}
	c.body.Planes[len(c.body.Planes)-1] = top
	s := &c.surface
	for v := range 6 {
		s.Z[v] = top.Offset - top.Normal.Dot(simd.Vec{X: s.X[v], Y: s.Y[v]})
	}
	return &c.body
}

func (c *column) raise() {
	s := &c.surface
	s.X = []float32{1, 0.5, -0.5, -1, -0.5, 0.5, 1, 0.5, -0.5, -1, -0.5, 0.5}
	s.Y = []float32{0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, -1}
	s.Z = []float32{1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1}
	for v := range uint32(6) {
		next := (v + 1) % 6
		s.A, s.B, s.C = append(s.A, v, v), append(s.B, v+6, next+6), append(s.C, next+6, next)
		if v > 0 && next > 0 {
			s.A, s.B, s.C = append(s.A, 0, 6), append(s.B, v, next+6), append(s.C, next, v+6)
		}
	}
	// The cube gives the base and two of the sides.
	c.body = polytope.Polytope{Surface: s, Planes: []simd.Plane{
		{Normal: simd.Vec{X: 1, Y: 0.5}, Offset: 1}, {Normal: simd.Vec{X: -1, Y: 0.5}, Offset: 1},
		{Normal: simd.Vec{X: 1, Y: -0.5}, Offset: 1}, {Normal: simd.Vec{X: -1, Y: -0.5}, Offset: 1},
		{}, // the top
	}}
}

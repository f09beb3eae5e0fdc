package mesh

import (
	"fmt"

	"github.com/clast-rocks/clast/internal/space"
)

// Check reports the first way in which the mesh is not one closed, outward-wound, convex surface
// that uses all its vertices. A dent passes if moving one vertex by tolerance would flatten it.
// Check compares every vertex with every triangle, so it is for tests and for foreign meshes.
func (m *Mesh) Check(tolerance float64) error {
	if err := m.checkClosed(); err != nil {
		return err
	}
	if volume := m.Volume(); !(volume > 0) {
		return fmt.Errorf("mesh is not wound outward: its volume is %g", volume)
	}
	return m.checkConvex(tolerance)
}

func (m *Mesh) checkClosed() error {
	type edge struct{ from, to uint32 }
	edges := make([]edge, 0, 3*len(m.A))
	for t, a := range m.A {
		edges = append(edges, edge{a, m.B[t]}, edge{m.B[t], m.C[t]}, edge{m.C[t], a})
	}
	uses := make(map[edge]int, len(edges))
	for i, e := range edges {
		if e.from == e.to || int(e.from) >= len(m.X) {
			return fmt.Errorf("mesh triangle %d does not join three of the %d vertices", i/3, len(m.X))
		}
		uses[e]++
	}
	for _, e := range edges {
		if there, back := uses[e], uses[edge{e.to, e.from}]; there != 1 || back != 1 {
			return fmt.Errorf("mesh is not closed: %d edges run from vertex %d to %d, and %d back", there, e.from, e.to, back)
		}
	}
	// Euler's formula, for triangles.
	if len(m.A) != 2*len(m.X)-4 {
		return fmt.Errorf("mesh is not one surface through all its vertices: %d triangles join %d", len(m.A), len(m.X))
	}
	return nil
}

func (m *Mesh) checkConvex(tolerance float64) error {
	for t := range m.A {
		a, b, c := m.corners(t)
		normal := space.Normal(a, b, c)
		allowed := tolerance * normal.Length()
		for i := range uint32(len(m.X)) {
			p := m.point(i)
			volume := normal.Dot(p.Sub(a))
			if volume <= allowed || i == m.A[t] || i == m.B[t] || i == m.C[t] {
				continue
			}
			// Rounding tilts a sliver's plane at will, so judge by the tetrahedron's least height.
			base := max(normal.Length(), space.Normal(a, b, p).Length(), space.Normal(b, c, p).Length(), space.Normal(c, a, p).Length())
			if dent := volume / base; dent > tolerance {
				return fmt.Errorf("mesh is not convex: vertex %d stands %g beyond triangle %d", i, dent, t)
			}
		}
	}
	return nil
}

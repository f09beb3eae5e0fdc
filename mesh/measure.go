package mesh

import "github.com/clast-rocks/clast/internal/space"

// Volume is the space that a closed mesh encloses. It is negative if the mesh is wound inward.
func (m *Mesh) Volume() float64 {
	var sum float64
	for t := range m.A {
		a, b, c := m.corners(t)
		sum += space.Normal(a, b, c).Dot(a.Sub(m.point(m.A[0])))
	}
	return sum / 6
}

// Area is the sum of the triangles' areas.
func (m *Mesh) Area() float64 {
	var sum float64
	for t := range m.A {
		sum += space.Normal(m.corners(t)).Length()
	}
	return float64(sum / 2)
}

// Bounds gives the corners of the box round the vertices, as offsets from Origin. Both are zero if
// there are none.
func (m *Mesh) Bounds() (lo, hi Vec) {
	if len(m.X) == 0 {
		return lo, hi
	}
	lo, hi = m.Vertex(0), m.Vertex(0)
	for i, x := range m.X {
		y, z := m.Y[i], m.Z[i]
		lo = Vec{X: min(lo.X, x), Y: min(lo.Y, y), Z: min(lo.Z, z)}
		hi = Vec{X: max(hi.X, x), Y: max(hi.Y, y), Z: max(hi.Z, z)}
	}
	return lo, hi
}

func (m *Mesh) point(i uint32) space.Vec { return space.Widen(m.Vertex(i)) }

func (m *Mesh) corners(t int) (a, b, c space.Vec) {
	return m.point(m.A[t]), m.point(m.B[t]), m.point(m.C[t])
}

// Package meshbuild fills the columns of a [mesh.Mesh]. It stands apart so that the public API need not grow.
package meshbuild

import (
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Clear empties a mesh, and keeps its storage.
func Clear(m *mesh.Mesh) {
	*m = mesh.Mesh{X: m.X[:0], Y: m.Y[:0], Z: m.Z[:0], A: m.A[:0], B: m.B[:0], C: m.C[:0]}
}

// AddVertex takes an offset from the mesh's Origin.
func AddVertex(m *mesh.Mesh, v mesh.Vec) {
	m.X, m.Y, m.Z = append(m.X, v.X), append(m.Y, v.Y), append(m.Z, v.Z)
}

// AddTriangle takes the indices of its corners.
func AddTriangle(m *mesh.Mesh, a, b, c uint32) {
	m.A, m.B, m.C = append(m.A, a), append(m.B, b), append(m.C, c)
}

// Set makes m some triangles, on vertices that are scaled and then rounded to float32.
func Set(m *mesh.Mesh, vertices [][3]float64, triangles [][3]uint32, scale float64) {
	Clear(m)
	for _, p := range vertices {
		AddVertex(m, space.Of(p).Scale(scale).Narrow())
	}
	for _, t := range triangles {
		AddTriangle(m, t[0], t[1], t[2])
	}
}

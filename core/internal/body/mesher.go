package body

import (
	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Mesher makes the meshes of bodies, one at a time. What it returns is valid until its next call, and must not be
// changed. The zero value is ready for one goroutine.
type Mesher struct {
	convex polytope.Mesher
	other  polyhedron.Mesher
	whole  *mesh.Mesh // nil for a polytope
}

// Start takes a new body.
func (m *Mesher) Start(b *Body) {
	if m.whole = nil; b.Polyhedron != nil {
		m.whole = m.other.Start(b.Polyhedron, &b.Pose)
	} else {
		m.convex.Start(b.Polytope, &b.Pose)
	}
}

// Mesh gives the body's closed, outward-wound mesh.
func (m *Mesher) Mesh() *mesh.Mesh {
	if m.whole != nil {
		return m.whole
	}
	return m.convex.Mesh()
}

// Above takes a new body, and gives the Mesh of what lies within a half-space such as [Batch.AboveBed]. It may be empty.
func (m *Mesher) Above(b *Body, plane simd.Plane) *mesh.Mesh {
	if b.Polyhedron != nil {
		m.Start(b)
		return m.other.Above(plane)
	}
	m.whole = nil
	m.convex.StartWithin(b.Polytope, &b.Pose, plane)
	return m.convex.Mesh()
}

// VerticesAbove gives those of the same part of a body, seen from above. The plane cuts last here, since
// the heights of scour depend on how they round.
func (m *Mesher) VerticesAbove(b *Body, plane simd.Plane) (x, y []float32) {
	if m.Start(b); m.whole != nil {
		part := m.other.Above(plane)
		return part.X, part.Y
	}
	m.convex.Cut(plane)
	part := m.convex.Vertices()
	return part.X, part.Y
}

package body

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Body is one rock's solid. Points and directions are east, north and up from the rock's centre. Each
// method borrows the buffers of a tool that its caller owns. [Batch.Bounds] bounds a whole batch at once.
type Body struct {
	// One of these is nil. The other touches all six faces of its cube.
	Polytope   *polytope.Polytope
	Polyhedron *polyhedron.Polyhedron
	Pose       simd.Pose // takes the cube's x, y and z to half the rock's length, width and height
}

// Span is how far the body reaches from its centre against a unit direction, and along it.
func (b *Body) Span(m *Mesher, direction simd.Vec) (against, along float32) {
	back := direction.Scale(-1)
	if p := b.Polyhedron; p != nil {
		return p.Reach(b.Pose.Project(back)), p.Reach(b.Pose.Project(direction))
	}
	m.convex.Start(b.Polytope, &b.Pose)
	return m.convex.Support(back).Dot(back), m.convex.Support(direction).Dot(direction)
}

// Sample starts a sampler on the body's surface. The mesher must not change until that is done.
func (b *Body) Sample(s *polytope.Sampler, m *Mesher, how polytope.Sampling) {
	if shell, _ := b.Shell(); len(shell) > 0 {
		s.StartShell(b.Polytope, &b.Pose, how)
	} else {
		m.Start(b)
		s.StartMesh(m.Mesh(), how)
	}
}

// Rasteriser has the buffers of [Body.Cast]. The zero value is ready for one goroutine.
type Rasteriser struct {
	convex polytope.Rasteriser
	other  polyhedron.Rasteriser
}

// Cast writes, row by row, how far below the rock's centre each cell's ray meets the body from above,
// or [polytope.Miss].
func (b *Body) Cast(r *Rasteriser, depth []float32, rays *polytope.Rays, cells image.Rectangle) {
	if b.Polyhedron != nil {
		r.other.Cast(depth, b.Polyhedron, &b.Pose, rays, cells)
	} else {
		r.convex.Cast(depth, b.Polytope, &b.Pose, rays, cells)
	}
}

// Shell is a profile whose shell holds the body, if it has one, and whole says that the two are the same.
func (b *Body) Shell() (shell polytope.Profile, whole bool) {
	if b.Polyhedron != nil {
		return nil, false
	}
	return b.Polytope.Shell, len(b.Polytope.Shell) > 0 && len(b.Polytope.Planes) == 0
}

// Hull gives the body's convex hull as a shell and planes, which are put in the storage of others.
func (b *Body) Hull(planes []simd.Plane) polytope.Polytope {
	if b.Polyhedron != nil {
		return polytope.Polytope{Planes: appendPlanes(planes[:0], b.Polyhedron.Hull())}
	}
	return polytope.Polytope{Shell: b.Polytope.Shell, Planes: append(planes[:0], b.Polytope.Planes...)}
}

// Core gives a point of the cube that is well inside the body's hull, and the radius of a ball about the
// cube's centre that lies inside the body, which may be 0.
func (b *Body) Core() (middle simd.Vec, radius float32) {
	if b.Polyhedron != nil {
		return b.Polyhedron.Middle, 0
	}
	return b.Polytope.Middle, b.Polytope.InnerRadius()
}

// Cloud gives the vertices of the hull in the body's cube, from the middle of its Core, as a [contact.Convex] takes
// them. Unless other rocks share them, it appends them to store.
func (b *Body) Cloud(store *[]float32, m *Mesher) []float32 {
	if b.Polyhedron != nil {
		return b.Polyhedron.Cloud()
	}
	first := len(*store)
	m.convex.Start(b.Polytope, &simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}})
	*store = contact.AppendCloud(*store, m.convex.Vertices(), b.Polytope.Middle)
	return (*store)[first:]
}

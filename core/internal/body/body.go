package body

import (
	"image"

	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Body is one rock's solid. Points and directions are east, north and up from the rock's centre. Each
// method borrows the buffers of a tool that its caller owns. [Batch.Bounds] bounds a whole batch at once.
type Body struct {
	Polytope *polytope.Polytope // touches all six faces of its cube
	Pose     simd.Pose          // takes the cube's x, y and z to half the rock's length, width and height
}

// Support is the point of the body that lies furthest in a direction.
func (b *Body) Support(m *polytope.Mesher, direction simd.Vec) simd.Vec {
	b.Faces(m)
	return m.Support(direction)
}

// DropInside zeroes keep[i] for each point that the body contains when its centre is at centre, and
// returns the number of points still kept.
func (b *Body) DropInside(s *polytope.Sieve, keep []uint32, points *simd.Vecs, centre simd.Vec) int {
	return s.DropInside(keep, points, b.Polytope, &b.Pose, centre)
}

// Cast writes, row by row, how far below the rock's centre each cell's ray meets the body from above,
// or [polytope.Miss].
func (b *Body) Cast(r *polytope.Rasteriser, depth []float32, rays polytope.Rays, cells image.Rectangle) {
	r.Cast(depth, b.Polytope, &b.Pose, rays, cells)
}

// Faces leaves the body in a mesher, which can cut it further and give its triangles.
func (b *Body) Faces(m *polytope.Mesher) { m.Start(b.Polytope, b.Pose) }

// Shell is a profile whose shell holds the body, if it has one, and whole says that the two are the same.
func (b *Body) Shell() (shell polytope.Profile, whole bool) {
	return b.Polytope.Shell, len(b.Polytope.Shell) > 0 && len(b.Polytope.Planes) == 0
}

// AppendCloud appends the vertices of the body's cube, from its middle, as a [contact.Convex] takes them.
func (b *Body) AppendCloud(dst []float32, m *polytope.Mesher) []float32 {
	m.Start(b.Polytope, simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}})
	return contact.AppendCloud(dst, m.Vertices(), b.Polytope.Middle)
}

package body

import (
	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// Sieve sorts out the points that lie inside bodies. The zero value is ready for one goroutine.
type Sieve struct {
	bodies []sieved
	convex polytope.Sieve
	hollow []posedPolyhedron
	placed []simd.Placed
}

type sieved struct {
	centre space.Vec
	number int // in convex, or the complement of that in hollow
}

type posedPolyhedron struct {
	*polyhedron.Polyhedron
	toCube simd.Pose
}

// Reset forgets the bodies.
func (s *Sieve) Reset() {
	s.bodies, s.hollow = s.bodies[:0], s.hollow[:0]
	s.convex.Reset()
}

// Add takes the bodies of a batch, and numbers them on from the last.
func (s *Sieve) Add(batch *Batch) {
	s.bodies = simd.Resize(s.bodies, len(s.bodies)+batch.Len())
	for i, added := 0, s.bodies[len(s.bodies)-batch.Len():]; i < len(added); i++ {
		to := &added[i]
		to.centre.X, to.centre.Y, to.centre.Z = batch.X[i], batch.Y[i], batch.Z[i]
		if b := batch.Body(i); b.Polyhedron != nil {
			to.number, s.hollow = ^len(s.hollow), append(s.hollow, posedPolyhedron{b.Polyhedron, b.Pose.Dual()})
		} else {
			to.number = s.convex.Add(b.Polytope, &b.Pose)
		}
	}
}

// DropInside zeroes keep[i] for each point inside any of some bodies. The points are measured from an origin.
func (s *Sieve) DropInside(keep []uint32, points *simd.Vecs, origin space.Vec, bodies []uint32) {
	s.placed = simd.Resize(s.placed, len(bodies))
	convex := 0
	for _, i := range bodies {
		b, to := &s.bodies[i], &s.placed[convex]
		to.Body, to.Centre.X, to.Centre.Y, to.Centre.Z = b.number, float32(b.centre.X-origin.X), float32(b.centre.Y-origin.Y), float32(b.centre.Z-origin.Z)
		if b.number >= 0 {
			convex++
		} else {
			s.hollow[^b.number].DropInside(keep, points, &s.hollow[^b.number].toCube, to.Centre)
		}
	}
	s.convex.DropInside(keep, points, s.placed[:convex])
}

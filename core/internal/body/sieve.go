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
}

type sieved struct {
	centre space.Vec
	hollow int // its index among the hollow ones, or −1
	convex simd.Interior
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
			to.hollow, s.hollow = len(s.hollow), append(s.hollow, posedPolyhedron{b.Polyhedron, b.Pose.Dual()})
		} else {
			to.hollow = -1
			s.convex.Add(&to.convex, b.Polytope, &b.Pose)
		}
	}
}

// Surroundings are the bodies near some points, as a Sieve has placed them. They are valid until it changes.
type Surroundings struct {
	convex []simd.Placed
	hollow []placedPolyhedron
}

type placedPolyhedron struct {
	*posedPolyhedron
	centre simd.Vec
}

// Place makes dst some bodies, by their numbers, round points that are measured from an origin.
func (s *Sieve) Place(dst *Surroundings, origin space.Vec, bodies []uint32) {
	convex, n := simd.Resize(dst.convex, len(bodies)), 0
	dst.hollow = dst.hollow[:0]
	for _, i := range bodies {
		b, to := &s.bodies[i], &convex[n]
		to.Body = b.convex
		to.Centre.X, to.Centre.Y, to.Centre.Z = float32(b.centre.X-origin.X), float32(b.centre.Y-origin.Y), float32(b.centre.Z-origin.Z)
		if b.hollow < 0 {
			n++
		} else {
			dst.hollow = append(dst.hollow, placedPolyhedron{&s.hollow[b.hollow], to.Centre})
		}
	}
	dst.convex = convex[:n]
}

// DropInside zeroes keep[i] for each point that is inside a body around them.
func (s *Sieve) DropInside(keep []uint32, points *simd.Vecs, around *Surroundings) {
	for _, p := range around.hollow {
		p.DropInside(keep, points, &p.toCube, p.centre)
	}
	s.convex.DropInside(keep, points, around.convex)
}

package body

import (
	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Sieve sorts out the points that lie inside bodies. The zero value is ready for one goroutine.
type Sieve struct {
	// numbers has each body's in convex, or the complement of that in hollow.
	numbers []int
	convex  polytope.Sieve
	hollow  []posedPolyhedron
}

type posedPolyhedron struct {
	*polyhedron.Polyhedron
	toCube simd.Pose
}

// Reset forgets the bodies.
func (s *Sieve) Reset() {
	s.numbers, s.hollow = s.numbers[:0], s.hollow[:0]
	s.convex.Reset()
}

// Add takes the bodies of a batch, and numbers them on from the last.
func (s *Sieve) Add(batch *Batch) {
	for i := range batch.Len() {
		if b := batch.Body(i); b.Polyhedron != nil {
			s.numbers, s.hollow = append(s.numbers, ^len(s.hollow)), append(s.hollow, posedPolyhedron{b.Polyhedron, b.Pose.Dual()})
		} else {
			s.numbers = append(s.numbers, s.convex.Add(b.Polytope, &b.Pose))
		}
	}
}

// DropInside zeroes keep[i] for each point inside any of some bodies. It overwrites their list.
func (s *Sieve) DropInside(keep []uint32, points *simd.Vecs, bodies []simd.Placed) {
	convex := 0
	for i := range bodies {
		if number := s.numbers[bodies[i].Body]; number < 0 {
			s.hollow[^number].DropInside(keep, points, &s.hollow[^number].toCube, bodies[i].Centre)
		} else {
			bodies[convex].Body, bodies[convex].Centre = number, bodies[i].Centre
			convex++
		}
	}
	s.convex.DropInside(keep, points, bodies[:convex])
}

package hull

import (
	"cmp"
	"context"
	"slices"
)

// candidate is a facet with the site that lies furthest above it.
type candidate struct {
	facet, apex int32
	square      float64 // of that distance
}

// growToLimit adds the furthest of all the sites outside, until none is left or the hull has MaxVertices.
func (q *Quickhull) growToLimit(ctx context.Context, tolerance float64) error {
	q.candidates = q.candidates[:0]
	// A surface of triangles has twice as many of them as vertices, less four.
	for len(q.facets)-len(q.unused) < 2*q.MaxVertices-4 && ctx.Err() == nil {
		// A facet gets all its sites when it is made.
		for _, t := range q.pending {
			if apex, f := q.chooseApex(t, tolerance), &q.facets[t.facet]; apex != none {
				height := f.roughHeight(q.sites[apex].Vec)
				q.candidates = append(q.candidates, candidate{t.facet, apex, height * height / f.normal.Dot(f.normal)})
			}
		}
		if q.pending = q.pending[:0]; len(q.candidates) == 0 {
			break
		}
		best := slices.MaxFunc(q.candidates, func(a, b candidate) int { return cmp.Compare(a.square, b.square) })
		q.findHorizon(best.facet, best.apex)
		q.candidates = slices.DeleteFunc(q.candidates, func(c candidate) bool { return q.facets[c.facet].gone })
		q.raiseCone(best.apex)
		q.distribute(best.apex)
	}
	return ctx.Err()
}

package hull

import (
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
		for _, i := range q.pending {
			if apex, f := q.chooseApex(i, tolerance), &q.facets[i]; apex != none {
				height := f.roughHeight(q.sites[apex].Vec)
				q.candidates = append(q.candidates, candidate{i, apex, height * height / f.normal.Dot(f.normal)})
			}
		}
		if q.pending = q.pending[:0]; len(q.candidates) == 0 {
			break
		}
		best := &q.candidates[0]
		for i := range q.candidates {
			if q.candidates[i].square > best.square {
				best = &q.candidates[i]
			}
		}
		q.findHorizon(best.facet, best.apex)
		q.raiseCone(best.apex)
		q.candidates = slices.DeleteFunc(q.candidates, func(c candidate) bool { return q.facets[c.facet].gone })
	}
	return ctx.Err()
}

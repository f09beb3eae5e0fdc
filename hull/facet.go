package hull

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

// none ends a list of sites.
const none = -1

// facet is a triangle of a hull being built. It fills one cache line.
type facet struct {
	normal  space.Vec // not of unit length: heights are only compared within one facet
	offset  float64
	vertex  [3]int32 // sites, anticlockwise from outside
	twin    [3]edge  // twin[i] runs back along the side from vertex[i] to the next
	outside int32    // the head of the list of sites that lie above this facet
	gone    bool
}

func (f *facet) roughHeight(p space.Vec) float64 { return f.normal.Dot(p) - f.offset }

// edge is one side of one facet.
type edge int32

func edgeOf(facet int32, side int) edge { return edge(facet<<2) | edge(side) }
func (e edge) facet() int32             { return int32(e >> 2) }
func (e edge) side() int                { return int(e & 3) }

// newFacet makes the triangle abc, with no neighbours yet.
func (q *Quickhull) newFacet(a, b, c int32) int32 {
	i := int32(len(q.facets))
	if n := len(q.unused) - 1; n >= 0 {
		i, q.unused = q.unused[n], q.unused[:n]
	} else {
		q.facets = append(q.facets, facet{})
	}
	f, corner := &q.facets[i], q.sites[a].Vec
	normal := q.sites[b].Sub(corner).Cross(q.sites[c].Sub(corner))
	f.normal, f.offset = normal, normal.Dot(corner)
	f.vertex[0], f.vertex[1], f.vertex[2] = a, b, c
	f.outside, f.gone = none, false
	return i
}

// findHorizon removes the facets that the apex sees, starting from one of them, and lists the edges
// round the hole. A facet whose plane holds the apex stays: replacing it would rebuild the whole cap
// of a cylinder for each point on its rim.
func (q *Quickhull) findHorizon(start, apex int32) {
	facets, s, slack := q.facets, &q.sites[apex], q.lattice.slack
	visible, horizon := q.visible[:0], q.horizon[:0]
	visible = append(visible, start)
	facets[start].gone = true
	for i := 0; i < len(visible); i++ {
		for _, twin := range &facets[visible[i]].twin {
			f := &facets[twin.facet()]
			if f.gone {
				continue
			}
			h := f.roughHeight(s.Vec)
			if math.Abs(h) <= slack {
				h = q.exactHeight(f, s)
				q.coplanar = q.coplanar || h == 0
			}
			if h > 0 {
				f.gone = true
				visible = append(visible, twin.facet())
			} else {
				horizon = append(horizon, twin)
			}
		}
	}
	q.visible, q.horizon = visible, horizon
}

// raiseCone joins the horizon to the apex, and hands the sites of the removed facets to the new ones.
func (q *Quickhull) raiseCone(apex int32) {
	sites, cone := q.sites, q.cone[:0]
	for _, e := range q.horizon {
		rim := &q.facets[e.facet()]
		to, from := rim.vertex[e.side()], rim.vertex[(e.side()+1)%3]
		f := q.newFacet(from, to, apex)
		q.facets[f].twin[0], q.facets[e.facet()].twin[e.side()] = e, edgeOf(f, 0)
		sites[from].link = f
		cone = append(cone, f)
	}
	q.cone = cone
	facets := q.facets
	// The horizon is one loop in no order, but each of its vertices knows the facet that starts there.
	for _, f := range cone {
		next := sites[facets[f].vertex[1]].link
		facets[f].twin[1], facets[next].twin[2] = edgeOf(next, 2), edgeOf(f, 1)
	}
	for _, f := range q.visible {
		if first := facets[f].outside; first != none {
			facets[f].outside = none
			q.distribute(first, apex)
		}
		q.unused = append(q.unused, f)
	}
}

// distribute gives each site of a list, but for the apex, to the first facet of the cone that it
// lies above. The others are inside the hull for good.
func (q *Quickhull) distribute(first, apex int32) {
	sites, facets, cone, slack := q.sites, q.facets, q.cone, q.lattice.slack
	for next := first; next != none; {
		i, s := next, &sites[next]
		next = s.link
		if i == apex {
			continue
		}
		for _, c := range cone {
			f := &facets[c]
			h := f.roughHeight(s.Vec)
			if h < -slack || h <= slack && q.exactHeight(f, s) <= 0 {
				continue
			}
			if f.outside == none {
				q.pending = append(q.pending, c)
			}
			s.link, f.outside = f.outside, i
			break
		}
	}
}

package hull

// Each apex replaces the facets that it sees with a cone. Which side of a plane a point lies on is a
// toss of a coin, and a wrong guess costs a processor more than the test itself. So the
// loops of this package store every outcome and count the ones to keep, where they might have branched.

import (
	"slices"

	"github.com/clast-rocks/clast/internal/bit"
)

// cone is the work of adding one apex.
type cone struct {
	visible []int32 // the facets that the apex sees
	orphans []int32 // the heads of their lists of sites
	horizon []edge  // the edges of other facets that border them
	facets  []int32 // those that replace them
}

// room gives all of a list's capacity, which is at least n.
func room[T any](list []T, n int) []T {
	list = slices.Grow(list[:0], n)
	return list[:cap(list)]
}

// findHorizon removes the facets that the apex sees, starting from one of them, and lists the edges
// round the hole. A facet whose plane holds the apex stays: replacing it would rebuild the whole cap
// of a cylinder for each point on its rim.
func (q *Quickhull) findHorizon(start, apex int32) {
	facets, s, doubt, c := q.facets, &q.sites[apex], q.lattice.slack*q.lattice.slack, &q.cone
	most := cap(facets) + 3
	visible, horizon, orphans := room(c.visible, most), room(c.horizon, most), room(c.orphans, most)
	seen, edges, lists := 1, 0, 0
	visible[0], facets[start].gone = start, true
	for i := 0; i < seen; i++ {
		from := &facets[visible[i]]
		orphans[lists], lists = from.outside, lists+bit.Of(from.outside != none)
		from.outside = none
		for _, twin := range &from.twin {
			f := &facets[twin.facet()]
			h := f.roughHeight(s.Vec)
			if h*h <= doubt {
				h = q.exactHeight(f, s)
				q.coplanar = q.coplanar || h == 0
			}
			above := h > 0
			visible[seen], seen = twin.facet(), seen+bit.Of(above)&^bit.Of(f.gone)
			horizon[edges], edges = twin, edges+bit.Of(!above)
			f.gone = above
		}
	}
	c.visible, c.horizon, c.orphans = visible[:seen], horizon[:edges], orphans[:lists]
}

// raiseCone joins the horizon to the apex. The new facets take the places of the visible ones.
func (q *Quickhull) raiseCone(apex int32) {
	c := &q.cone
	for len(c.visible) < len(c.horizon) {
		c.visible = append(c.visible, q.newFacet())
	}
	if len(c.visible) > len(c.horizon) {
		q.unused = append(q.unused, c.visible[len(c.horizon):]...)
	}
	c.facets = c.visible[:len(c.horizon)]
	sites, facets, cone := q.sites, q.facets, c.facets
	for k, e := range c.horizon {
		rim, f := &facets[e.facet()], &facets[cone[k]]
		to, from := rim.vertex[e.side()], rim.vertex[e.nextSide()]
		f.set(sites, from, to, apex)
		f.twin[0], rim.twin[e.side()] = e, edgeOf(cone[k], 0)
		sites[from].mark = cone[k]
	}
	// The horizon is one loop in no order, but each of its vertices knows the facet that starts there.
	for _, f := range cone {
		next := sites[facets[f].vertex[1]].mark
		facets[f].twin[1], facets[next].twin[2] = edgeOf(next, 2), edgeOf(f, 1)
	}
}

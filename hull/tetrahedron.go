package hull

import (
	"fmt"
	"math"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/space"
)

// startTetrahedron makes the first four facets from sites that lie far apart, and distributes the rest.
func (q *Quickhull) startTetrahedron(thickness float64) error {
	sites := q.sites
	a, _ := q.furthestFrom(space.Vec{})
	b, length := q.furthestFrom(sites[a].Vec)
	if length <= thickness {
		return fmt.Errorf("%w: they all lie in one place, and a hull needs 4 that are not in one plane", ErrCoincident)
	}

	origin, axis := sites[a].Vec, sites[b].Sub(sites[a].Vec)
	c, most := int32(0), 0.0
	for i := range sites {
		if n := axis.Cross(sites[i].Sub(origin)); n.Dot(n) > most {
			c, most = int32(i), n.Dot(n)
		}
	}
	area := math.Sqrt(most)
	if area <= thickness*length {
		return fmt.Errorf("%w: they all lie on one line, and a hull needs 4 that are not in one plane", ErrCollinear)
	}

	base := &q.facets[q.newFacet()]
	base.set(sites, a, b, c)
	d, volume := int32(0), 0.0
	for i := range sites {
		if h := q.height(base, &sites[i]); math.Abs(h) > math.Abs(volume) {
			d, volume = int32(i), h
		}
	}
	if math.Abs(volume) <= thickness*area {
		return fmt.Errorf("%w: they all lie in one plane, and a hull needs a point outside it", ErrFlat)
	}
	if volume > 0 {
		base.set(sites, a, c, b)
	}

	// The base is a cone of one facet, with a for its apex. The sides are the cone from d.
	lists := [2]int32{none, none} // of the sites that are not above the base, and those that are
	for i := range sites {
		if i := int32(i); i != a && i != b && i != c {
			first := &lists[bit.Of(q.height(base, &sites[i]) > 0)]
			q.links[i], *first = *first, i
		}
	}
	cone := &q.cone
	cone.facets, cone.orphans = append(cone.facets[:0], 0), append(cone.orphans[:0], lists[1])
	q.distribute(a)
	cone.visible, cone.horizon = cone.visible[:0], append(cone.horizon[:0], edgeOf(0, 0), edgeOf(0, 1), edgeOf(0, 2))
	q.raiseCone(d)
	cone.orphans[0] = lists[0]
	q.distribute(d)
	return nil
}

func (q *Quickhull) furthestFrom(p space.Vec) (furthest int32, distance float64) {
	for i := range q.sites {
		if d := q.sites[i].Sub(p); d.Dot(d) > distance {
			furthest, distance = int32(i), d.Dot(d)
		}
	}
	return furthest, math.Sqrt(distance)
}

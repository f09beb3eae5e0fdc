package hull

import "github.com/clast-rocks/clast/internal/space"

// chooseApex picks the site outside a facet that is to join the hull, or none if all are within
// the tolerance.
func (q *Quickhull) chooseApex(t task, tolerance float64) int32 {
	f := &q.facets[t.facet]
	if h := f.roughHeight(q.sites[t.highest].Vec); tolerance == 0 || h > q.lattice.slack && h*h > tolerance*tolerance*f.normal.Dot(f.normal) {
		return t.highest
	}
	// Near the plane is not near the hull: past a sharp edge a site can be any distance away.
	apex, most := int32(none), 0.0
	for link := &f.outside; *link != none; {
		s := &q.sites[*link]
		if q.isNear(t.facet, s.Vec, tolerance) {
			*link = q.links[*link]
			continue
		}
		if h := q.height(f, s); h > most {
			apex, most = *link, h
		}
		link = &q.links[*link]
	}
	return apex
}

// isNear looks for a point of the hull within tolerance of p, walking toward p from a facet. It may
// miss one, which only costs a vertex, but what it finds is there.
func (q *Quickhull) isNear(from int32, p space.Vec, tolerance float64) bool {
	const maxSteps = 16 // a fan of slivers could take thousands
	for range maxSteps {
		f := &q.facets[from]
		corners := [3]space.Vec{q.sites[f.vertex[0]].Sub(p), q.sites[f.vertex[1]].Sub(p), q.sites[f.vertex[2]].Sub(p)}
		var blend space.Vec
		total, least, exit := 0.0, 0.0, none
		for side, a := range corners {
			along := corners[(side+1)%3].Sub(a)
			if t := -a.Dot(along) / along.Dot(along); a.Add(along.Scale(min(max(t, 0), 1))).Length() <= tolerance {
				return true
			}
			weight := a.Cross(along).Dot(f.normal) // of the opposite corner
			if weight < least {
				least, exit = weight, side
			}
			blend, total = blend.Add(corners[(side+2)%3].Scale(weight)), total+weight
		}
		if exit == none {
			return total > 0 && blend.Length() <= tolerance*total
		}
		from = f.twin[exit].facet()
	}
	return false
}

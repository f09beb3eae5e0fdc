package remesh

import (
	"cmp"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/space"
)

// CrossesItself reports whether an edge runs through a triangle. The surface's size should be about 1. The time
// grows with the number of triangles to the power 1.5, so simplify a large surface first.
func (s *Surface) CrossesItself() bool {
	type box struct {
		lo, hi   space.Vec
		triangle int
	}
	boxes := make([]box, s.Triangles())
	for t := range boxes {
		a, b, c := s.Triangle(t)
		boxes[t] = box{a.Min(b).Min(c), a.Max(b).Max(c), t}
	}
	slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(a.lo.X, b.lo.X) })
	for i := range boxes {
		for a, k := &boxes[i], i+1; k < len(boxes) && boxes[k].lo.X <= a.hi.X; k++ {
			b := &boxes[k]
			if a.lo.Y <= b.hi.Y && b.lo.Y <= a.hi.Y && a.lo.Z <= b.hi.Z && b.lo.Z <= a.hi.Z &&
				(s.pierces(a.triangle, b.triangle) || s.pierces(b.triangle, a.triangle)) {
				return true
			}
		}
	}
	return false
}

// pierces reports whether an edge of one triangle passes from one side of another to the other, within it.
func (s *Surface) pierces(one, other int) bool {
	const touching = 1e-7 // nearer than this to a plane is rounding, as between the triangles of a flat
	a, b, c := s.Triangle(other)
	normal := space.Normal(a, b, c)
	clearance := touching * normal.Length()
	for h := uint32(3 * one); h < uint32(3*one+3); h++ {
		from, to := s.Points[s.Corners[h]], s.Points[s.Corners[next(h)]]
		before, after := normal.Dot(from.Sub(a)), normal.Dot(to.Sub(a))
		if before*after >= 0 || min(math.Abs(before), math.Abs(after)) <= clearance {
			continue
		}
		p := from.Add(to.Sub(from).Scale(before / (before - after)))
		if min(space.Normal(p, a, b).Dot(normal), space.Normal(p, b, c).Dot(normal), space.Normal(p, c, a).Dot(normal)) >= 0 {
			return true
		}
	}
	return false
}

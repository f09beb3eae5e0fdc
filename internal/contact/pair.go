package contact

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

// Pair follows the gap between a solid that may move and one that stays. The zero value knows nothing
// yet; after that, each call of Gap starts from where the last one ended.
//
// The method is Snethen's (2008), "XenoCollide: complex collision made simple". The differences
// between the points of the two solids, each measured from its centre, form a convex set round the
// origin, and the solids overlap if the vector between their centres lies in that set. A triangle of
// the set's vertices, the portal, is kept across that vector and pushed outward until it is a face.
// Unlike GJK this needs no cases for points, edges and overlaps, and where solids touch it is as exact.
type Pair struct {
	// Normal is a unit vector from the first solid toward the second.
	Normal space.Vec

	portal    [3]corner // anticlockwise when seen from outside
	hasPortal bool
	wasWide   bool    // the last gap was at least Precision.Wide
	behind    float64 // where the second solid begins along Normal, from its centre
}

// Reset forgets all that the pair has found, and sets its Normal.
func (p *Pair) Reset(normal space.Vec) { p.Normal, p.hasPortal, p.wasWide = normal, false, false }

// corner is a vertex of the set of differences.
type corner struct {
	onFirst  space.Vec // in the first solid's shape, so that it turns with that solid
	onSecond space.Vec // from the second's centre
	at       space.Vec
}

// Precision says when Gap may stop.
type Precision struct {
	// Wide is a gap so wide that it does not matter how wide, and Deep likewise an overlap. Wide may
	// be negative, to ask only whether an overlap exceeds a limit.
	Wide, Deep float64
	// Tolerance is the error that is allowed near contact. It grows with the gap.
	Tolerance float64
}

// search is one call of Gap.
type search struct {
	*Pair
	first, second *Convex
	between       space.Vec
	gap           float64 // the widest so far, which is that along Normal
}

// maxSupports only guards the loops. A new pair takes about eight, and one that has moved a little two.
const maxSupports = 48

// Gap is the room between two planes at right angles to Normal, one against each solid. It is negative
// if they overlap. It is never more than their distance, and near contact it is that distance.
func (p *Pair) Gap(first, second *Convex, precision *Precision) float64 {
	s := search{p, first, second, second.Centre.Sub(first.Centre), math.Inf(-1)}
	if s.between == (space.Vec{}) {
		s.between.Z = -1e-12
	}
	if p.wasWide {
		// The second solid has not moved, so one support tells whether the last normal still parts them.
		if gap := p.Normal.Dot(s.between.Sub(first.Offset(first.Support(p.Normal)))) + p.behind; gap >= precision.Wide {
			return gap
		}
	}
	gap := s.run(precision)
	p.wasWide = gap >= precision.Wide
	return gap
}

// run refines the portal until the gap is known well enough.
func (s *search) run(precision *Precision) float64 {
	p, first := s.Pair, s.first
	if p.hasPortal {
		for i := range p.portal {
			c := &p.portal[i]
			c.at = first.Offset(c.onFirst).Sub(c.onSecond)
		}
	} else if !s.open(precision.Wide) {
		return s.gap
	}
	a, b, c := &p.portal[0], &p.portal[1], &p.portal[2]
	for tangent, tries := firstTangent, 0; tries < maxSupports && s.gap < precision.Wide; tries++ {
		bc, ca, ab := b.at.Cross(c.at), c.at.Cross(a.at), a.at.Cross(b.at)
		wa, wb, wc := bc.Dot(s.between), ca.Dot(s.between), ab.Dot(s.between)
		if wa < 0 || wb < 0 || wc < 0 || !(a.at.Dot(bc) > 0) {
			// The vector has left the portal, so the portal is swung over the side that it left by.
			switch {
			case wa < wb && wa < wc:
				tangent = s.swing(a, b, c, tangent)
			case wb < wc:
				tangent = s.swing(b, c, a, tangent)
			default:
				tangent = s.swing(c, a, b, tangent)
			}
			continue
		}
		normal := bc.Add(ca).Add(ab).Unit()
		atMost := normal.Dot(s.between.Sub(a.at))
		if atMost < -precision.Deep {
			return atMost
		}
		var next corner
		if gap := s.support(&next, normal); atMost-gap <= precision.Tolerance+float64(looseness*math.Abs(atMost)) {
			p.Normal, p.behind = normal, normal.Dot(next.onSecond)
			return gap
		}
		// Of the three triangles that the new corner makes with the sides, keep the one that the vector crosses.
		side := next.at.Cross(s.between)
		switch pastA := a.at.Dot(side) > 0; {
		case pastA && c.at.Dot(side) <= 0:
			*b = next
		case !pastA && b.at.Dot(side) >= 0:
			*c = next
		default:
			*a = next
		}
	}
	return s.gap
}

const (
	// looseness is the share of a gap that may be error.
	looseness = 0.2
	// firstTangent is the tangent of the angle by which a direction is first turned in search of another vertex.
	firstTangent = 0.25
)

// support finds the corner that lies furthest along a unit vector, and returns the gap along that.
func (s *search) support(c *corner, direction space.Vec) float64 {
	c.onFirst, c.onSecond = s.first.Support(direction), s.second.Offset(s.second.Support(direction.Scale(-1)))
	c.at = s.first.Offset(c.onFirst).Sub(c.onSecond)
	gap := direction.Dot(s.between.Sub(c.at))
	if gap > s.gap {
		s.gap, s.Normal, s.behind = gap, direction, direction.Dot(c.onSecond)
	}
	return gap
}

// open finds a first portal, unless it finds a wide gap on the way.
func (s *search) open(wide float64) bool {
	a, b, c := &s.portal[0], &s.portal[1], &s.portal[2]
	along := s.between.Unit()
	start := s.first.normalToward(along).Add(s.second.normalToward(along)).Unit()
	s.Normal = start
	if s.support(a, start) >= wide {
		return false
	}
	toward := along.Scale(a.at.Dot(along)).Sub(a.at)
	if toward.Dot(toward) < 1e-18*a.at.Dot(a.at) {
		toward = along.Perpendicular()
	}
	toward = toward.Unit()
	for tangent := firstTangent; tangent < maxTangent; tangent *= 3 {
		if s.support(b, start.Add(toward.Scale(tangent)).Unit()) >= wide {
			return false
		}
		if b.at.Dot(toward) > 0 {
			break
		}
	}
	s.swing(c, a, b, firstTangent)
	s.hasPortal = true
	return true
}

// maxTangent is as good as a right angle.
const maxTangent = 1e9

// swing replaces a corner by one beyond the opposite side, from b to c. It looks near the normal first,
// since a small portal takes few steps to refine, and returns the tangent to begin with next time.
func (s *search) swing(a, b, c *corner, tangent float64) float64 {
	outward := b.at.Cross(c.at)
	if outward.Dot(s.between) < 0 {
		*b, *c, outward = *c, *b, outward.Scale(-1)
	}
	if outward.Dot(outward) == 0 { // the side has shrunk to a point
		outward = s.between.Perpendicular()
	}
	outward = outward.Unit()
	for start := s.Normal; tangent < maxTangent; tangent *= 3 {
		s.support(a, start.Add(outward.Scale(tangent)).Unit())
		if outward.Dot(a.at) > 1e-9*math.Abs(start.Dot(a.at)) {
			break
		}
	}
	return min(2*tangent, 1e3)
}

// Point is the point of the first solid's shape that is nearest the second, after a call of Gap that has
// found neither a wide gap nor a deep overlap.
func (p *Pair) Point(first, second *Convex) space.Vec {
	a, b, c, between := &p.portal[0], &p.portal[1], &p.portal[2], second.Centre.Sub(first.Centre)
	wa, wb, wc := positive(b.at.Cross(c.at).Dot(between)), positive(c.at.Cross(a.at).Dot(between)), positive(a.at.Cross(b.at).Dot(between))
	k := 1 / (wa + wb + wc)
	wa, wb, wc = wa*k, wb*k, wc*k
	return a.onFirst.Scale(wa).Add(b.onFirst.Scale(wb)).Add(c.onFirst.Scale(wc))
}

func positive(x float64) float64 {
	if x > 1e-200 {
		return x
	}
	return 1e-200
}

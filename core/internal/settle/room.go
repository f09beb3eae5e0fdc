package settle

import (
	"github.com/clast-rocks/clast/internal/contact"
	"github.com/clast-rocks/clast/internal/precision"
)

// roundingError is the most by which rounding moves a position.
const roundingError = 0.87 / precision.LengthSteps

// allowance is how far two stones may overlap as they settle. It is a little under the contract's 0.5% of
// the smaller's length or 0.2 mm, even after rounding.
func allowance(a, b *stone) float64 {
	return max(0.0045*float64(min(a.length, b.length)), 0.00019) - roundingError
}

// hasRoom reports whether a stone overlaps no fixed one.
func (s *stones) hasRoom(i int) bool { return s.overlapped(i, 1) == nil }

// overlapped gives a fixed stone that stone i overlaps by over so many times the allowance, or nil.
func (s *stones) overlapped(i int, allowances float64) *stone {
	s.trimClouds()
	st := &s.list[i]
	near := s.near(st.centre, float64(st.reach))
	for _, j := range near { // balls settle most overlaps, for next to nothing
		other := &s.list[j]
		between := other.centre.Sub(st.centre)
		if deep := float64(float64(st.thickness+other.thickness)/2) - float64(allowances*allowance(st, other)); deep > 0 && between.Dot(between) < deep*deep {
			return other
		}
	}
	var own, solid contact.Convex
	for k, j := range near {
		other := &s.list[j]
		if k == 0 {
			s.bound(&own, st)
		}
		var pair contact.Pair
		allowed := float64(allowances * allowance(st, other))
		precision := contact.Precision{Wide: -allowed, Deep: allowed, Tolerance: allowed / 2}
		exact := s.bound(&solid, other) && (st.whole || own.Cloud != nil)
		gap := pair.Gap(&own, &solid, &precision)
		if gap < -allowed && !exact { // the whole shells meet, but perhaps only where they are cut away
			s.refine(&own, st)
			s.refine(&solid, other)
			pair.Reset(pair.Normal)
			gap = pair.Gap(&own, &solid, &precision)
		}
		if gap < -allowed {
			return other
		}
	}
	return nil
}

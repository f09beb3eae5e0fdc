package piletest

import (
	"cmp"
	"iter"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
)

// Overlap is a pair of rocks that run into each other.
type Overlap struct {
	A, B      uint32
	Depth     float64 // the least move that parts them
	Tolerance float64
}

// tolerance is how far a rock may run into the bed, or into a larger rock.
func (r *Rock) tolerance() float64 { return max(0.005*r.Length, 0.0002) }

// Overlaps lists the pairs that overlap by more than 0.5% of the smaller length and more than 0.2 mm,
// those that are most times over first.
func (p *Pile) Overlaps() (list []Overlap) {
	for i, j := range p.nearPairs() {
		a, b := &p.Rocks[i], &p.Rocks[j]
		gap, _ := separation(a, b)
		tolerance := min(a.tolerance(), b.tolerance())
		if apart := gap >= -tolerance; !apart { // NaN is reported too
			list = append(list, Overlap{min(a.ID, b.ID), max(a.ID, b.ID), -gap, tolerance})
		}
	}
	slices.SortFunc(list, func(a, b Overlap) int { return cmp.Compare(b.Depth/b.Tolerance, a.Depth/a.Tolerance) })
	return list
}

// nearPairs gives the indices of each pair of rocks whose boxes are within reach of each other, once.
func (p *Pile) nearPairs() iter.Seq2[int, int] {
	type entry struct {
		r3.Box
		index int
	}
	boxes := make([]entry, len(p.Rocks))
	for i, r := range p.Rocks {
		boxes[i] = entry{r.bounds(r.reach()), i}
	}
	slices.SortFunc(boxes, func(a, b entry) int { return cmp.Compare(a.Min.X, b.Min.X) })
	return func(yield func(int, int) bool) {
		for i, a := range boxes {
			for _, b := range boxes[i+1:] {
				if b.Min.X > a.Max.X {
					break
				}
				if b.Min.Y <= a.Max.Y && a.Min.Y <= b.Max.Y && b.Min.Z <= a.Max.Z && a.Min.Z <= b.Max.Z && !yield(a.index, b.index) {
					return
				}
			}
		}
	}
}

// Package site is the ground of one group: the region that holds its rocks, how they are shared out over
// it before chance has its say, and the areas that they keep out of.
package site

import (
	"iter"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/internal/weight"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/raster"
)

// Parts are what a site is made from. All but Boxes may be left out.
type Parts struct {
	// The region is what lies in the boxes, which do not overlap, and in the polygon.
	Boxes    []core.Box
	Polygon  *polygon.Shape
	Weight   *weight.Map
	Band     Band
	Excluded []*polygon.Shape
}

// Band thins rocks by a factor of e with each Width from the line where x, or y, is Source. A negative
// Width thins them toward lesser coordinates, and 0 not at all.
type Band struct {
	AlongY        bool
	Source, Width float64
}

// Site is safe for concurrent use. Its fields are hidden because the public scene.Site is this same struct.
type Site struct {
	parts    Parts
	bounds   core.Box
	excluded *boxtree.Tree
	area     float64
	mass     float64 // see Mass
}

// fineRows is how many rows a polygon is measured in.
const fineRows = 512

// New makes the one pass over the polygon and the weights.
func New(parts Parts) *Site {
	s := &Site{parts: parts, bounds: parts.Boxes[0]}
	s.excluded = boxtree.New(len(parts.Excluded), func(i int) core.Box { return parts.Excluded[i].Bounds() })
	for _, box := range parts.Boxes {
		s.bounds = s.bounds.Union(box)
	}
	s.area = s.AreaIn(s.bounds)
	lattice := raster.Grid{X: s.bounds.XMin, Y: s.bounds.YMin, ColX: s.bounds.Width(), RowY: s.bounds.Height()}
	if parts.Weight != nil {
		lattice = parts.Weight.Lattice()
	}
	for sample := range s.samples(s.stony(s.bounds), fineRows, lattice) {
		s.mass += sample.Mass
	}
	return s
}

// Area is the region's, in square metres.
func (s *Site) Area() float64 { return s.area }

// AreaIn is that of the part of the region within a box.
func (s *Site) AreaIn(box core.Box) (area float64) {
	for piece := range s.pieces(box, fineRows) {
		area += piece.Area()
	}
	return area
}

// Mass is the integral over the region of the weight, which is 1 without a map, times the band's factor,
// which is 1 at its source. Any part of the region gets rocks in proportion to its mass.
func (s *Site) Mass() float64 { return s.mass }

// BandMass is what the mass of a box would be, if all of it had the weight 1.
func (s *Site) BandMass(box core.Box) float64 { return s.parts.Band.mass(box) }

// Thins reports whether the site has a polygon or a weight.
func (s *Site) Thins() bool { return s != nil && (s.parts.Polygon != nil || s.parts.Weight != nil) }

// Weight is the weight at a point, and 0 outside the polygon.
func (s *Site) Weight(x, y float64) float32 {
	if p := s.parts.Polygon; p != nil && !p.Contains(x, y) {
		return 0
	}
	return s.WeightInside(x, y)
}

// WeightInside is Weight for a point that is known to lie in the polygon.
func (s *Site) WeightInside(x, y float64) float32 {
	if s.parts.Weight == nil {
		return 1
	}
	return s.parts.Weight.At(x, y)
}

// Overlap says how much of a box lies in the polygon, which is all if there is none.
func (s *Site) Overlap(box core.Box) polygon.Overlap {
	if s.parts.Polygon == nil {
		return polygon.Inside
	}
	return s.parts.Polygon.Overlap(box)
}

// MostWeight is at least the greatest weight in a box.
func (s *Site) MostWeight(box core.Box) float32 {
	if s.parts.Weight == nil {
		return 1
	}
	return s.parts.Weight.Most(box)
}

// ExcludesAny reports whether an excluded polygon or path may touch a box.
func (s *Site) ExcludesAny(box core.Box) bool {
	return s != nil && s.excluded.Any(box, func(i int) bool { return s.parts.Excluded[i].Overlap(box) != polygon.Outside })
}

// Excludes reports whether a body may reach into an excluded polygon or path, as [polygon.Shape.Meets] does.
func (s *Site) Excludes(x, y, radius float64, reach func(dx, dy float64) float64) bool {
	return s.excluded.Any(core.Around(x, y, radius), func(i int) bool { return s.parts.Excluded[i].Meets(x, y, radius, reach) })
}

// Sample is a small part of the region, round a point.
type Sample struct{ X, Y, Area, Mass float64 }

// Samples divides the region within a box into about n parts. It leaves out some that have no mass.
func (s *Site) Samples(box core.Box, n int) iter.Seq[Sample] {
	if box = s.stony(box); box.Width() <= 0 || box.Height() <= 0 {
		return slices.Values([]Sample(nil))
	}
	side := math.Sqrt(min(box.Area(), s.area) / float64(n))
	side = max(side, max(box.Width(), box.Height())/float64(n))
	return s.samples(box, int(min(box.Height()/side, fineRows))+1, raster.Grid{X: box.XMin, Y: box.YMin, ColX: side, RowY: side})
}

// stony cuts a box down to where there may be any mass to speak of.
func (s *Site) stony(box core.Box) core.Box {
	const widths = 20
	if box = box.Intersect(s.bounds); s.parts.Weight != nil {
		box = box.Intersect(s.parts.Weight.Bounds())
	}
	if b := s.parts.Band; b.Width != 0 {
		low, high := b.across(&box)
		reach := math.Abs(widths * b.Width)
		*low, *high = max(*low, b.Source-reach), min(*high, b.Source+reach)
	}
	return box
}

// across gives the two edges of a box that are parallel to the band.
func (b Band) across(box *core.Box) (low, high *float64) {
	if b.AlongY {
		return &box.YMin, &box.YMax
	}
	return &box.XMin, &box.XMax
}

// mass is the integral of the band's factor over a box.
func (b Band) mass(box core.Box) float64 {
	if b.Width == 0 {
		return box.Area()
	}
	low, high := b.across(&box)
	nearest, depth := min(math.Abs(*low-b.Source), math.Abs(*high-b.Source)), (*high-*low)/math.Abs(b.Width)
	return float64(box.Area() * exact.Exp(-nearest/math.Abs(b.Width)) * -exact.Expm1(-depth) / depth)
}

// pieces yields boxes that stand for the region within a box.
func (s *Site) pieces(box core.Box, rows int) iter.Seq[core.Box] {
	return func(yield func(core.Box) bool) {
		for _, own := range s.parts.Boxes {
			switch own = own.Intersect(box); {
			case own.Width() <= 0 || own.Height() <= 0:
			case s.parts.Polygon != nil: // which has one box
				s.parts.Polygon.Pieces(own, rows)(yield)
			case !yield(own):
				return
			}
		}
	}
}

// samples cuts the pieces along the lines of a north-up lattice.
func (s *Site) samples(box core.Box, rows int, lattice raster.Grid) iter.Seq[Sample] {
	return func(yield func(Sample) bool) {
		for piece := range s.pieces(box, rows) {
			for south, north := range cut(piece.YMin, piece.YMax, lattice.Y, lattice.RowY) {
				for west, east := range cut(piece.XMin, piece.XMax, lattice.X, lattice.ColX) {
					part := core.Box{XMin: west, YMin: south, XMax: east, YMax: north}
					x, y := part.Centre()
					if !yield(Sample{x, y, part.Area(), float64(s.parts.Band.mass(part) * float64(s.WeightInside(x, y)))}) {
						return
					}
				}
			}
		}
	}
}

// cut divides an interval at whole steps from an origin.
func cut(from, to, origin, step float64) iter.Seq2[float64, float64] {
	return func(yield func(from, to float64) bool) {
		for k := math.Floor((from-origin)/step) + 1; from < to; k++ {
			if next := min(origin+float64(k*step), to); next > from {
				if !yield(from, next) {
					return
				}
				from = next
			}
		}
	}
}

package polygon

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
)

// slabs cuts a polygon's box into bands from west to east, and lists the edges that reach into each.
type slabs struct {
	south, perMetre float64
	first           []int32 // the edges of slab i are those of members[first[i]:first[i+1]]
	members         []int32
	edges           []edge
	corners         []float64 // the y of the vertices, in ascending order
}

func newSlabs(edges []edge, bounds core.Box) *slabs {
	// An edge is listed in every slab that it crosses, so tall edges call for fewer slabs.
	const slabsPerEdge, thinnest = 4, 1e-9
	s, climbed := &slabs{south: bounds.YMin, edges: edges}, 0.0
	for i := range edges {
		climbed += math.Abs(edges[i].y1 - edges[i].y0)
		s.corners = append(s.corners, edges[i].y0)
	}
	slices.Sort(s.corners)
	s.corners = slices.Compact(s.corners)
	if climbed > 0 {
		s.perMetre = slabsPerEdge * float64(len(edges)) / climbed
		s.perMetre = min(s.perMetre, float64(len(edges))/bounds.Height(), 1/thinnest)
	}
	s.first = make([]int32, s.slabAt(bounds.YMax)+2)
	each := func(visit func(slab int, edge int32)) {
		for i := range edges {
			box := edges[i].box()
			for slab := s.slabAt(box.YMin); slab <= s.slabAt(box.YMax); slab++ {
				visit(slab, int32(i))
			}
		}
	}
	each(func(slab int, _ int32) { s.first[slab]++ })
	for i := 1; i < len(s.first); i++ {
		s.first[i] += s.first[i-1]
	}
	s.members = make([]int32, s.first[len(s.first)-1])
	each(func(slab int, edge int32) { s.first[slab]--; s.members[s.first[slab]] = edge })
	return s
}

func (s *slabs) slabAt(y float64) int { return int((y - s.south) * s.perMetre) }

// crossing is where an edge passes some y. Eastward of it, the winding number is more by turn.
type crossing struct {
	x    float64
	turn int
}

// crossings yields those at a y within the polygon's box, in no order.
func (s *slabs) crossings(y float64) iter.Seq[crossing] {
	return func(yield func(crossing) bool) {
		slab := s.slabAt(y)
		for _, i := range s.members[s.first[slab]:s.first[slab+1]] {
			e := &s.edges[i]
			if (e.y0 <= y) == (e.y1 <= y) {
				continue
			}
			c := crossing{e.x0 + float64((y-e.y0)/(e.y1-e.y0)*(e.x1-e.x0)), 1}
			if e.y1 > e.y0 {
				c.turn = -1
			}
			if !yield(c) {
				return
			}
		}
	}
}

func (s *slabs) winding(x, y float64) (turns int) {
	for c := range s.crossings(y) {
		if c.x <= x {
			turns += c.turn
		}
	}
	return turns
}

// Pieces yields boxes that together stand for the part of a polygon within a box: so many rows of them,
// and up to as many again to follow the vertices. Each is as wide as the polygon is across its middle,
// so their area is exact if the box holds the polygon, and the vertices are no more than the rows.
func (s *Shape) Pieces(box core.Box, rows int) iter.Seq[core.Box] {
	return func(yield func(core.Box) bool) {
		box := box.Intersect(s.bounds)
		if box.Width() <= 0 || box.Height() <= 0 {
			return
		}
		var row []crossing
		for levels := s.slabs.levels(box, rows); len(levels) > 1; levels = levels[1:] {
			row = slices.AppendSeq(row[:0], s.slabs.crossings(float64((levels[0]+levels[1])/2)))
			slices.SortFunc(row, func(a, b crossing) int { return cmp.Or(cmp.Compare(a.x, b.x), a.turn-b.turn) })
			turns := 0
			for i := 1; i < len(row); i++ {
				turns += row[i-1].turn
				piece := core.Box{XMin: max(row[i-1].x, box.XMin), YMin: levels[0], XMax: min(row[i].x, box.XMax), YMax: levels[1]}
				if turns != 0 && piece.Width() > 0 && !yield(piece) {
					return
				}
			}
		}
	}
}

// levels are the y at which Pieces parts its rows.
func (s *slabs) levels(box core.Box, rows int) []float64 {
	levels := []float64{box.YMax}
	for i := range rows {
		levels = append(levels, box.YMin+float64(box.Height()*float64(i))/float64(rows))
	}
	from, _ := slices.BinarySearch(s.corners, box.YMin)
	to, _ := slices.BinarySearch(s.corners, box.YMax)
	for i := from; i < to; i += 1 + (to-from-1)/rows {
		levels = append(levels, s.corners[i])
	}
	slices.Sort(levels)
	return slices.Compact(levels)
}

package silhouette

import (
	"cmp"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// split is a point at which a segment is crossed.
type split struct {
	segment, point int32
	share          float64 // of the way along it
}

// node says how pieces meet at a point.
type node struct {
	meeting int32 // their number
	leaving int32 // one of them that starts there
	rim     int32 // the point to which the rim goes on, if it passes here
}

func between(a, b orb.Point, share float64) orb.Point {
	return orb.Point{a[0] + float64(share*(b[0]-a[0])), a[1] + float64(share*(b[1]-a[1]))}
}

func sqrt(v float32) float64 { return math.Sqrt(float64(v)) }

// splitAtCrossings turns the segments into pieces that meet only at their ends.
func (t *Tracer) splitAtCrossings() {
	t.splits, t.pieces = t.splits[:0], t.pieces[:0]
	t.findCrossings()
	slices.SortFunc(t.splits, func(a, b split) int {
		return cmp.Or(cmp.Compare(a.segment, b.segment), cmp.Compare(a.share, b.share), cmp.Compare(a.point, b.point))
	})
	splits := t.splits
	for i, s := range t.segments {
		s.link = int32(i)
		for ; len(splits) > 0 && int(splits[0].segment) == i; splits = splits[1:] {
			t.pieces = append(t.pieces, segment{s.from, splits[0].point, s.layers, s.link})
			s.from = splits[0].point
		}
		t.pieces = append(t.pieces, s)
	}
}

// span is the box round a segment.
type span struct {
	west, east, south, north float64
	segment                  int32
}

// findCrossings sweeps from west to east, and compares only the segments whose boxes meet.
func (t *Tracer) findCrossings() {
	t.spans = t.spans[:0]
	for i, s := range t.segments {
		a, b := t.points[s.from], t.points[s.to]
		t.spans = append(t.spans, span{min(a[0], b[0]), max(a[0], b[0]), min(a[1], b[1]), max(a[1], b[1]), int32(i)})
	}
	slices.SortFunc(t.spans, func(a, b span) int {
		if a.west < b.west {
			return -1
		} else if a.west > b.west {
			return 1
		}
		return int(a.segment - b.segment)
	})
	for i, first := range t.spans {
		for _, second := range t.spans[i+1:] {
			if second.west >= first.east {
				break
			}
			if first.south < second.north && second.south < first.north {
				t.cross(first.segment, second.segment)
			}
		}
	}
}

func (t *Tracer) cross(i, j int32) {
	s, r := &t.segments[i], &t.segments[j]
	if s.from == r.from || s.from == r.to || s.to == r.from || s.to == r.to {
		return
	}
	a, b, c, d := t.points[s.from], t.points[s.to], t.points[r.from], t.points[r.to]
	cSide, dSide := space.Turn(a, b, c), space.Turn(a, b, d)
	if (cSide > 0) == (dSide > 0) {
		return
	}
	if aSide, bSide := space.Turn(c, d, a), space.Turn(c, d, b); (aSide > 0) != (bSide > 0) {
		point, share := int32(len(t.points)), aSide/(aSide-bSide)
		t.points, t.splits = append(t.points, between(a, b, share)), append(t.splits, split{i, point, share}, split{j, point, cSide / (cSide - dSide)})
	}
}

// findRim links the ends of the pieces that have nothing on their right.
func (t *Tracer) findRim() {
	t.nodes = simd.Resize(t.nodes, len(t.points))
	for _, p := range t.pieces {
		t.nodes[p.from], t.nodes[p.to] = node{leaving: none, rim: none}, node{leaving: none, rim: none}
	}
	for i, p := range t.pieces {
		t.nodes[p.from].meeting++
		t.nodes[p.to].meeting++
		t.nodes[p.from].leaving = int32(i)
	}
	// Until another piece joins them, those that follow each other have the same on their right. So each chain
	// takes one count. The chains from a junction come first, and then the closed ones.
	for _, closed := range [...]bool{false, true} {
		for i, p := range t.pieces {
			if t.pieces[i].layers != 0 && (closed || t.nodes[p.from].meeting > 2) {
				t.followChain(int32(i))
			}
		}
	}
}

// followChain marks the pieces of a chain as done, by taking their layers.
func (t *Tracer) followChain(first int32) {
	onRim := t.layersOnRight(&t.pieces[first]) == 0
	for i := first; i != none && t.pieces[i].layers != 0; {
		p := &t.pieces[i]
		if p.layers, i = 0, none; onRim {
			t.nodes[p.from].rim = p.to
		}
		if end := &t.nodes[p.to]; end.meeting == 2 {
			i = end.leaving
		}
	}
}

// layersOnRight counts those of the surface beside a piece, along a ray to the east from its middle.
func (t *Tracer) layersOnRight(p *segment) (layers int32) {
	from, to := t.points[p.from], t.points[p.to]
	middle := between(from, to, 0.5)
	for i := range t.segments {
		s := &t.segments[i]
		a, b := t.points[s.from], t.points[s.to]
		if rises := b[1] > middle[1]; int32(i) == p.link || rises == (a[1] > middle[1]) {
			continue
		} else if onLeft := space.Turn(a, b, middle) > 0; rises && onLeft {
			layers += s.layers
		} else if !rises && !onLeft {
			layers -= s.layers
		}
	}
	if to[1] < from[1] { // so the east is on its left
		layers -= p.layers
	}
	return layers
}

package coverage

import (
	"cmp"
	"slices"

	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/internal/space"
)

// onRim reports whether a half-edge has covered ground to its left, and none to its right.
func (m *mesh) onRim(e int32, reach float64) bool {
	return m.span(e) <= reach && m.span(m.twin[e]) > reach
}

// covered measures the triangles within some reach.
type covered struct {
	area, perimeter float64
	rim             [][2]float64
}

func (m *mesh) within(reach float64) (p covered) {
	seen := make([]bool, len(m.places))
	for e := range m.halfEdges() {
		from := m.from[e]
		if e%3 == 0 && m.span(e) <= reach {
			p.area += float64(space.Turn(m.places[from], m.places[m.from[e+1]], m.places[m.from[e+2]]) / 2)
		}
		if m.onRim(e, reach) {
			p.perimeter += m.length[e]
		}
		if m.length[e] <= reach && m.span(m.twin[e]) > reach && !seen[from] {
			p.rim, seen[from] = append(p.rim, m.places[from]), true
		}
	}
	return p
}

// fewestInPart is how many picks, far from the others, it takes to show surveyed ground.
const fewestInPart = 5

// withoutStrays lists the distinct places that have enough others within reach, step by step.
func (m *mesh) withoutStrays(reach float64) (kept [][2]float64) {
	parts := newSets(len(m.places))
	for e := range m.halfEdges() {
		if m.length[e] <= reach {
			parts.join(m.ends(e))
		}
	}
	for i, p := range m.places {
		if parts.size[parts.find(int32(i))] >= fewestInPart {
			kept = append(kept, p)
		}
	}
	return kept
}

// outlines traces the triangles within reach. Those that share an edge are one part.
func (m *mesh) outlines(reach float64) (outlines [][]polygon.Line) {
	parts := newSets(len(m.from) / 3)
	for e := range m.halfEdges() {
		if m.span(e) <= reach && !m.onRim(e, reach) {
			parts.join(e/3, m.twin[e]/3)
		}
	}
	traced, index := make([]bool, len(m.from)), map[int32]int{}
	for first := range m.halfEdges() {
		if traced[first] || !m.onRim(first, reach) {
			continue
		}
		part := parts.find(first / 3)
		var ring polygon.Line
		for e := first; !traced[e]; {
			ring, traced[e] = append(ring, m.places[m.from[e]]), true
			// Turning through the ground outside the part keeps apart two rings that touch, as GIS programs demand.
			for e = m.twin[e]; parts.find(e/3) != part; {
				e = m.twin[next(next(e))]
			}
		}
		if _, known := index[part]; !known {
			index[part], outlines = len(outlines), append(outlines, nil)
		}
		outlines[index[part]] = append(outlines[index[part]], ring)
	}
	for _, rings := range outlines { // the outer ring is the one that runs anticlockwise
		slices.SortStableFunc(rings, func(a, b polygon.Line) int { return cmp.Compare(space.RingArea(b), space.RingArea(a)) })
	}
	return outlines
}

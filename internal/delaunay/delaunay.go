// Package delaunay divides flat regions into triangles. A region may have hollows, holes and several parts.
package delaunay

// Point is one of a region's corners.
type Point struct{ X, Y float64 }

// Edge runs between two corners, with the region on its left.
type Edge struct{ From, To uint32 }

// Triangulator makes constrained Delaunay triangulations by gift wrapping, which uses every corner and adds
// none. The time grows with the square of their number. The zero value is ready for one goroutine.
type Triangulator struct {
	points []Point
	front  []Edge // of what is yet to be filled
	unfit  []bool // by edge of the front
}

// Fill appends three corners for each triangle, anticlockwise, of the region within some closed rings of edges.
// Even where rings cross, each edge is a side of one triangle, and each new side of two.
func (t *Triangulator) Fill(dst []uint32, points []Point, rings []Edge) []uint32 {
	t.points, t.front = points, append(t.front[:0], rings...)
	// Sound rings need fewer triangles than this. Past it they are tangled, and are only closed.
	for left := 2 * len(rings); len(t.front) > 0; left-- {
		base := t.front[len(t.front)-1]
		t.front = t.front[:len(t.front)-1]
		apex, found := t.apexOver(base)
		if !found || left < 0 {
			if t.cancel(base) { // a ring of two edges
				continue
			}
			apex = t.after(base)
		}
		dst = append(dst, base.From, base.To, apex)
		for _, side := range [...]Edge{{apex, base.To}, {base.From, apex}} {
			if !t.cancel(side) {
				t.front = append(t.front, side)
			}
		}
	}
	return dst
}

// cancel takes the reverse of an edge off the front, if it is there.
func (t *Triangulator) cancel(e Edge) bool {
	for i := len(t.front) - 1; i >= 0; i-- {
		if t.front[i] == (Edge{e.To, e.From}) {
			t.front[i] = t.front[len(t.front)-1]
			t.front = t.front[:len(t.front)-1]
			return true
		}
	}
	return false
}

// after is the next corner of an edge's ring.
func (t *Triangulator) after(e Edge) uint32 {
	for _, f := range t.front {
		if f.From == e.To {
			return f.To
		}
	}
	panic("delaunay: a ring is not closed")
}

// apexOver is the corner that sees an edge under the widest angle, of those that make an empty triangle with it.
func (t *Triangulator) apexOver(base Edge) (apex uint32, found bool) {
	a, b := t.points[base.From], t.points[base.To]
	t.unfit = append(t.unfit[:0], make([]bool, len(t.front))...)
	for {
		best, bestCos, bestSin := -1, 1.0, 0.0 // both times the lengths of the angle's arms
		for i, e := range t.front {
			c := t.points[e.From]
			sin, cos := turn(c, a, b), float64((a.X-c.X)*(b.X-c.X))+float64((a.Y-c.Y)*(b.Y-c.Y))
			if cos*bestSin < bestCos*sin && sin > 0 && !t.unfit[i] {
				best, bestCos, bestSin = i, cos, sin
			}
		}
		if best < 0 {
			return 0, false
		}
		if apex = t.front[best].From; t.empty(a, b, t.points[apex]) {
			return apex, true
		}
		t.unfit[best] = true
	}
}

// empty reports whether the front keeps out of a triangle, whose side ab is on it.
func (t *Triangulator) empty(a, b, c Point) bool {
	for _, e := range t.front {
		p, q := t.points[e.From], t.points[e.To]
		pBC, pCA, qBC, qCA := turn(p, b, c), turn(p, c, a), turn(q, b, c), turn(q, c, a)
		if pBC >= 0 && pCA >= 0 && turn(p, a, b) > 0 && p != c {
			return false
		}
		if (pBC*qBC < 0 || pCA*qCA < 0) && crosses(p, q, a, b, c, pBC*qBC < 0, pCA*qCA < 0) {
			return false
		}
	}
	return true
}

// crosses reports whether pq crosses bc or ca, given which of their lines it crosses.
func crosses(p, q, a, b, c Point, lineBC, lineCA bool) bool {
	side := turn(c, p, q)
	return lineBC && side*turn(b, p, q) < 0 || lineCA && side*turn(a, p, q) < 0
}

// turn is twice the area of a triangle, and negative if it is clockwise.
func turn(a, b, c Point) float64 { return float64((b.X-a.X)*(c.Y-a.Y)) - float64((b.Y-a.Y)*(c.X-a.X)) }

package render

import "math"

// point is a place on a grid of samples, whose centres lie at whole numbers, with y downward. A larger
// z is nearer.
type point struct{ x, y, z float64 }

// triangle is ready for scan conversion.
type triangle struct {
	a, b, c point
	// area is twice the triangle's, and positive if its corners are seen anticlockwise.
	area float64
}

func newTriangle(a, b, c point) triangle {
	return triangle{a, b, c, float64((c.x-a.x)*(b.y-a.y)) - float64((b.x-a.x)*(c.y-a.y))}
}

// span is the samples of row y from left up to right.
type span struct{ y, left, right int }

// spans appends the samples of a grid that the triangle covers. An edge is always followed from its
// upper end, so two triangles that share it round alike, and leave no gap.
func (t *triangle) spans(dst []span, cols, rows int) []span {
	top, middle, bottom := &t.a, &t.b, &t.c
	if middle.y < top.y {
		top, middle = middle, top
	}
	if bottom.y < middle.y {
		middle, bottom = bottom, middle
	}
	if middle.y < top.y {
		top, middle = middle, top
	}
	long := (bottom.x - top.x) / (bottom.y - top.y)
	y := nextSample(top.y, rows)
	for _, edge := range [2][2]*point{{top, middle}, {middle, bottom}} {
		from, to := edge[0], edge[1]
		short := (to.x - from.x) / (to.y - from.y)
		for end := nextSample(to.y, rows); y < end; y++ {
			p := nextSample(top.x+float64(long*(float64(y)-top.y)), cols)
			q := nextSample(from.x+float64(short*(float64(y)-from.y)), cols)
			if p != q {
				dst = append(dst, span{y, min(p, q), max(p, q)})
			}
		}
	}
	return dst
}

// nextSample is the first of n samples that is not before a place, or n if there is none.
func nextSample(place float64, n int) int {
	switch {
	case place >= float64(n):
		return n
	case place > 0:
		return int(math.Ceil(place))
	}
	return 0
}

// ramp is a value that is linear over a triangle.
type ramp struct{ origin, perX, perY float64 }

// ramp takes the values at the corners.
func (t *triangle) ramp(a, b, c float64) ramp {
	perX := (float64((c-a)*(t.b.y-t.a.y)) - float64((b-a)*(t.c.y-t.a.y))) / t.area
	perY := (float64((b-a)*(t.c.x-t.a.x)) - float64((c-a)*(t.b.x-t.a.x))) / t.area
	return ramp{a - float64(perX*t.a.x) - float64(perY*t.a.y), perX, perY}
}

// start is the value at a span's first sample.
func (r ramp) start(s span) float64 {
	return r.origin + float64(r.perX*float64(s.left)) + float64(r.perY*float64(s.y))
}

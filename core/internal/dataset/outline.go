package dataset

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/sonar"
)

// outliner turns a label into one polygon along the edges of its pixels. Ultralytics takes one for each
// rock, so islands and holes are joined to the rest by cuts of no width.
type outliner struct {
	box           image.Rectangle // round the label, with a margin of a pixel
	cells         []uint8
	polygon, loop []image.Point
}

// The marks of a cell.
const (
	inLabel = 1 << iota
	topTraced
)

func (o *outliner) at(p image.Point) *uint8 {
	return &o.cells[(p.Y-o.box.Min.Y)*o.box.Dx()+p.X-o.box.Min.X]
}

// outline gives the polygon of a label within a box. It is valid until the next call.
func (o *outliner) outline(l *sonar.Label, box image.Rectangle) []image.Point {
	o.box, o.polygon = box.Inset(-1), o.polygon[:0]
	o.cells = append(o.cells[:0], make([]uint8, o.box.Dx()*o.box.Dy())...)
	for _, r := range l.Runs {
		for x := r.From; x < r.To; x++ {
			*o.at(image.Pt(int(x), int(r.Row))) = inLabel
		}
	}
	// Every loop, round an island or a hole, runs along the top of some pixel of the label.
	for _, r := range l.Runs {
		for p := image.Pt(int(r.From), int(r.Row)); p.X < int(r.To); p.X++ {
			if *o.at(p) == inLabel && *o.at(image.Pt(p.X, p.Y-1)) == 0 {
				o.trace(p)
				o.join()
			}
		}
	}
	return o.polygon
}

// trace walks once round a loop, from the top left corner of a pixel, with the label on its right hand.
func (o *outliner) trace(start image.Point) {
	east := image.Pt(1, 0)
	o.loop = o.loop[:0]
	for at, step := start, east; ; {
		if step == east {
			*o.at(at) |= topTraced
		}
		at = at.Add(step)
		right := image.Pt(-step.Y, step.X)
		// ahead is the pixel that lies one step on from the corner, and to one side.
		ahead := func(side image.Point) bool { return *o.at(at.Add(step.Add(side).Sub(image.Pt(1, 1)).Div(2))) != 0 }
		if ahead(right.Mul(-1)) {
			step, o.loop = right.Mul(-1), append(o.loop, at)
		} else if !ahead(right) {
			step, o.loop = right, append(o.loop, at)
		}
		if at == start && step == east {
			return
		}
	}
}

// join splices the loop into the polygon, by a short cut.
func (o *outliner) join() {
	if len(o.polygon) == 0 {
		o.polygon = append(o.polygon, o.loop...)
		return
	}
	from := nearest(o.polygon, o.loop[0])
	to := nearest(o.loop, o.polygon[from])
	from = nearest(o.polygon, o.loop[to])
	o.polygon = slices.Insert(o.polygon, from, slices.Concat(o.polygon[from:from+1], o.loop[to:], o.loop[:to+1])...)
}

func nearest(points []image.Point, to image.Point) (best int) {
	least := math.MaxInt
	for i, p := range points {
		if d := p.Sub(to); d.X*d.X+d.Y*d.Y < least {
			best, least = i, d.X*d.X+d.Y*d.Y
		}
	}
	return best
}

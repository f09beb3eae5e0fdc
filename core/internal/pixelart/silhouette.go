package pixelart

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// findSilhouettes works out what shows above the ground at each depth of burial.
func (m *maker) findSilhouettes() {
	sprite, s := m.sprite, &m.stone
	height := float32((s.high - s.low) * HeightSteps)
	m.exposed = append(m.exposed[:0], m.rows...)
	for i := range sprite.burials {
		ground := int16(height * (0.05 + float32(0.1*float32(i))))
		spans := sprite.spans[i*sprite.Size.Y:][:sprite.Size.Y]
		for y, span := range m.exposed {
			row := sprite.heights[y*sprite.Size.X:]
			for span.Min < span.Max && row[span.Min]>>16 < int32(ground) {
				span.Min++
			}
			for span.Min < span.Max && row[span.Max-1]>>16 < int32(ground) {
				span.Max--
			}
			spans[y], m.exposed[y] = span, span
		}
		top, bottom := tidy(spans)
		pivotY := s.corner.Y - float32(s.groundZ(int(ground))*m.cosPitch)
		sprite.burials[i] = burial{
			top: int16(top), bottom: int16(bottom), ground: ground, height: int16(height) - ground,
			pivotX: int16(0.5 - s.corner.X), pivotY: int16(math.Round(float64(pivotY))),
		}
	}
}

// groundZ turns a [Silhouette.Ground] into a height above the stone's centre, in pixels.
func (s *stone) groundZ(ground int) float32 { return s.low + float32(float32(ground)/HeightSteps) }

// tidy does to a convex silhouette what a pixel artist would, and gives the rows that remain. A pixel
// that juts out reads as dirt, and a square corner makes a small stone a brick.
func tidy(spans []Span) (top, bottom int) {
	top, bottom = 0, len(spans)
	for top < bottom && spans[top].Max-spans[top].Min < 2 {
		top++
	}
	for top < bottom && spans[bottom-1].Max-spans[bottom-1].Min < 2 {
		bottom--
	}
	rows := spans[top:bottom]
	last := len(rows) - 1
	if last < 1 {
		return top, bottom
	}
	for y := range rows {
		above, below := rows[max(y-1, 1-y)], rows[min(y+1, 2*last-y-1)] // an end row has one neighbour
		if lo, hi := max(rows[y].Min, min(above.Min, below.Min)), min(rows[y].Max, max(above.Max, below.Max)); lo < hi {
			rows[y] = Span{Min: lo, Max: hi}
		}
	}
	roundOff(&rows[0], rows[1])
	if last > 2 {
		roundOff(&rows[last], rows[last-1])
	}
	return top, bottom
}

// roundOff shortens the top or bottom row at each end that is not already inside the next row's.
func roundOff(end *Span, next Span) {
	if end.Min <= next.Min && end.Max-end.Min > 2 {
		end.Min++
	}
	if end.Max >= next.Max && end.Max-end.Min > 2 {
		end.Max--
	}
}

// Shadow is the silhouette of the shadow that the key's stone casts on level ground. The
// ground's height is given as in [Silhouette.Ground].
func Shadow(key Key, ground int) Silhouette {
	m := newMaker(key)
	defer makers.Put(m)
	m.shape()
	return m.shadow(ground, key.Look.Sun.ShadowDirection())
}

// shadow casts a ray toward the sun from each pixel of the ground. It first clips the buried part off
// the maker's stone, so it must be the last use of that stone.
func (m *maker) shadow(ground int, sun simd.Vec) Silhouette {
	s := &m.stone
	z := s.groundZ(ground)
	under := simd.Vec{X: -s.pose.X.Z, Y: -s.pose.Y.Z, Z: -s.pose.Z.Z}
	s.polytope.Planes = append(s.polytope.Planes, simd.Plane{Normal: unit(under), Offset: -z / under.Length()})

	reach := (s.high - z) / sun.Z
	tip := image.Pt(int(-sun.X*reach), int(sun.Y*reach*m.sinPitch))
	area := image.Rectangle{Max: tip}.Canon().Inset(-m.Width)
	first := simd.Vec{X: float32(area.Min.X) + 0.5, Y: -(float32(area.Min.Y) + 0.5) / m.sinPitch, Z: z}
	m.back = m.trace(m.back, s.rays(first, simd.Vec{X: 1}, simd.Vec{Y: -1 / m.sinPitch}, sun), area.Size())
	spans := hitSpans(nil, m.back, area.Dx())
	top, bottom := tidy(spans)
	return Silhouette{Top: top, Spans: spans[top:bottom], Pivot: area.Min.Mul(-1)}
}

// Bounds is the box of the silhouette, with the pivot at the origin.
func (o Silhouette) Bounds() image.Rectangle {
	var box image.Rectangle
	for i, span := range o.Spans {
		box = box.Union(image.Rect(int(span.Min), o.Top+i, int(span.Max), o.Top+i+1))
	}
	return box.Sub(o.Pivot)
}

// Fill paints a silhouette in one index, with its pivot at a point. It may cross the canvas's edge.
func (c Canvas) Fill(o Silhouette, at image.Point, index uint8) {
	at = at.Sub(o.Pivot)
	for i, span := range o.Spans {
		if y := at.Y + o.Top + i; y >= 0 && y < c.Size.Y {
			for x := max(at.X+int(span.Min), 0); x < min(at.X+int(span.Max), c.Size.X); x++ {
				c.Row(y)[x] = index
			}
		}
	}
}

// Corner is where column 0 of the silhouette's first span lies, when its pivot is at a point.
func (o Silhouette) Corner(at image.Point) image.Point {
	return at.Sub(o.Pivot).Add(image.Pt(0, o.Top))
}

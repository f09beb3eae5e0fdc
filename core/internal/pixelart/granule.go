package pixelart

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/bit"
)

// A granule is a stone narrower than MinWidth. Rays through so few pixels give bricks and dashes, so it
// takes one of these outlines, by its width. Slashes part the rows.
var granuleOutlines = [MinWidth]struct{ fromSide, fromAbove []string }{
	2: {
		fromSide:  []string{"##/##", "##/##", "##"},
		fromAbove: []string{"##/##"},
	},
	3: {
		fromSide:  []string{"##./###", ".##/###", "###/###", ".##/###/##."},
		fromAbove: []string{".##/###/##.", "##./###/.##", "##./###/###", ".##/###/###", "###/###/.##", "###/###/##.", "###/###", "##./##./##."},
	},
	4: {
		fromSide:  []string{".##./####/.###", ".##./####/###.", "###./####/.##.", ".###/####/.##.", ".###/####/###."},
		fromAbove: []string{".##./####/####/.##.", ".###/####/####/.##.", ".##./####/####/###.", "###./####/.###", ".##./####/.##.", ".##./###./###./##..", "##../###./###./.##."},
	},
}

// granule builds the sprite of a granule, which is shaded as a dome.
func (m *maker) granule() {
	rng, outlines := m.seed.With(forBody).Stream(), granuleOutlines[m.Width].fromSide
	if rng.Range(25, 65) < m.Look.Pitch {
		outlines = granuleOutlines[m.Width].fromAbove
	}
	m.rows = m.rows[:0]
	for row := range strings.SplitSeq(outlines[rng.Int(len(outlines))], "/") {
		m.rows = append(m.rows, Span{Min: int32(strings.Index(row, "#")), Max: int32(strings.LastIndex(row, "#") + 1)})
	}
	size, height := image.Pt(m.Width, len(m.rows)), m.Width*HeightSteps/2
	m.sprite = newSprite(size)
	for i := range m.sprite.burials { // it is too small to bury
		copy(m.sprite.spans[i*size.Y:], m.rows)
		m.sprite.burials[i] = burial{bottom: int16(size.Y), height: int16(height), pivotX: int16(size.X / 2), pivotY: int16(size.Y/2 + 1)}
	}

	// The top is lit under any sun, since the dark line of contact always lies beneath.
	sun := m.Look.Sun.direction()
	right, up := int(80*sun.X)*(2+rng.Int(5))/4, 30+int(24*sun.Y)
	var pixels []image.Point
	for y, span := range m.rows {
		for x := int(span.Min); x < int(span.Max); x++ {
			pixels = append(pixels, image.Pt(x, y))
		}
	}
	slices.SortStableFunc(pixels, func(a, b image.Point) int { return cmp.Compare(b.X*right-b.Y*up, a.X*right-a.Y*up) })
	lit, shaded := max(len(pixels)*(50+rng.Int(25))/100, 3), len(pixels)*2/9
	m.steps.reset(size.X, size.Y)
	for i, p := range pixels {
		step := HalfLight + bit.Byte(i < lit) - bit.Byte(i >= len(pixels)-shaded)
		m.steps.steps[m.steps.index(p.X, p.Y)] = step
		m.sprite.shades[p.Y*size.X+p.X] = int32(step)
		m.sprite.heights[p.Y*size.X+p.X] = int32(height*(size.Y-p.Y)/size.Y) << 16
	}
}

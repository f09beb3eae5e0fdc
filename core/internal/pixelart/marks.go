package pixelart

import (
	"image"
	"iter"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// mark adds the marks of every texture. Flecks, pits and veins keep their places when the sun moves,
// though their strength may change.
func (m *maker) mark() {
	if m.Width < 12 {
		return
	}
	m.ridge()
	m.flecks()
	m.pits()
	if m.Width >= 16 {
		m.chips()
		m.vein()
	}
}

func (m *maker) step(x, y int) Step { return m.steps.steps[m.steps.index(x, y)] }

func (m *maker) lit(x, y int) bool { return m.step(x, y) >= HalfLight && m.step(x, y) != outside }

// inner reports whether a pixel is on the stone, and not on its edge.
func (m *maker) inner(x, y int) bool {
	return m.step(x-1, y)|m.step(x+1, y)|m.step(x, y-1)|m.step(x, y+1) != outside
}

func (m *maker) setMark(x, y, mark int, textures ...Texture) {
	shade := &m.sprite.shades[y*m.Width+x]
	for _, t := range textures {
		*shade = *shade&^(7<<(3*t)) | int32(mark&7)<<(3*t)
	}
}

// ridge adds one highlight, along the brightest edge at which a lit face turns sharply into shade.
func (m *maker) ridge() {
	onRidge := func(x, y int) bool { return m.lit(x, y) && int(m.step(x, y+1))+2 <= int(m.step(x, y)) }
	follow := func(p image.Point, visit func(image.Point)) {
		for range m.Width / 3 {
			visit(p)
			switch p.X++; {
			case onRidge(p.X, p.Y):
			case onRidge(p.X, p.Y-1):
				p.Y--
			case onRidge(p.X, p.Y+1):
				p.Y++
			default:
				return
			}
		}
	}
	var best image.Point
	bestLight := 0
	for y, span := range m.rows {
		for x := int(span.Min); x < int(span.Max); x++ {
			if !onRidge(x, y) {
				continue
			}
			length, light := 0, 0
			follow(image.Pt(x, y), func(p image.Point) { length, light = length+1, light+int(m.step(p.X, p.Y)-OpenShade) })
			if length >= 3 && light > bestLight {
				best, bestLight = image.Pt(x, y), light
			}
		}
	}
	if bestLight > 0 {
		follow(best, func(p image.Point) { m.setMark(p.X, p.Y, 1, Chipped, Flecked, Pitted) })
	}
}

// spots yields places for marks, each with a random key. It tries one for every pixelsEach pixels,
// and skips those on the stone's edge or within room of an earlier one. The tries come in clusters
// of three, since an even spread would look like polka dots.
func (m *maker) spots(purpose uint64, pixelsEach int, room image.Point) iter.Seq2[image.Point, random.Key] {
	return func(yield func(image.Point, random.Key) bool) {
		size, rng := m.sprite.Size, m.seed.With(purpose).Stream()
		m.taken = simd.Resize(m.taken, size.X*size.Y)
		clear(m.taken)
		var p image.Point
		for i := range size.X * size.Y / pixelsEach {
			if i%3 == 0 {
				p = image.Pt(rng.Int(size.X), rng.Int(size.Y))
			} else {
				p = p.Add(image.Pt(rng.Int(9)-4, rng.Int(5)-2))
			}
			if !p.In(image.Rectangle{Max: size}) || m.taken[p.Y*size.X+p.X] || !m.inner(p.X, p.Y) {
				continue
			}
			for y := max(p.Y-room.Y, 0); y < min(p.Y+room.Y+1, size.Y); y++ {
				for x := max(p.X-room.X, 0); x < min(p.X+room.X+1, size.X); x++ {
					m.taken[y*size.X+x] = true
				}
			}
			if !yield(p, rng.Key()) {
				return
			}
		}
	}
}

// flecks scatters granite's crystals: dark mica, and pale feldspar.
func (m *maker) flecks() {
	for p, key := range m.spots(forFlecks, 12, image.Pt(2, 1)) {
		mark, u := -1, key.Float()
		switch {
		case u < 0.3:
			mark = 1
		case u < 0.45 && m.step(p.X, p.Y) > Light:
			mark = -2
		}
		m.setMark(p.X, p.Y, mark, Flecked)
		if (u < 0.3 || u >= 0.45) && key%3 > 0 && m.inner(p.X+1, p.Y) {
			m.setMark(p.X+1, p.Y, mark, Flecked)
		}
	}
}

// pits adds basalt's gas holes. The larger ones have a lip that catches the light.
func (m *maker) pits() {
	for p, key := range m.spots(forPits, 36, image.Pt(2, 1)) {
		if !m.lit(p.X, p.Y) || key%5 < 2 {
			m.setMark(p.X, p.Y, -1, Pitted)
			continue
		}
		m.setMark(p.X, p.Y, -2, Pitted)
		if m.Width >= 21 && key%5 == 2 && m.inner(p.X+1, p.Y) {
			m.setMark(p.X+1, p.Y, -2, Pitted)
			m.setMark(p.X+1, p.Y+1, 1, Pitted)
		}
	}
}

// chips breaks up the boundaries between steps with dashes of the step across the boundary.
func (m *maker) chips() {
	for p, key := range m.spots(forChips, 9, image.Pt(3, 1)) {
		own, mark := m.step(p.X, p.Y), 0
		for _, dy := range [...]int{-1, 1} {
			if other := m.step(p.X, p.Y+2*dy); other != outside && other != own && m.step(p.X, p.Y+dy) == own {
				mark = bit.Of(other > own) - bit.Of(other < own)
			}
		}
		if mark == 0 && own == Light && key>>8%5 == 0 { // a broad face needs some too
			mark = int(key>>16&2) - 1
		}
		for x := p.X; mark != 0 && x < p.X+2+int(key&1) && m.step(x, p.Y) == own && m.inner(x, p.Y); x++ {
			m.setMark(x, p.Y, mark, Chipped, Veined, Pitted)
		}
	}
}

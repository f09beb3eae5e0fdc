package sonar

import "math"

// Where echoes land in a row of pixels, and the gaps between them.

// spread shares the power of the piece that was last seen evenly between two places.
func (t *tracer) spread(from, to, power, untextured float64) {
	const narrowest = 1e-6
	laidOver := to < from
	if laidOver {
		from, to = to, from
	}
	if to-from < narrowest {
		to = from + narrowest
	}
	perWidth := 1 / (to - from)
	for k, left := startAt(from, 0); k < len(t.power) && left < to; k++ {
		right := float64(k + 1)
		width := lesser(right, to) - left
		share := float32(power * perWidth * width)
		t.power[k] += share
		if (t.seen != 0 || laidOver) && t.shown.from <= k && k < t.shown.to {
			v := t.touch(k)
			if t.seen != 0 {
				v.addRock(t.seen, share, float32(untextured*perWidth*width))
			}
			if laidOver {
				v.unlit -= float32(2 * float32(width))
			}
		}
		left = right
	}
}

// startAt gives the first pixel, and the position in it, of a range that starts at place and is clipped
// to start no earlier than the given pixel.
func startAt(place float64, pixel int) (int, float64) {
	if place < float64(pixel) {
		return pixel, float64(pixel)
	}
	return int(lesser(place, math.MaxInt32)), place
}

// lesser is min without the cost of minding NaN.
func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func (t *tracer) openGap(at float64, caster uint32) {
	if !t.lit {
		t.closeGap(at)
	}
	t.lit, t.gapFrom, t.caster = false, at, caster
}

// closeGap ends the open gap.
func (t *tracer) closeGap(to float64) {
	g := gap{from: t.gapFrom, to: to, sign: 1, caster: t.caster}
	if to < g.from {
		g.from, g.to, g.sign = to, g.from, -1
	}
	t.gaps = append(t.gaps, g)
}

// gap is a stretch of a row on which no echo lands. Its sign is −1 if it runs backward, as it may over nodata.
type gap struct {
	from, to, sign float64
	caster         uint32
	endsOnBed      bool // that is lit
}

// pixels are those that a gap covers any of, among some.
func (g *gap) pixels(among span) span {
	from, _ := startAt(g.from, among.from)
	return span{from, int(lesser(math.Ceil(g.to), float64(among.to)))}
}

// countGaps counts each gap as unlit in the pixels that may show a rock. Most gaps are the bed's, and cover none.
func (e *evidence) countGaps() {
	for i := range e.gaps {
		if g := &e.gaps[i]; g.caster != 0 {
			for pixels := g.pixels(e.shown); pixels.from < pixels.to; pixels.from++ {
				e.touch(pixels.from)
			}
		}
	}
	for i := range e.gaps {
		g := &e.gaps[i]
		pixels := g.pixels(e.shown)
		for k := e.nextTouched(pixels.from, pixels.to); k < pixels.to; k = e.nextTouched(k+1, pixels.to) {
			v, width := &e.votes[k], lesser(float64(k+1), g.to)+lesser(float64(-k), -g.from)
			if v.unlit += float32(g.sign * width); width >= 0.5 {
				v.caster = g.caster
			}
		}
	}
}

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

// closeGap ends the open gap, and counts it as unlit in the pixels that it covers. A gap runs backward only over nodata.
func (t *tracer) closeGap(to float64) {
	from, sign := t.gapFrom, 1.0
	if to < from {
		from, to, sign = to, from, -1
	}
	for k, left := startAt(from, t.shown.from); k < t.shown.to && left < to; k++ {
		v, right := t.touch(k), float64(k+1)
		v.unlit += float32(sign * (lesser(right, to) - left))
		if right-left >= 0.5 {
			v.caster = t.caster
		}
		left = right
	}
}

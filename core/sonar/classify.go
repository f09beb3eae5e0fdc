package sonar

import (
	"math/bits"

	"github.com/clast-rocks/clast/internal/simd"
)

// evidence is what decides the classes of one row. Most pixels are lit once by the bed and need
// none, so it is kept only for those that a rock, its shadow or layover touches.
type evidence struct {
	shown   span
	votes   []votes
	touched []uint64 // a bit for each pixel whose votes are not zero
	gaps    []gap
}

// votes is the evidence for one pixel.
type votes struct {
	// unlit is the share of the pixel on which no visible piece lands. The profile's landings are one
	// unbroken path, which crosses each place once more forward than backward, so this is the gaps on
	// the pixel less twice the pieces that run backward, and no other piece needs counting.
	unlit  float32
	caster uint32 // the rock whose shadow covers the pixel's centre

	// rockEcho is the pixel's power from rocks, and rockPower the same without their texture, which changes no label.
	rockEcho, rockPower float32
	// strongest is the rock that sent most of rockPower, if one did, and lead is its margin so far in
	// Boyer and Moore's majority vote.
	strongest uint32
	lead      float32
}

func (e *evidence) reset(pixels int, shown span) {
	e.gaps = e.gaps[:0]
	e.shown, e.votes, e.touched = shown, simd.Resize(e.votes, pixels), simd.Resize(e.touched, pixels/64+1)
}

func (e *evidence) touch(pixel int) *votes {
	e.touched[pixel>>6] |= 1 << (pixel & 63)
	return &e.votes[pixel]
}

func (v *votes) addRock(id uint32, echo, power float32) {
	v.rockEcho += echo
	v.rockPower += power
	switch {
	case id == v.strongest:
		v.lead += power
	case power > v.lead:
		v.strongest, v.lead = id, power-v.lead
	default:
		v.lead -= power
	}
}

// verdict classifies a pixel that has received some power in all. It also gives the id of the rock
// that the pixel shows, or 0.
func (v *votes) verdict(power float32) (class uint8, rock uint32) {
	switch {
	case v.unlit > 0.5:
		return Shadow, v.caster
	case v.rockPower > max(power-v.rockEcho, 0):
		return Highlight, v.strongest
	}
	return Bed, 0
}

// classify gives show each run of the profile just traced that shows a rock, and clears the evidence.
func (t *tracer) classify(r *relief, row int, show func(rock uint32, samples span, class uint8)) {
	t.countGaps()
	all, first := t.votes, t.imager.pass.firstSample
	power, height := t.power[:len(all)], r.heights(row)[:len(all)]
	for k := t.nextTouched(0, len(all)); k < len(all); k = t.nextTouched(k, len(all)) {
		class, rock := all[k].verdict(power[k])
		from := k
		for rock != 0 && k < len(all) && !(r.holed && isNodata(height[k])) {
			if c, id := all[k].verdict(power[k]); c != class || id != rock {
				break
			}
			all[k] = votes{}
			k++
		}
		if k > from {
			show(rock, span{from + first, k + first}, class)
		} else {
			all[k] = votes{}
			k++
		}
	}
	clear(t.touched)
}

// nextTouched is the first touched pixel from one up to another, or else a number no less than that.
func (e *evidence) nextTouched(pixel, end int) int {
	for ; pixel < end; pixel = (pixel | 63) + 1 {
		if set := e.touched[pixel>>6] >> (pixel & 63); set != 0 {
			return pixel + bits.TrailingZeros64(set)
		}
	}
	return pixel
}

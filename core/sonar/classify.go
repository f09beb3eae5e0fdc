package sonar

import (
	"math/bits"

	"github.com/clast-rocks/clast/internal/simd"
)

// evidence is what decides the classes of one row. Most pixels are lit once by the bed and need
// none, so it is kept only for those that a rock, a gap or layover touches.
type evidence struct {
	shown   span
	votes   []votes
	touched []uint64 // a bit for each pixel whose votes are not zero
}

type votes struct {
	// unlit is the pixel's width less what visible pieces land on. The profile's landings are one
	// unbroken path, which crosses each place once more forward than backward, so this is the gaps on
	// the pixel less twice the pieces that run backward, and no other piece needs counting.
	unlit  float32
	caster uint32

	rockPower float32
	// strongest is the rock with the majority of that, ahead by lead: Boyer and Moore's vote.
	strongest uint32
	lead      float32
}

func (e *evidence) reset(pixels int, shown span) {
	e.shown, e.votes, e.touched = shown, simd.Resize(e.votes, pixels), simd.Resize(e.touched, pixels/64+1)
}

func (e *evidence) touch(pixel int) *votes {
	e.touched[pixel>>6] |= 1 << (pixel & 63)
	return &e.votes[pixel]
}

func (v *votes) addRock(id uint32, power float32) {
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

// classify marks the rocks of the row just traced in its mask, hands them to the labeller, and
// clears the evidence.
func (t *tracer) classify(mask []uint8, labels *labeller, height []float32, row int) {
	open := ownedRun{}
	for word, set := range t.touched {
		for ; set != 0; set &= set - 1 {
			k := word<<6 + bits.TrailingZeros64(set)
			v := &t.votes[k]
			class, rock := uint8(Shadow), v.caster
			if v.unlit <= 0.5 {
				if class, rock = Highlight, v.strongest; 2*v.rockPower <= t.power[k] {
					rock = 0
				}
			}
			if *v = (votes{}); rock == 0 || isNodata(height[k]) {
				continue
			}
			col := int32(k + t.imager.pass.firstSample)
			if rock != open.owner || class != open.Class || col != open.To {
				labels.add(open)
				open = ownedRun{Run{Row: int32(row), From: col, Class: class}, rock}
			}
			mask[col], open.To = class, col+1
		}
	}
	labels.add(open)
	clear(t.touched)
}

package sonar

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// block is the number of columns that are developed together.
const block = 256

// optics is what the sensor does to each column of a side, in the form that kernels take.
type optics struct {
	// A row of power has this many more columns at either end than the side has, and a strip as many more rows.
	margin, halo int

	sensor simd.Sensor // in pixels
	// These are for each column of a row of power, and one more.
	ranges, raking, gain, noise []float32
	levelBed                    []float32 // of each of the side's columns, in dB

	amplitude, power responses
}

// responses are the point-spread function: across the track, and along it for each block of columns.
type responses struct {
	across simd.Response
	along  []simd.Response
}

func newOptics(p *Pass, mu, datum float64) optics {
	o := optics{margin: p.across().radius, halo: p.halo(), levelBed: simd.Resize([]float32(nil), p.outward.Cols)}
	altitude, n := p.Altitude/p.Pixel, p.outward.Cols+2*o.margin+1
	o.sensor = simd.Sensor{Datum: float32(datum), PerMetre: float32(1 / p.Pixel), Altitude: float32(altitude)}
	o.ranges, o.raking, o.gain, o.noise = simd.Resize(o.ranges, n), simd.Resize(o.raking, n), simd.Resize(o.gain, n), simd.Resize(o.noise, n)
	for i := range n {
		r := p.rangeAt(i - o.margin)
		tangent := r / altitude
		level := mu / (1 + float64(tangent*tangent))
		// By Lambert's law a slope changes the echo in proportion to the tangent, until lumps shade each other.
		o.ranges[i], o.raking[i] = float32(r), float32(1.2*tangent/math.Sqrt(9+float64(tangent*tangent)))
		o.gain[i], o.noise[i] = float32(p.verticalGain(r)), float32(level*p.shadowFill(r))
		if col := i - o.margin; 0 <= col && col < len(o.levelBed) {
			o.levelBed[col] = float32(10 * decades(level))
		}
	}
	o.amplitude.across = newResponse(0, func(int) spread { return p.across() })
	for col := 0; col < p.outward.Cols; col += block {
		along := func(col int) spread { return p.along(min(col, p.outward.Cols-1)) }
		if col > 0 && along(col-block) == along(col+block-1) {
			o.amplitude.along = append(o.amplitude.along, o.amplitude.along[col/block-1])
		} else {
			o.amplitude.along = append(o.amplitude.along, newResponse(col, along))
		}
	}
	if p.Looks == 0 || p.Looks > exactLooks {
		o.power.across = squared(o.amplitude.across)
		for _, r := range o.amplitude.along {
			o.power.along = append(o.power.along, squared(r))
		}
	}
	return o
}

// newResponse tabulates the spreads of a block of columns, which never narrow. Each passes all the power.
func newResponse(first int, spreadAt func(col int) spread) simd.Response {
	r := simd.Response{Radius: spreadAt(first + block - 1).radius, Stride: block}
	r.Weights = simd.Resize(r.Weights, (r.Radius+1)*block)
	weights, energy, last := make([]float64, r.Radius+1), 0.0, spread{}
	for col := range block {
		if s := spreadAt(first + col); s != last {
			last, energy = s, -1 // the centre, which is 1, counts once
			for offset := range weights {
				weights[offset] = s.at(offset)
				energy += float64(2 * weights[offset] * weights[offset])
			}
		}
		for offset, w := range weights {
			r.Weights[offset*block+col] = float32(w / math.Sqrt(energy))
		}
	}
	return r
}

func squared(r simd.Response) simd.Response {
	r.Weights = simd.Resize(r.Weights[:len(r.Weights):len(r.Weights)], len(r.Weights)) // a copy
	for i, w := range r.Weights {
		r.Weights[i] = w * w
	}
	return r
}

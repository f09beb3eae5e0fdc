package gravel

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
)

// row is what one row of the screen sees of the ground.
type row struct {
	scale float64 // pixels to a metre
	// far runs from 0, where the scale shows every detail, to 1 deep in the haze.
	far   float64
	waves [3]wave
}

// wave is a sine along a row, in 2³² parts of a turn.
type wave struct{ start, step uint32 }

var sines = sync.OnceValue(func() (table [256]float64) {
	for i := range table {
		table[i], _ = exact.SincosDeg(float64(i) * (360.0 / 256))
	}
	return table
})

// survey fills in the rows.
func (l *layout) survey() {
	const clear, lost = 55, 16 // pixels to a metre, when the nearest row has twice clear or more
	zoom := min(l.PxPerMNear/(2*clear), 1)

	// Drifts are a few stones across and many long. Each wave has so many turns to a metre.
	var along, across, phase [len(row{}.waves)]float64
	draws := l.seed.With(forDrifts).Stream()
	for i, slant := range [...]float64{-0.3, 0.12, 0.42} {
		across[i] = (0.3 + float64(0.17*float64(i))) * draws.Range(0.85, 1.15) / l.ceilingM
		along[i], phase[i] = slant*across[i]*draws.Range(0.7, 1.3), draws.Float()
	}
	turns := func(t float64) uint32 { return uint32(int64((t - math.Floor(t)) * (1 << 32))) }

	l.rows, l.sines = resize(l.rows, l.bounds().Dy()+1), sines()
	away := 0.0
	for i := range l.rows {
		r := row{scale: l.PxPerMFar + float64((l.PxPerMNear-l.PxPerMFar)*exact.Pow(float64(i)/float64(len(l.rows)-1), 1.3))}
		if l.kind.recedes() {
			r.far = min(max((clear-r.scale/zoom)/(clear-lost), 0), 1)
			away += 1 / (r.scale * l.sinPitch)
			for k := range r.waves {
				step := along[k] / r.scale
				r.waves[k] = wave{turns(phase[k] + float64(across[k]*away) - float64(step*0.5*float64(l.Size.X))), turns(step)}
			}
		}
		l.rows[i] = r
	}
}

// recedes reports whether pictures of this kind run into the distance.
func (k Kind) recedes() bool { return k == Bar || k == Stream }

// row is the nearest row to y, which may lie outside the picture.
func (l *layout) row(y int) *row { return &l.rows[min(max(y-l.Horizon, 0), len(l.rows)-1)] }

// drift says how much coarser than usual the gravel is at a place, in deviations. A river sorts its
// load into lenses, and without them the distance would be even noise.
func (l *layout) drift(r *row, x int) float64 {
	sum := 0.0
	for _, w := range r.waves {
		sum += l.sines[(w.start+uint32(x)*w.step)>>24]
	}
	return float64(sum * 0.8165)
}

// haze is how much detail is lost at a place, where stones are typically of some width in pixels.
// Fine gravel loses it sooner than coarse.
func (l *layout) haze(r *row, width float64) farness {
	fineness := min(max(7.5-float64(width), -3), 6)
	if !l.kind.recedes() {
		return farness(6 * max(fineness, 0))
	}
	return farness(min(max(float64(88*r.far)+float64((6-float64(2*r.far))*fineness), 0), 100))
}

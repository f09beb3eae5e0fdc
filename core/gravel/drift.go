package gravel

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
)

// drifts are streaks, a few stones wide and many long, in which the gravel is coarser or finer than
// usual. Rivers sort gravel into such streaks, and without them the distance would be uniform noise.
type drifts struct {
	waves   [3]wave
	sines   *[256]int8
	factors [64]fixed // by the sum of the waves
}

// wave is a sine on the ground.
type wave struct {
	perX, perY, phase float64 // turns to a metre, and turns at the origin
	at, step          uint32  // along a row, in 2³² parts of a turn
}

// sineUnit is the height of one wave. Three of them have a deviation of √1.5 times that.
const sineUnit = 10

var sines = sync.OnceValue(func() *[256]int8 {
	var table [256]int8
	for i := range table {
		sin, _ := exact.SincosDeg(float64(i) * (360.0 / 256))
		table[i] = int8(math.Round(sineUnit * sin))
	}
	return &table
})

func (l *layout) newDrifts(deviation float64) drifts {
	d, rng := drifts{sines: sines()}, l.seed.With(forDrifts).Stream()
	for i, slant := range [...]float64{-0.35, 0.15, 0.4} {
		across := (0.12 + float64(0.15*float64(i))) * rng.Range(0.85, 1.15) / l.ceilingM
		d.waves[i] = wave{perX: slant * across * rng.Range(0.7, 1.3), perY: across, phase: rng.Float()}
	}
	// The longest wave is high in the foreground, where a picture needs its large stones.
	d.waves[0].phase = rng.Range(0.05, 0.25)
	for i := range d.factors {
		d.factors[i] = toFixed(exact.Exp(deviation * float64(i-len(d.factors)/2) / (sineUnit * 1.2247)))
	}
	return d
}

// begin starts a row at a place on the ground, to go right in steps of dx. All are metres.
func (d *drifts) begin(x, y, dx float64) {
	turns := func(t float64) uint32 { return uint32(int64((t - math.Floor(t)) * (1 << 32))) }
	for i := range d.waves {
		w := &d.waves[i]
		w.at, w.step = turns(w.phase+float64(w.perX*x)+float64(w.perY*y)), turns(float64(w.perX*dx))
	}
}

// next gives the factor of size at the next step.
func (d *drifts) next() fixed {
	sum := len(d.factors) / 2
	for i := range d.waves {
		w := &d.waves[i]
		sum, w.at = sum+int(d.sines[w.at>>24]), w.at+w.step
	}
	return d.factors[sum]
}

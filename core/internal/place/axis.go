package place

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// interval is a part of the unit interval.
type interval struct{ from, to float64 }

func (v interval) length() float64 { return v.to - v.from }

func (v interval) overlaps(o interval) bool { return v.from <= o.to && o.from <= v.to }

func (v interval) halves() (low, high interval) {
	middle := float64((v.from + v.to) / 2)
	return interval{v.from, middle}, interval{middle, v.to}
}

type law uint8

const (
	even law = iota
	exponential
	normal
)

// A cluster ends at 4σ along each axis, which leaves out this much of the normal law on each side.
const (
	clusterSigmas = 4
	normalTail    = 3.167124183311998e-05
)

// axis maps the unit interval onto one coordinate, as origin + scale × a draw from its law.
type axis struct {
	law           law
	origin, scale float64
	mass          float64 // of the exponential law, up to where it is cut off
}

func evenAxis(from, to float64) axis { return axis{law: even, origin: from, scale: to - from} }

// bandAxis thins by a factor of e with each width from the source.
func bandAxis(source, far, width float64) axis {
	return axis{exponential, source, math.Copysign(width, far-source), -exact.Expm1(-math.Abs(far-source) / width)}
}

// quantile is the inverse of the map. It runs on past 0 and 1.
func (a *axis) quantile(x float64) float64 {
	t := (x - a.origin) / a.scale
	switch a.law {
	case exponential:
		return -exact.Expm1(-t) / a.mass
	case normal:
		if math.Abs(t) > clusterSigmas+1 {
			return 0.5 + math.Copysign(0.5+normalTail, t)
		}
		// This only decides where to look, with a margin, so math's last bits do not matter.
		return (float64(math.Erfc(-t/math.Sqrt2)/2) - normalTail) / (1 - 2*normalTail)
	default:
		return t
	}
}

// preimage is the interval that maps onto the coordinates from lo to hi, grown by margin.
func (a *axis) preimage(lo, hi, margin float64) interval {
	p, q := a.quantile(lo), a.quantile(hi)
	return interval{min(p, q) - margin, max(p, q) + margin}
}

// image holds the coordinates that a part of the axis maps onto.
func (a *axis) image(part interval) (lo, hi float64) {
	ends := [2 * simd.Lanes]float32{0, 1}
	origin, scale := a.warp(ends[:2], part)
	p, q := origin+float64(scale*float64(ends[0])), origin+float64(scale*float64(ends[1]))
	rounding := float64(1e-4 * math.Abs(p-q))
	return min(p, q) - rounding, max(p, q) + rounding
}

// warp turns uniform draws into offsets within part of the axis: each coordinate is then origin +
// scale × its draw. Offsets from the part's own start keep a float32 as exact in a huge field as in a
// small one.
func (a *axis) warp(draws []float32, part interval) (origin, scale float64) {
	switch a.law {
	case exponential: // which has no memory, so every part begins like the whole
		before := float64(part.from * a.mass)
		simd.WarpExponential(draws, float32(part.length()*a.mass/(1-before)))
		return a.origin - float64(a.scale*exact.Log1p(-before)), a.scale
	case normal:
		const mass = 1 - 2*normalTail
		simd.WarpNormal(draws, float32(normalTail+float64(part.from*mass)), float32(normalTail+float64(part.to*mass)))
		return a.origin, a.scale
	default:
		return a.origin + float64(a.scale*part.from), a.scale * part.length()
	}
}

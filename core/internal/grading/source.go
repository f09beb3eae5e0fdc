package grading

import (
	"math"
	"slices"
	"sort"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
)

// Source is a distribution of sizes as someone gave it, restated in lengths.
type Source struct {
	// Usual is the range of lengths to draw from unless told otherwise, and Widest the most that it can be.
	Usual, Widest core.Range
	// OnSurface says that the shares are of the rock that shows from above, and not of the rocks' number.
	OnSurface bool
	// share is in proportion to that between the logarithms of two lengths.
	share func(from, to float64) float64
}

// PowerLaw has a density in proportion to length^−alpha.
func PowerLaw(lengths core.Range, alpha float64) Source {
	return Source{Usual: lengths, Widest: lengths, share: smooth(func(u float64) float64 { return exact.Exp(float64((1 - alpha) * u)) })}
}

// smooth integrates a density that changes little over a bin.
func smooth(density func(logLength float64) float64) func(from, to float64) float64 {
	return func(from, to float64) float64 { return float64((to - from) * density(float64((from+to)/2))) }
}

// Lognormal is a pebble count whose widths are lognormal, with a median and an 84th percentile.
func Lognormal(d50, d84 float64, p *Proportions) Source {
	const z84, usual, widest = 0.994458, 2.6, 6 // standard deviations
	spread := exact.Log(d84/d50) / z84
	middle, spread := exact.Log(d50)-p.logWidth.mean(), float64(spread*p.ownShare(spread))
	within := func(z float64) core.Range {
		return core.Range{Min: exact.Exp(middle - float64(z*spread)), Max: exact.Exp(middle + float64(z*spread))}
	}
	return Source{Usual: within(usual), Widest: within(widest), OnSurface: true, share: smooth(func(u float64) float64 {
		z := (u - middle) / max(spread, thinnestRange)
		return exact.Exp(-z * z / 2)
	})}
}

// PebbleCount is the widths that a count on a grid found. There must be at least one.
func PebbleCount(widths []float64, p *Proportions) Source {
	logs, all := sortedLogs(widths), moments{}
	for _, u := range logs {
		all.add(u, 1)
	}
	own := p.ownShare(all.spread())
	for i, u := range logs {
		logs[i] = all.mean() - p.logWidth.mean() + float64(own*(u-all.mean()))
	}
	s := measured(logs)
	s.OnSurface = true
	return s
}

// Census is the length of every rock of some ground. There must be at least one.
func Census(lengths []float64) Source { return measured(sortedLogs(lengths)) }

func sortedLogs(sizes []float64) []float64 {
	logs := make([]float64, len(sizes))
	for i, size := range sizes {
		logs[i] = exact.Log(size)
	}
	slices.Sort(logs)
	return logs
}

// measured has an equal share between each two neighbours of a sorted list, and half that at each end.
func measured(logs []float64) Source {
	below := func(u float64) float64 {
		i := sort.SearchFloat64s(logs, u)
		if i == 0 || i == len(logs) {
			return float64(i)
		}
		return float64(i) - 0.5 + (u-logs[i-1])/(logs[i]-logs[i-1])
	}
	all := core.Range{Min: exact.Exp(logs[0]), Max: exact.Exp(logs[len(logs)-1])}
	return Source{Usual: all, Widest: all, share: func(from, to float64) float64 { return below(to) - below(from) }}
}

// GolombekRapp is the law of Golombek and Rapp (1997), "Size-frequency distributions of rocks on Mars
// and Earth analog sites": rocks over a diameter D cover k·exp(−q·D) of the ground, each counting as a
// disc. D is the mean of length and width. Its shares are rocks per square metre.
func GolombekRapp(k float64, p *Proportions) Source {
	const least, most, widest = 0.1, 9, 30 // of q·D, which leave out a tenth of the cover, and a ten-thousandth
	q := 1.79 + 0.152/k
	perLength := q * exact.Exp(p.logDiameter.mean())
	return Source{
		Usual: core.Range{Min: least / perLength, Max: most / perLength}, Widest: core.Range{Max: widest / perLength},
		share: smooth(func(u float64) float64 {
			x := float64(perLength * exact.Exp(u))
			// Rocks of one length differ in D, which blurs the law. This sharpens it first, to second order.
			blur := float64(p.logDiameter.spread()*p.logDiameter.spread()/2) * (float64((1+x)*(1+x)) - x)
			return k * x * exact.Exp(-x-float64(blur)) / (math.Pi / 4 * x * x / (q * q))
		}),
	}
}

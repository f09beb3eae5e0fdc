package grading

import (
	"math"
	"slices"
	"sort"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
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

const (
	bins = 512
	// thinnestRange, in the logarithm of length, gives rocks of one size a bin to fall in.
	thinnestRange = 1e-6
)

// Sizes is a distribution of lengths, in bins that are even in their logarithm.
type Sizes struct {
	from, step float64
	lengths    [bins]float64 // in the middle of each bin
	shares     [bins]float64 // which add up to 1
}

// Within cuts a source to a range of lengths. total is the sum of the source's own shares in there.
func (s *Source) Within(lengths core.Range) (sizes Sizes, total float64) {
	sizes.from = exact.Log(lengths.Min) - thinnestRange
	sizes.step = (exact.Log(lengths.Max) + thinnestRange - sizes.from) / bins
	for i := range bins {
		sizes.lengths[i] = exact.Exp(sizes.edge(float64(i) + 0.5))
		sizes.shares[i] = s.share(sizes.edge(float64(i)), sizes.edge(float64(i+1)))
	}
	return sizes, sizes.normalise()
}

func (s *Sizes) edge(i float64) float64 { return s.from + float64(s.step*i) }

func (s *Sizes) normalise() (total float64) {
	for _, share := range s.shares {
		total += share
	}
	for i := range s.shares {
		s.shares[i] /= total
	}
	return total
}

// Typical is the mean length of the rocks that one would meet from above, if none hid another.
func (s *Sizes) Typical(onSurface bool) float64 {
	var m moments
	for i, length := range s.lengths {
		if onSurface {
			m.add(length, s.shares[i])
		} else {
			m.add(length, float64(s.shares[i]*length*length))
		}
	}
	return m.mean()
}

// Table is a distribution of lengths as simd.TabledLengths takes it.
type Table []float32

// shareAt is the share of rocks that are larger than an entry of a table.
func shareAt(entry float64) float64 {
	return 1 / (1 + exact.Exp(-math.Ln2*(simd.LeastOdds+float64(entry/simd.StepsPerOdds))))
}

// Table tabulates the distribution.
func (s *Sizes) Table() Table {
	table, bin, larger := make(Table, simd.SizeSteps+1), bins-1, 0.0
	for i := range table {
		want := shareAt(float64(i))
		for ; bin > 0 && larger+s.shares[bin] < want; bin-- {
			larger += s.shares[bin]
		}
		table[i] = float32(s.edge(float64(bin+1)-min((want-larger)/s.shares[bin], 1)) / math.Ln2)
	}
	return table
}

// ShareLonger is the share of rocks that are at least so long.
func (t Table) ShareLonger(length float64) float64 {
	u := exact.Log(length) / math.Ln2
	switch i := sort.Search(len(t), func(i int) bool { return float64(t[i]) < u }); i {
	case 0:
		return 0
	case len(t):
		return 1
	default:
		return shareAt(float64(i) - (u-float64(t[i]))/float64(t[i-1]-t[i]))
	}
}

// Mean is that of a function of length.
func (t Table) Mean(f func(length float64) float64) (mean float64) {
	const stride = 4
	larger := 0.0
	for i := stride / 2; i < len(t); i += stride {
		next := shareAt(float64(i + stride/2))
		mean, larger = mean+float64((next-larger)*f(exact.Exp(math.Ln2*float64(t[i])))), next
	}
	return mean / larger
}

// Source gives the distribution back, by number.
func (t Table) Source() Source {
	return Source{share: func(from, to float64) float64 { return t.ShareLonger(exact.Exp(from)) - t.ShareLonger(exact.Exp(to)) }}
}

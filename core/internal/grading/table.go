package grading

import (
	"math"
	"sort"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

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

package grading

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
)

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

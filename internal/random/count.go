package random

import (
	"math"
	"math/bits"

	"github.com/clast-rocks/clast/internal/exact"
)

// Large counts are drawn by Hörmann's transformed rejection: "The transformed rejection method for
// generating Poisson random variables" and "The generation of binomial random variates" (both
// 1993). It holds from this mean upward.
const rejectionMean = 10

// Poisson draws a count with the given mean, in constant time.
func (s *Stream) Poisson(mean float64) int64 {
	if mean < rejectionMean {
		return s.invert(exact.Exp(-mean), func(k float64) float64 { return mean / k })
	}
	b := 0.931 + float64(2.53*math.Sqrt(mean))
	h := hat{
		a: -0.059 + float64(0.02483*b), b: b, centre: mean + 0.43,
		squeeze: 0.9277 - 3.6224/(b-2), height: 1.1239 + 1.1328/(b-3.4),
	}
	return s.reject(h, math.MaxInt64, func(k float64) float64 {
		return float64(k*exact.Log(mean)) - mean - logFactorial(k)
	})
}

// Binomial draws the number of successes in n trials of chance p, in constant time.
func (s *Stream) Binomial(n int64, p float64) int64 {
	trials, q := float64(n), 1-p
	switch {
	case p == 0.5 && n <= 1024: // a coin for each bit is quicker than rejection up to here
		heads := 0
		for left := n; left > 0; left -= 64 {
			heads += bits.OnesCount64(uint64(s.Key()) >> max(64-left, 0))
		}
		return int64(heads)
	case p > 0.5:
		return n - s.Binomial(n, q)
	case trials*p < rejectionMean:
		// Most draws of a small mean are 0, which Bernoulli's inequality tells without an exponential.
		if ahead := *s; ahead.Float() < 1-float64(trials*p)-1e-9 {
			*s = ahead
			return 0
		}
		none := exact.Exp(float64(trials * exact.Log1p(-p)))
		return s.invert(none, func(k float64) float64 { return p / q * (trials + 1 - k) / k })
	}
	deviation := math.Sqrt(trials * p * q)
	b := 1.15 + float64(2.53*deviation)
	h := hat{
		a: -0.0873 + float64(0.0248*b) + float64(0.01*p), b: b, centre: float64(trials*p) + 0.5,
		squeeze: 0.92 - 4.2/b, height: (2.83 + 5.1/b) * deviation,
	}
	mode := math.Floor((trials + 1) * p)
	return s.reject(h, trials, func(k float64) float64 {
		return logFactorial(mode) + logFactorial(trials-mode) - logFactorial(k) - logFactorial(trials-k) +
			float64((k-mode)*exact.Log(p/q))
	})
}

// invert draws a count by inversion, summing the chances of 0, 1, 2 and so on. ratio is the chance of
// k over that of k − 1.
func (s *Stream) invert(chance float64, ratio func(k float64) float64) int64 {
	k := 0.0
	for u := s.Float(); u > chance; k++ {
		u -= chance
		if chance = float64(chance * ratio(k+1)); chance <= 0 {
			break
		}
	}
	return int64(k)
}

// hat is the envelope of the rejection method, with the papers' names for its shape.
type hat struct{ a, b, centre, squeeze, height float64 }

func (s *Stream) reject(h hat, largest float64, logChance func(k float64) float64) int64 {
	for {
		u, v := s.Float()-0.5, s.Float()
		edge := 0.5 - math.Abs(u)
		k := math.Floor(float64((2*h.a/edge+h.b)*u) + h.centre)
		if k < 0 || k > largest {
			continue
		}
		if edge >= 0.07 && v <= h.squeeze || exact.Log(v*h.height/(h.a/(edge*edge)+h.b)) <= logChance(k) {
			return int64(k)
		}
	}
}

// logFactorial is log k!, by Stirling's series after shifting k to where that has converged.
func logFactorial(k float64) float64 {
	x, shift := k+1, 1.0
	for ; x < 10; x++ {
		shift *= x
	}
	const logSqrt2Pi = 0.9189385332046728
	tail := (1.0/12 - (1.0/360-1/(1260*x*x))/(x*x)) / x
	return float64((x-0.5)*exact.Log(x)) - x + logSqrt2Pi + tail - exact.Log(shift)
}

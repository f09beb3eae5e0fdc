package random

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// checkLaw compares the share of draws at or below points across a law with its CDF.
func checkLaw(t *testing.T, law interface {
	CDF(float64) float64
	Mean() float64
	StdDev() float64
}, draw func(*Stream) float64,
) {
	t.Helper()
	const n = 40000
	draws := make([]float64, n)
	for i := range draws {
		s := Seed(7).With(uint64(i)).Stream()
		draws[i] = draw(&s)
	}
	for z := -3.0; z <= 3; z += 0.25 {
		x, below := law.Mean()+z*law.StdDev(), 0.0
		for _, d := range draws {
			if d <= x {
				below++
			}
		}
		want := law.CDF(x)
		if math.Abs(below/n-want) > 4.5*math.Sqrt(want*(1-want)/n) {
			t.Errorf("share at or below %v is %v, want %v", x, below/n, want)
		}
	}
}

func TestPoisson(t *testing.T) {
	for _, mean := range []float64{0.3, 9.9, 10, 250, 1e5} {
		t.Run(fmt.Sprint(mean), func(t *testing.T) {
			checkLaw(t, distuv.Poisson{Lambda: mean}, func(s *Stream) float64 { return float64(s.Poisson(mean)) })
		})
	}
}

func TestBinomial(t *testing.T) {
	for _, law := range []distuv.Binomial{
		{N: 1, P: 0.5}, {N: 64, P: 0.5}, {N: 700, P: 0.5}, {N: 5000, P: 0.5}, {N: 12, P: 0.3}, {N: 40, P: 0.26}, {N: 900, P: 0.97},
	} {
		t.Run(fmt.Sprint(law.N, law.P), func(t *testing.T) {
			checkLaw(t, law, func(s *Stream) float64 { return float64(s.Binomial(int64(law.N), law.P)) })
		})
	}
}

func TestHugeCountsAreNormal(t *testing.T) {
	checkLaw(t, distuv.Normal{Mu: 4e9, Sigma: math.Sqrt(4e9)}, func(s *Stream) float64 { return float64(s.Poisson(4e9)) })
	checkLaw(t, distuv.Normal{Mu: 2e9, Sigma: math.Sqrt(1e9)}, func(s *Stream) float64 { return float64(s.Binomial(4e9, 0.5)) })
}

func TestSureCounts(t *testing.T) {
	s := Seed(1).Stream()
	got := [...]int64{s.Poisson(0), s.Binomial(0, 0.3), s.Binomial(9, 0), s.Binomial(9, 1)}
	if want := [...]int64{0, 0, 0, 9}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestContinuousLaws(t *testing.T) {
	checkLaw(t, distuv.UnitNormal, (*Stream).Normal)
	checkLaw(t, distuv.Uniform{Min: -2, Max: 5}, func(s *Stream) float64 { return s.Range(-2, 5) })
}

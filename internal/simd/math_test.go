package simd

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

func TestElementaryFunctions(t *testing.T) {
	for _, c := range []struct {
		name          string
		got           func(float32) float32
		want          func(float64) float64
		lo, hi, floor float64 // results below floor are held to an absolute error
	}{
		{"exp2", exp2, math.Exp2, -100, 100, 0},
		{"log2", log2, math.Log2, 1e-3, 40, 0.1},
		{"sinTurns", sinTurns, func(x float64) float64 { return math.Sin(2 * math.Pi * x) }, -2, 2, 1},
		{"normalQuantile", normalQuantile, distuv.UnitNormal.Quantile, 1e-6, 1 - 1e-6, 1},
	} {
		for i := range 20001 {
			x := float32(c.lo + (c.hi-c.lo)*float64(i)/20000)
			if got, want := float64(c.got(x)), c.want(float64(x)); !(math.Abs(got-want) < 5e-7*max(math.Abs(want), c.floor)) {
				t.Fatalf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
		}
	}
}

func TestNearNormalIsNearlyNormal(t *testing.T) {
	draws := make([]float64, 200000)
	for i := range draws {
		draws[i] = float64(nearNormal(hash(uint32(i))))
	}
	slices.Sort(draws)
	for x := -4.0; x <= 4; x += 0.1 {
		if got, want := stat.CDF(x, stat.Empirical, draws, nil), distuv.UnitNormal.CDF(x); math.Abs(got-want) > 0.004 {
			t.Errorf("%v of the draws are below %.1f, want %v", got, x, want)
		}
	}
	if sd, most := stat.StdDev(draws, nil), nearNormal(math.MaxUint32); math.Abs(sd-1) > 0.005 || most > 4 {
		t.Errorf("σ is %v and the largest draw %v", sd, most)
	}
}

func TestDrawsOfOneSeedAreUncorrelated(t *testing.T) {
	const n = 50000
	var columns [forPlanes][]float64
	for purpose := range columns {
		for seed := range uint32(n) {
			columns[purpose] = append(columns[purpose], float64(uniform(seed, uint32(purpose))))
		}
		for other := range purpose {
			if r := stat.Correlation(columns[purpose], columns[other], nil); math.Abs(r) > 4/math.Sqrt(n) {
				t.Errorf("purposes %d and %d have the correlation %v", purpose, other, r)
			}
		}
	}
}

func TestShortBufferPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a slice with no room for a whole vector was accepted")
		}
	}()
	Exp2(make([]float32, 3))
}

func TestUnknownBackEnd(t *testing.T) {
	t.Log("back ends:", Available())
	if was := Name(); Use("sse9") == nil || Name() != was {
		t.Error("an unknown back end was accepted")
	}
}

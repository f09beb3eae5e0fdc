package grading

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
)

// Unevenness is how a group's density differs over its region: the shares of the ground on which it is
// so many times its mean. What the shares leave of 1 is bare.
type Unevenness []Level

// Level is a share of the ground, and the factor on the mean density there.
type Level struct{ Share, Factor float64 }

// Even is the same density everywhere.
func Even() Unevenness { return Unevenness{{1, 1}} }

// Tally sorts levels into a few classes, and gives each the mean of its factors.
type Tally struct{ shares, rocks [128]float64 }

// Add counts a share of the ground that has a factor.
func (t *Tally) Add(share, factor float64) {
	if factor > 0 {
		fraction, exponent := math.Frexp(factor)
		class := min(max(len(t.shares)/2+4*exponent+int(8*fraction), 0), len(t.shares)-1)
		t.shares[class] += share
		t.rocks[class] += float64(share * factor)
	}
}

// Unevenness gives the classes, scaled to a mean factor of 1.
func (t *Tally) Unevenness() (u Unevenness) {
	mean := 0.0
	for _, rocks := range t.rocks {
		mean += rocks
	}
	for class, share := range t.shares {
		if share > 0 {
			u = append(u, Level{share, t.rocks[class] / share / mean})
		}
	}
	if u == nil {
		return Even()
	}
	return u
}

// Times is the unevenness from two independent causes.
func (u Unevenness) Times(other Unevenness) Unevenness {
	var t Tally
	for _, a := range u {
		for _, b := range other {
			t.Add(float64(a.Share*b.Share), a.Factor*b.Factor)
		}
	}
	return t.Unevenness()
}

// Patchy is a lognormal factor whose logarithm has a standard deviation.
func Patchy(spread float64) Unevenness {
	const step, furthest = 0.125, 5
	var t Tally
	for z := float64(-furthest); z <= furthest; z += step {
		t.Add(float64(step/math.Sqrt2/math.SqrtPi*exact.Exp(-z*z/2)), exact.Exp(float64(spread*(z-float64(spread/2)))))
	}
	return t.Unevenness()
}

// Clustered is the factor of a Thomas process, with so many clusters to the square metre and a σ.
func Clustered(density, scale float64) Unevenness {
	// A cluster at the distance r adds exp(−r²/2σ²)/near to the factor. Taken from the nearest outward,
	// the values of near·r²/2σ² are a Poisson process of rate 1.
	const points, furthest, many = 2048, 8, 10
	near := float64(2 * math.Pi * density * scale * scale)
	if near > many {
		return Patchy(math.Sqrt(exact.Log1p(1 / (2 * near))))
	}
	var t Tally
	draws, reached := random.Seed(0).Stream(), -exact.Expm1(-furthest*near)
	for i := range points {
		factor := 0.0
		for at := -exact.Log1p(-reached * (float64(i) + 0.5) / points); at < furthest*near; at -= exact.Log(draws.Float()) {
			factor += exact.Exp(-at/near) / near
		}
		t.Add(reached/points, factor)
	}
	return t.Unevenness()
}

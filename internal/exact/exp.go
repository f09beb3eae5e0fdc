// Package exact has the elementary functions, with the same bits on every machine. Those of package
// math use assembly or fused multiply-adds on some architectures and not on others. These are good
// to about 1e-15, and use only operations that IEEE 754 rounds one way.
package exact

import "math"

// ln 2 in two parts, the first short enough that its products with exponents are exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// polynomial evaluates c[0] + c[1]·x + c[2]·x² + … by Horner's rule.
func polynomial(x float64, c []float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = float64(sum*x) + c[i]
	}
	return sum
}

// expSeries is the Taylor series of (eˣ − 1)/x.
var expSeries = []float64{
	1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320, 1.0 / 362880,
	1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800,
}

// Exp is eˣ.
func Exp(x float64) float64 {
	x = max(-750, min(x, 710)) // past these the result is 0 or +Inf
	k := math.RoundToEven(x * math.Log2E)
	return math.Ldexp(1+Expm1(x-float64(k*ln2High)-float64(k*ln2Low)), int(k))
}

// Expm1 is eˣ − 1, accurate also near 0.
func Expm1(x float64) float64 {
	if math.Abs(x) > 0.35 {
		return Exp(x) - 1
	}
	return float64(x * polynomial(x, expSeries))
}

// atanhSeries is the Taylor series of atanh(s)/s in s².
var atanhSeries = []float64{
	1, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21,
}

// Log is the natural logarithm.
func Log(x float64) float64 {
	if !(x > 0 && x <= math.MaxFloat64) {
		return math.Log(x) // an infinity or NaN
	}
	m, e := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, e = m+m, e-1
	}
	s, k := (m-1)/(m+1), float64(e)
	return float64(k*ln2High) + (float64((s+s)*polynomial(s*s, atanhSeries)) + float64(k*ln2Low))
}

// Log1p is log(1 + x), accurate also near 0.
func Log1p(x float64) float64 {
	sum := 1 + x
	if sum == 1 {
		return x
	}
	return float64(Log(sum) * (x / (sum - 1))) // the quotient undoes the sum's rounding
}

// Pow is xʸ, for x ≥ 0.
func Pow(x, y float64) float64 {
	if y == 0 {
		return 1
	}
	return Exp(float64(y * Log(x)))
}

// Cbrt is the cube root.
func Cbrt(x float64) float64 { return math.Copysign(Pow(math.Abs(x), 1.0/3), x) }

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	e := Expm1(float64(-2 * math.Abs(x)))
	return math.Copysign(e/(e+2), x)
}

// Hypot is √(x² + y²), for values whose squares do not overflow.
func Hypot(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }

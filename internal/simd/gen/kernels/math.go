package kernels

// Elementary functions, good to a few units in the last place of a float32.

const (
	signBit = 1 << 31
	ln2     = 0.6931471805599453
	log2E   = 1 / ln2
	twoPi   = 6.283185307179586
)

func abs(x float32) float32 { return fromBits(bits(x) &^ signBit) }

// timesSignOf negates x if y is negative.
func timesSignOf(x, y float32) float32 { return fromBits(bits(x) ^ bits(y)&signBit) }

func clamp(x, lo, hi float32) float32 { return min(max(x, lo), hi) }

func smoothstep(t float32) float32 { return t * t * (3 - (t + t)) }

// exp2 is 2ˣ, kept within the normal numbers.
func exp2(x float32) float32 {
	limited := clamp(x, -125, 127)
	whole := round(limited)
	f := (limited - whole) * ln2
	square := f * f
	series := (1 + f) + square*((1.0/2+f*(1.0/6))+square*((1.0/24+f*(1.0/120))+square*(1.0/720)))
	return fromBits(bits(series) + uint32(int32(whole))<<23)
}

// Exp2 raises 2 to each power, giving 0 where the result would not be a normal number.
func Exp2(x []float32) {
	for i := range lanes(len(x)) {
		x[i] = choose(x[i] < -125, 0, exp2(x[i]))
	}
}

// log2 takes a positive x. It gives about −127 for 0.
func log2(x float32) float32 {
	const halfSqrt2 = 0x3f3504f3
	exponent := int32(bits(x)-halfSqrt2) >> 23
	mantissa := fromBits(bits(x) - uint32(exponent)<<23)
	s := (mantissa - 1) / (mantissa + 1)
	square := s * s
	return float32(exponent) + s*(2*log2E+square*(2*log2E/3+square*(2*log2E/5+square*(2*log2E/7))))
}

// pow takes x ≥ 0.
func pow(x, y float32) float32 { return exp2(y * log2(x)) }

// sinTurns is the sine of an angle given in whole turns.
func sinTurns(turns float32) float32 {
	t := turns - round(turns)
	x := timesSignOf(min(abs(t), 0.5-abs(t)), t) * twoPi
	square := x * x
	return x + x*square*(-1.0/6+square*(1.0/120+square*(-1.0/5040+square*(1.0/362880-square*(1.0/40600000)))))
}

func sincosTurns(turns float32) (sin, cos float32) { return sinTurns(turns), sinTurns(turns + 0.25) }

// normalQuantile is the inverse of the standard normal distribution, for p between 2⁻²⁵ and its
// complement. The polynomials are those of Giles (2012), "Approximating the erfinv function".
func normalQuantile(p float32) float32 {
	w := -ln2 * log2(4*p*(1-p))
	c := w - 2.5
	ratio := 1.50140941 + c*(0.246640727+c*(-0.00417768164+c*(-0.00125372503+c*(0.00021858087+
		c*(-4.39150654e-06+c*(-3.5233877e-06+c*(3.43273939e-07+c*2.81022636e-08)))))))
	if w >= 5 {
		t := sqrt(w) - 3
		ratio = 2.83297682 + t*(1.00167406+t*(0.00943887047+t*(-0.0076224613+t*(0.00573950773+
			t*(-0.00367342844+t*(0.00134934322+t*(0.000100950558-t*0.000200214257)))))))
	}
	return 1.4142135623730951 * ratio * (2*p - 1)
}

// hash is Wellons's "lowbias32" mixer, a bijection.
func hash(x uint32) uint32 {
	a := (x ^ x>>16) * 0x7feb352d
	b := (a ^ a>>15) * 0x846ca68b
	return b ^ b>>16
}

// uniform is the random number in the open interval (0, 1) that a seed has for a purpose.
func uniform(seed, purpose uint32) float32 {
	return float32(int32(hash(seed+purpose*0x9e3779b9)>>8|1)) * (1.0 / (1 << 24))
}

// nearNormal turns a hash into a draw with unit variance, whose distribution is within 0.001 of the
// normal one and ends at 3.91. It sums the four bytes and stretches their tails, which is far
// quicker than normalQuantile.
func nearNormal(word uint32) float32 {
	pairs := word&0x00ff00ff + word>>8&0x00ff00ff
	x := float32(int32(pairs&0xffff+pairs>>16)-510) * (1 / 147.80054)
	return x * (0.960713 + 0.0144107*(x*x))
}

// Range is an interval to draw from.
type Range struct{ Min, Max float32 }

func (r Range) at(u float32) float32 { return r.Min + (r.Max-r.Min)*u }

// quantise rounds to a whole number of steps per unit.
func quantise(x, steps float32) float32 { return round(x*steps) / steps }

package exact

import "math"

// The Taylor series of sin(x)/x and cos(x), in x².
var (
	sinSeries = []float64{
		1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000,
	}
	cosSeries = []float64{
		1, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200,
		1.0 / 20922789888000,
	}
)

// SincosDeg is the sine and cosine of an angle in degrees. Right angles give exactly 0 and ±1.
func SincosDeg(degrees float64) (sin, cos float64) {
	quarters := math.RoundToEven(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))
	sin, cos = float64(x*polynomial(x*x, sinSeries)), polynomial(x*x, cosSeries)
	switch int64(quarters) & 3 {
	case 1:
		return cos, 0 - sin
	case 2:
		return 0 - sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Sincos is the sine and cosine of an angle in radians.
func Sincos(x float64) (sin, cos float64) { return SincosDeg(float64(x * (180 / math.Pi))) }

package fit

import "math"

// utmZone is a zone of the Universal Transverse Mercator grid on WGS 84.
type utmZone struct {
	number int
	south  bool
}

func utmZoneAt(longitude, latitude float64) utmZone {
	return utmZone{int(math.Mod(longitude+540, 360)/6) + 1, latitude < 0}
}

func (z utmZone) epsg() int {
	if z.south {
		return 32700 + z.number
	}
	return 32600 + z.number
}

// project uses Krüger's series to the third order, which is good to a millimetre within 3,000 km of the
// zone's meridian. It reports false for a place that is much further, or on no globe.
func (z utmZone) project(longitude, latitude float64) (x, y float64, ok bool) {
	const (
		flattening = 1 / 298.257223563
		n          = flattening / (2 - flattening)
		radius     = 0.9996 * 6378137 / (1 + n) * (1 + n*n/4 + n*n*n*n/64)
		radians    = math.Pi / 180
	)
	east := math.Remainder(longitude-float64(6*z.number-183), 360)
	if math.Abs(east) > 45 || math.Abs(latitude) >= 90 {
		return 0, 0, false
	}
	eccentricity, sin := 2*math.Sqrt(n)/(1+n), math.Sin(latitude*radians)
	t := math.Sinh(math.Atanh(sin) - eccentricity*math.Atanh(eccentricity*sin))
	xi, eta := math.Atan2(t, math.Cos(east*radians)), math.Atanh(math.Sin(east*radians)/math.Hypot(1, t))
	x, y = eta, xi
	for i, a := range [...]float64{n/2 - 2*n*n/3 + 5*n*n*n/16, 13*n*n/48 - 3*n*n*n/5, 61 * n * n * n / 240} {
		k := float64(2 * (i + 1))
		sin, cos := math.Sincos(k * xi)
		x, y = x+a*cos*math.Sinh(k*eta), y+a*sin*math.Cosh(k*eta)
	}
	if x, y = 500e3+radius*x, radius*y; z.south {
		y += 10000e3
	}
	return x, y, true
}

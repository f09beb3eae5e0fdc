package crs

// The formulas are from Snyder (1987), Map Projections: A Working Manual, USGS Professional Paper 1395.

import (
	"cmp"
	"math"

	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/exact"
)

// Distortion says how a system's coordinates relate to lengths on the ground.
type Distortion uint8

const (
	// Negligible is that of a grid made for surveying, such as a UTM zone or a state plane.
	Negligible Distortion = iota
	// AlongAxes can be undone near a point by one scale for x and one for y.
	AlongAxes
	// Oblique is a stretch in some other direction, which such scales cannot undo.
	Oblique
)

// Distortion classifies the system.
func (s *System) Distortion() Distortion {
	const surveyScale = 0.005 // how far from 1 the scale is in the middle of a survey grid, at most
	c, middle := s.Conversion, 0.0
	switch family := s.family(); {
	case s.Geographic:
		return AlongAxes
	case family == otherSurveyGrid:
		return Negligible
	case family == transverseMercator || family == obliqueStereographic:
		middle = cmp.Or(c.Scale, 1)
	case family == conformalConic:
		first, second := s.conicParallels()
		cone, shape := s.cone(), s.shape()
		middle = cone.scale(shape, shape.isometric(math.Abs(first+second)/2))
	case family >= albers:
		return Oblique
	}
	if math.Abs(middle-1) <= surveyScale {
		return Negligible
	}
	return AlongAxes
}

// Ground gives the length on the ground, in metres, of one unit of x and of y at a point. Where the
// distortion is [Oblique], it gives the length of a unit in the direction that is most distorted. The
// lengths are NaN for a projection whose scale is not known.
func (s *System) Ground(x, y float64) (alongX, alongY float64) {
	switch {
	case s.Geographic:
		alongX, alongY = s.shape().perRadian(exact.SincosDeg(y * s.Unit))
		return alongX * (math.Pi / 180) * s.Unit, alongY * (math.Pi / 180) * s.Unit
	case s.Distortion() == Negligible:
		return s.Unit, s.Unit
	}
	alongX, alongY = s.groundPerMetre(float64(x*s.Unit)-s.Conversion.FalseEasting, float64(y*s.Unit)-s.Conversion.FalseNorthing)
	return alongX * s.Unit, alongY * s.Unit
}

// groundPerMetre is Ground for a point that is given in metres from the projection's origin.
func (s *System) groundPerMetre(x, y float64) (alongX, alongY float64) {
	c, e := s.Conversion, s.shape()
	k0, fromOrigin := cmp.Or(c.Scale, 1), exact.Hypot(x, y)/e.Radius
	squared := float64(fromOrigin * fromOrigin)
	scale := math.NaN() // of the map, for the families that have one number
	switch s.family() {
	case webMercator: // the sphere's formulas on the ellipsoid's latitudes
		sin := exact.Tanh(y / e.Radius)
		cos := math.Sqrt(1 - float64(sin*sin))
		alongX, alongY = e.perRadian(sin, cos)
		return alongX * (1 / e.Radius), alongY * (cos / e.Radius)
	case equirectangular: // likewise, as PROJ has it
		_, cos := exact.SincosDeg(c.Parallel1)
		alongX, alongY = e.perRadian(exact.SincosDeg(c.Latitude + float64(y/e.Radius*(180/math.Pi))))
		return alongX / (e.Radius * cos), alongY / e.Radius
	case cylindricalEqualArea:
		k0 = float64(k0 * e.parallel(exact.SincosDeg(c.Parallel1)))
		sin := e.sinOfAuthalic(2 * k0 * y / e.Radius)
		alongX = e.parallel(sin, math.Sqrt(1-float64(sin*sin))) / k0
		return alongX, 1 / alongX
	case mercator:
		k0 *= e.parallel(exact.SincosDeg(cmp.Or(c.Parallel1, c.Latitude)))
		scale = k0 / e.parallel(e.latitude(y/(k0*e.Radius)))
	case conformalConic, polarStereographic:
		cone := s.cone()
		const nearest = 1e-9 // to the apex, where the scale is 0/0
		radius := max(exact.Hypot(x, cone.toOrigin-float64(cone.hemisphere*y))/e.Radius, nearest)
		scale = cone.scale(e, exact.Log(cone.toEquator/radius)/cone.n)
	case transverseMercator:
		scale = k0 * cosh(x/(k0*e.Radius))
	case obliqueStereographic:
		scale = k0 + squared/(4*k0)
	case albers:
		scale = s.albersScale(x/e.Radius, y/e.Radius)
	case azimuthalEqualArea:
		scale = 1 / math.Sqrt(1-float64(squared/4))
	case azimuthalEquidistant:
		scale = 1 + squared/6
	case perspectiveAzimuthal:
		scale = 1 + squared
	case sinusoidal: // a shear of λ·sin φ, half of which is a stretch along a diagonal
		sin, cos := exact.Sincos(y / e.Radius)
		scale = 1 + math.Abs(x/e.Radius*sin/cos/2)
	}
	return 1 / scale, 1 / scale
}

// albersScale is the scale along the parallels on a sphere of radius 1.
func (s *System) albersScale(x, y float64) float64 {
	sin0, _ := exact.SincosDeg(s.Conversion.Latitude)
	sin1, cos1 := exact.SincosDeg(s.Conversion.Parallel1)
	sin2, _ := exact.SincosDeg(s.Conversion.Parallel2)
	n := float64((sin1 + sin2) / 2)
	c := float64(cos1*cos1) + float64(2*n*sin1)
	radius := math.Abs(n) * exact.Hypot(x, math.Sqrt(c-float64(2*n*sin0))/n-y)
	sin := (c - float64(radius*radius)) / (2 * n)
	return radius / math.Sqrt(1-float64(sin*sin))
}

// cone is a conformal conic projection, mirrored into the north. The polar stereographic is the flat one.
type cone struct {
	n          float64 // turns of the map in one turn of longitude
	toEquator  float64 // from the apex, in radii of the ellipsoid
	toOrigin   float64 // from the apex, in metres
	hemisphere float64 // 1 or −1
}

func (s *System) conicParallels() (first, second float64) {
	c := s.Conversion
	if c.Parallel2 == 0 && (c.Scale != 0 || c.Parallel1 == 0) {
		first = cmp.Or(c.Parallel1, c.Latitude)
		return first, first
	}
	return c.Parallel1, c.Parallel2
}

// polarParallel is where a polar stereographic map has its stated scale. GDAL calls it the origin.
func (s *System) polarParallel() float64 {
	return cmp.Or(s.Conversion.Parallel1, s.Conversion.Latitude)
}

func (s *System) cone() cone {
	const pole = 89.9999 // stands in for 90°, where the formulas are 0·∞
	e := s.shape()
	first, second := s.conicParallels()
	c := cone{n: 1, hemisphere: math.Copysign(1, first+second)}
	first, second = min(c.hemisphere*first, pole), min(c.hemisphere*second, pole)
	origin := min(c.hemisphere*s.Conversion.Latitude, pole)
	switch {
	case s.family() == polarStereographic:
		first, origin = min(math.Abs(s.polarParallel()), pole), pole
	case first == second:
		c.n, _ = exact.SincosDeg(first)
	default:
		c.n = exact.Log(e.parallel(exact.SincosDeg(first))/e.parallel(exact.SincosDeg(second))) / (e.isometric(second) - e.isometric(first))
	}
	c.toEquator = cmp.Or(s.Conversion.Scale, 1) * e.parallel(exact.SincosDeg(first)) / c.n * exact.Exp(c.n*e.isometric(first))
	if origin < pole {
		c.toOrigin = float64(e.Radius * c.toEquator * exact.Exp(-c.n*e.isometric(origin)))
	}
	return c
}

func (c cone) scale(e shape, isometric float64) float64 {
	return c.n * c.toEquator * exact.Exp(-c.n*isometric) / e.parallel(e.latitude(isometric))
}

// wgs84 is the ellipsoid of a system that states none.
var wgs84 = epsg.Ellipsoid{Radius: 6378137, Flattening: 1 / 298.257223563}

// OnEarth reports whether the system's ellipsoid is one of the Earth's.
func (s *System) OnEarth() bool { return math.Abs(s.Shape().Radius/wgs84.Radius-1) < 0.005 }

// Shape is the ellipsoid that lengths are measured on.
func (s *System) Shape() epsg.Ellipsoid {
	e := s.Ellipsoid
	// However a file rounds WGS 84's flattening, or if it has GRS 80's, the lengths have the same bits.
	if e.Radius == 0 || s.family() == webMercator || e.Radius == wgs84.Radius && math.Abs(e.Flattening-wgs84.Flattening) < 1e-9 {
		return wgs84
	}
	return e
}

// shape is an ellipsoid with its squared eccentricity.
type shape struct{ Radius, e2 float64 }

func (s *System) shape() shape {
	e := s.Shape()
	return shape{e.Radius, float64(e.Flattening * (2 - e.Flattening))}
}

// perRadian gives the metres in a radian of longitude and of latitude, at a latitude.
func (e shape) perRadian(sin, cos float64) (east, north float64) {
	w := 1 - float64(e.e2*sin*sin)
	primeVertical := e.Radius / math.Sqrt(w)
	return primeVertical * cos, primeVertical * (1 - e.e2) / w
}

// parallel is the radius of the parallel at a latitude, in radii of the equator.
func (e shape) parallel(sin, cos float64) float64 { return cos / math.Sqrt(1-float64(e.e2*sin*sin)) }

// isometric is the isometric latitude: the y of a Mercator map whose equator has radius 1.
func (e shape) isometric(degrees float64) float64 {
	sin, cos := exact.SincosDeg(degrees)
	return exact.Log((1+sin)/cos) - float64(e.e2*e.atanhOverE(sin))
}

// refinements is enough for the iterations below, each round of which gains two digits.
const refinements = 8

// latitude is the inverse of isometric.
func (e shape) latitude(isometric float64) (sin, cos float64) {
	onSphere := isometric
	for range refinements {
		onSphere = float64(isometric) + float64(e.e2*e.atanhOverE(exact.Tanh(onSphere)))
	}
	return exact.Tanh(onSphere), 1 / cosh(onSphere)
}

// sinOfAuthalic gives the sine of the latitude at which Snyder's q has a value.
func (e shape) sinOfAuthalic(q float64) float64 {
	sin := float64(q / 2)
	for range refinements {
		w := 1 - float64(e.e2*sin*sin)
		sin += float64(w * w / 2 * (q/(1-e.e2) - sin/w - e.atanhOverE(sin)))
	}
	return sin
}

// atanhOverE is atanh(e·x)/e, for the eccentricity e.
func (e shape) atanhOverE(x float64) float64 {
	if e.e2 <= 0 {
		return x
	}
	eccentricity := math.Sqrt(e.e2)
	ex := float64(eccentricity * x)
	return exact.Log((1+ex)/(1-ex)) / (2 * eccentricity)
}

func cosh(x float64) float64 { return (exact.Exp(x) + exact.Exp(-x)) / 2 }

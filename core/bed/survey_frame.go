package bed

import (
	"cmp"
	"fmt"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
)

// newFrame measures metres from the south-west corner of a file that is in any other unit.
func newFrame(g raster.Grid, unit raster.Unit) (raster.Transform, error) {
	box := core.GroundOf(g, g.Cells())
	_, middle := box.Centre()
	switch {
	case unit == raster.Metre:
		return raster.Identity(), nil
	case unit == raster.OtherUnit:
		return raster.Transform{}, &raster.UnsupportedError{What: "coordinates in this file's unit", Command: warp("EPSG:UTM_CODE")}
	case unit == raster.Degree && (max(-box.YMin, box.YMax) > 91 || math.Abs(middle) >= 90):
		return raster.Transform{}, input.Errorf("its CRS is in degrees, but its y runs from %g to %g: correct the CRS, or put longitude before latitude", box.YMin, box.YMax)
	case unit == raster.WebMercator && math.Abs(middle) > 4*equatorialRadius:
		return raster.Transform{}, input.Errorf("its CRS is Web Mercator, but y = %g is off that map: correct the CRS", middle)
	}
	east, north := metresPer(unit, middle)
	return raster.Transform{X: box.XMin, Y: box.YMin, XPerMetre: 1 / east, YPerMetre: 1 / north}, nil
}

func warp(crs string) string {
	return "gdalwarp -t_srs " + crs + " -r bilinear -ot Float32 -dstnodata nan -co TILED=YES %[1]s %[2]s"
}

// The WGS 84 ellipsoid.
const (
	equatorialRadius    = 6378137
	flattening          = 1 / 298.257223563
	eccentricitySquared = flattening * (2 - flattening)
)

// metresPer gives the ground length of one unit of x and of y, at some y.
func metresPer(unit raster.Unit, y float64) (east, north float64) {
	if length := unit.Metres(); length > 0 {
		return length, length
	}
	sin, cos := exact.SincosDeg(y)
	longitude, latitude := math.Pi/180, math.Pi/180 // radians per unit
	if unit == raster.WebMercator {
		sin = exact.Tanh(y / equatorialRadius)
		cos = math.Sqrt(1 - float64(sin*sin))
		longitude, latitude = 1.0/equatorialRadius, cos/equatorialRadius
	}
	w := 1 - float64(eccentricitySquared*sin*sin)
	primeVertical := equatorialRadius / math.Sqrt(w)
	meridian := primeVertical * (1 - eccentricitySquared) / w
	return primeVertical * cos * longitude, meridian * latitude
}

// checkScale refuses an extent over which one scale per axis, taken at the file's centre, will not do.
func (s *Survey) checkScale(extent core.Box) error {
	const tolerance = 0.005
	low, high := [2]float64{1, 1}, [2]float64{1, 1}
	for _, y := range []float64{extent.YMin, extent.YMax} {
		east, north := metresPer(s.CRS.Unit, s.ToCRS.Y+float64(y*s.ToCRS.YPerMetre))
		for axis, ratio := range [2]float64{east * s.ToCRS.XPerMetre, north * s.ToCRS.YPerMetre} {
			low[axis], high[axis] = min(low[axis], ratio), max(high[axis], ratio)
		}
	}
	spread := max(high[0]-low[0], high[1]-low[1])
	if spread <= tolerance {
		return nil
	}
	return blame(s.file.Name(), &raster.UnsupportedError{
		What:    fmt.Sprintf("%v whose length on the ground varies by over 0.5%% (here %.2g%%)", s.CRS.Unit, 100*spread),
		Command: warp(s.utmZone(extent)),
	})
}

// utmZone names the CRS in metres that suits the centre of a box.
func (s *Survey) utmZone(box core.Box) string {
	x, y := box.Centre()
	centre := s.ToCRS.Grid(raster.Grid{X: x, Y: y})
	if s.CRS.Unit == raster.WebMercator {
		centre.X = float64(centre.X * (180 / (math.Pi * equatorialRadius)))
	}
	code := 32601 + int(math.Mod(centre.X+540, 360)/6)
	if centre.Y < 0 {
		code += 100
	}
	return raster.CRS{EPSG: code}.String()
}

// labelled gives a file's CRS, taking the scene's for a file that has no code of its own.
func labelled(header raster.Header, label string) (raster.CRS, error) {
	given, err := raster.ParseCRS(label)
	own := header.CRS
	defined := own.Defined()
	switch {
	case err != nil:
		return own, err
	case !defined && label == "" && looksLikeDegrees(header.Grid):
		return own, input.Errorf("it names no CRS, and its coordinates look like degrees: add `crs: EPSG:4326` to the scene, or a CRS in metres if they are metres")
	case label == "" || given.EPSG == own.EPSG:
		return own, nil
	case own.EPSG != 0 || defined && own.Unit != given.Unit:
		return own, &raster.UnsupportedError{
			What:    fmt.Sprintf("a file in %s as if it were in the scene's crs, %v (a scene without crs takes the file's)", cmp.Or(own.String(), own.Unit.String()), given),
			Command: warp(given.String()),
		}
	}
	return given, nil
}

// looksLikeDegrees is true of cells under 5 mm that lie away from the origin and within the globe.
func looksLikeDegrees(g raster.Grid) bool {
	box := core.GroundOf(g, g.Cells())
	x, y := box.Centre()
	return math.Abs(g.ColX)+math.Abs(g.ColY) < 0.005 && math.Abs(x) <= 360 && math.Abs(y) <= 90 &&
		max(math.Abs(x), math.Abs(y)) > max(1, box.Width(), box.Height())
}

// heightScale is the factor from a file's values to metres upward.
func heightScale(spec scene.Bed, stated raster.HeightUnit, across raster.Unit) (float64, error) {
	scale := cmp.Or(spec.ZScale, stated.Unit.Metres())
	if scale == 0 {
		return 0, input.Errorf("its heights are in an unknown unit: set the bed's z_scale to that unit's length in metres")
	}
	if spec.ZScale == 0 && !stated.Stated && (across == raster.Foot || across == raster.SurveyFoot) {
		return 0, input.Errorf("its coordinates are in %v, and it does not say what its heights are in: set the bed's z_scale to %.10g if they are too, or to 1 for metres", across, across.Metres())
	}
	if spec.PositiveDown {
		return -scale, nil
	}
	return scale, nil
}

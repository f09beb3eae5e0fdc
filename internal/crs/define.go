package crs

// Open Geospatial Consortium (2001), "Coordinate Transformation Services", section 7, with GDAL's names for the methods.

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/clast-rocks/clast/internal/geo"
)

// More GeoTIFF keys, which only a definition needs.
const (
	keyPrimeMeridian = 2061 // its longitude
	keyAzimuth       = 3094
	keyGridAngle     = 3096
)

// Define gives the horizontal part of a CRS for a file that has no GeoTIFF keys: its EPSG code if that tells all, and
// else well-known text. Both are zero if it is not defined, or if its keys name a projection that is not known.
func Define(c geo.CRS) (code int, wkt string) {
	if c.EPSG != 0 && !HasDatumShift(c) {
		return c.EPSG, ""
	}
	if c.GeoKeys == nil {
		return 0, c.WKT
	}
	s, k := FromKeys(c.GeoKeys), keySetOf(c.GeoKeys)
	switch method := k.wktMethod(&s); {
	case s.Geographic:
		return 0, k.geographicWKT(&s, s.Unit)
	case s.CRS.Unit == geo.WebMercator:
		return 3857, ""
	case method.name != "":
		return 0, fmt.Sprintf(`PROJCS["unknown",%s,%s,UNIT["unknown",%s]]`, k.geographicWKT(&s, 1), k.projectionWKT(&s, method), decimal(s.Unit))
	}
	return c.EPSG, ""
}

func decimal(v float64) string { return fmt.Sprintf("%.15g", v) }

func (k keySet) geographicWKT(s *System, degrees float64) string {
	e, inverse := cmp.Or(s.Ellipsoid, wgs84), 0.0
	if e.Flattening != 0 {
		inverse = 1 / e.Flattening
	}
	var shift string
	if values := k[keyToWGS84].Doubles; len(values) > 0 {
		shift = ",TOWGS84[" + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ",") + "]"
	}
	return fmt.Sprintf(`GEOGCS["unknown",DATUM["%s",SPHEROID["unknown",%s,%s]%s],PRIMEM["unknown",%s],UNIT["unknown",%s]]`,
		cmp.Or(datumNames[k.code(keyGeodeticCRS)], "unknown"), decimal(e.Radius), decimal(inverse), shift,
		decimal(k.number(keyPrimeMeridian)), decimal(degrees*math.Pi/180))
}

// datumNames has the usual datums, by the code of their geographic CRS. PROJ knows a datum by its name. It shifts nothing
// between an unknown one and any other, so a layer on one of the rest still lies on the rasters of the same run.
var datumNames = map[int]string{
	4326: "World Geodetic System 1984", 4269: "North American Datum 1983", 4267: "North American Datum 1927",
	6318: "NAD83 (National Spatial Reference System 2011)", 4617: "NAD83 Canadian Spatial Reference System",
	4258: "European Terrestrial Reference System 1989", 4230: "European Datum 1950",
	4283: "Geocentric Datum of Australia 1994", 7844: "Geocentric Datum of Australia 2020", 4167: "New Zealand Geodetic Datum 2000",
}

// wktMethod is a projection's name, and those of its parameters besides the false easting and northing.
type wktMethod struct{ name, parameters string }

const (
	fromOrigin   = "latitude_of_origin central_meridian "
	fromCentre   = "latitude_of_center longitude_of_center "
	twoParallels = "standard_parallel_1 standard_parallel_2"
)

// wktMethods has the values of keyMethod, but for the world maps that no bed may have.
var wktMethods = map[uint16]wktMethod{
	1:    {"Transverse_Mercator", fromOrigin + "scale_factor"},
	3:    {"Hotine_Oblique_Mercator", fromCentre + "azimuth rectified_grid_angle scale_factor"},
	4:    {"Laborde_Oblique_Mercator", fromCentre + "azimuth scale_factor"},
	7:    {"Mercator_1SP", "central_meridian scale_factor"},
	8:    {"Lambert_Conformal_Conic_2SP", fromOrigin + twoParallels},
	9:    {"Lambert_Conformal_Conic_1SP", fromOrigin + "scale_factor"},
	10:   {"Lambert_Azimuthal_Equal_Area", fromCentre},
	11:   {"Albers_Conic_Equal_Area", fromCentre + twoParallels},
	12:   {"Azimuthal_Equidistant", fromCentre},
	13:   {"Equidistant_Conic", fromCentre + twoParallels},
	14:   {"Stereographic", fromOrigin + "scale_factor"},
	15:   {"Polar_Stereographic", fromOrigin + "scale_factor"},
	16:   {"Oblique_Stereographic", fromOrigin + "scale_factor"},
	17:   {"Equirectangular", fromOrigin + "standard_parallel_1"},
	18:   {"Cassini_Soldner", fromOrigin},
	19:   {"Gnomonic", fromOrigin},
	21:   {"Orthographic", fromOrigin},
	22:   {"Polyconic", fromOrigin},
	24:   {"Sinusoidal", "longitude_of_center"},
	26:   {"New_Zealand_Map_Grid", fromOrigin},
	27:   {"Transverse_Mercator_South_Orientated", fromOrigin + "scale_factor"},
	28:   {"Cylindrical_Equal_Area", "central_meridian standard_parallel_1"},
	9815: {"Hotine_Oblique_Mercator_Azimuth_Center", fromCentre + "azimuth rectified_grid_angle scale_factor"},
}

func (k keySet) wktMethod(s *System) wktMethod {
	method, hasParallel := k[keyMethod].Short, s.Conversion.Parallel1 != 0
	switch family := s.family(); { // keys may give a projection by its code alone, in another unit or on another datum
	case family == mercator && hasParallel:
		return wktMethod{"Mercator_2SP", "central_meridian standard_parallel_1"}
	case method != 0:
	case family == transverseMercator:
		method = 1
	case family == conformalConic && hasParallel:
		method = 8
	case family == conformalConic:
		method = 9
	}
	return wktMethods[method]
}

func (k keySet) projectionWKT(s *System, method wktMethod) string {
	// Package epsg has angles to eight digits, and most are whole seconds.
	angle := func(degrees float64) float64 {
		if seconds := math.Round(degrees * 3600); k[keyMethod].Short == 0 && math.Abs(seconds/3600-degrees) < 1e-5 {
			return seconds / 3600
		}
		return degrees
	}
	c := s.Conversion
	values := map[string]float64{
		"latitude_of_origin": angle(c.Latitude), "latitude_of_center": angle(c.Latitude),
		"central_meridian": angle(c.Longitude), "longitude_of_center": angle(c.Longitude),
		"standard_parallel_1": angle(c.Parallel1), "standard_parallel_2": angle(c.Parallel2), "scale_factor": cmp.Or(c.Scale, 1),
		"azimuth": k.number(keyAzimuth), "rectified_grid_angle": k.number(keyGridAngle),
		"false_easting": c.FalseEasting / s.Unit, "false_northing": c.FalseNorthing / s.Unit,
	}
	text := `PROJECTION["` + method.name + `"]`
	for name := range strings.FieldsSeq(method.parameters + " false_easting false_northing") {
		text += fmt.Sprintf(`,PARAMETER["%s",%s]`, name, decimal(values[name]))
	}
	return text
}

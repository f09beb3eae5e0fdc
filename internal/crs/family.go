package crs

import (
	"math"
	"regexp"
	"strings"
)

// family is a group of projection methods whose scale follows one formula.
type family uint8

const (
	otherSurveyGrid family = iota // a method that is only ever used where its scale is close to 1, or none
	transverseMercator
	mercator
	webMercator
	equirectangular
	cylindricalEqualArea
	conformalConic
	polarStereographic
	obliqueStereographic
	albers
	azimuthalEqualArea
	azimuthalEquidistant
	perspectiveAzimuthal
	sinusoidal
	worldMap // any other method
)

const webMercatorMethod = "Popular Visualisation Pseudo Mercator"

// methodNames has parts of the names that EPSG, GDAL and Esri give the methods. The first match counts.
var methodNames = []struct {
	family family
	parts  string
}{
	{webMercator, "pseudomercator auxiliarysphere"},
	{otherSurveyGrid, "obliquemercator hotine rectifiedskew laborde swiss cassini krovak polyconic newzealand colombia igac guam " +
		"tunisia bonne local nearconformal modifiedazimuthal equidistantconic polarstereographicvariantc"},
	{transverseMercator, "transversemercator gausskruger"},
	{mercator, "mercator"},
	{equirectangular, "equidistantcylindrical equirectangular platecarree simplecylindrical"},
	{cylindricalEqualArea, "cylindricalequalarea behrmann"},
	{conformalConic, "lambertconic lambertconformal"},
	{worldMap, "gall"},
	{polarStereographic, "polarstereographic northpole southpole"},
	{obliqueStereographic, "stereographic"},
	{albers, "albers"},
	{azimuthalEqualArea, "azimuthalequalarea"},
	{azimuthalEquidistant, "azimuthalequidistant"},
	{perspectiveAzimuthal, "orthographic gnomonic"},
	{sinusoidal, "sinusoidal"},
}

func (s *System) family() family {
	method := plainName(s.Conversion.Method)
	if method == "" {
		return otherSurveyGrid
	}
	for _, m := range methodNames {
		for part := range strings.FieldsSeq(m.parts) {
			switch {
			case !strings.Contains(method, part):
			case m.family == obliqueStereographic && math.Abs(s.Conversion.Latitude) == 90:
				return polarStereographic
			default:
				return m.family
			}
		}
	}
	return worldMap
}

// plainName is a name's letters and digits, in lower case.
func plainName(name string) string {
	return strings.Map(func(c rune) rune {
		if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' {
			return c
		}
		return -1
	}, strings.ToLower(name))
}

// namesWebMercator reports whether the description of a CRS has one of Web Mercator's many names. Most
// definitions give its method as the ordinary Mercator.
func namesWebMercator(text string) bool {
	return regexp.MustCompile(`(?i)(web|pseudo|google.maps.global).mercator|mercator.auxiliary.sphere|popular.visualisation`).MatchString(text)
}

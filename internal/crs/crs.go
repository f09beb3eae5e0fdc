// Package crs reads a coordinate reference system from an EPSG code, well-known text or GeoTIFF keys,
// and says how long its units are on the ground. It never reprojects.
package crs

import (
	"math"

	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/geo"
)

// System is what a CRS means. Its Unit is 0 if that is unknown, or if the CRS is not a map.
type System struct {
	// CRS is the definition, for labelling other files.
	CRS geo.CRS
	epsg.Horizontal
}

// Read interprets a CRS by its fullest form. The zero CRS is a flat map in metres.
func Read(c geo.CRS) System {
	s := FromCode(c.EPSG)
	if c.GeoKeys != nil {
		s = FromKeys(c.GeoKeys)
	} else if described, ok := FromWKT(c.WKT); ok {
		s = described
	}
	if c.Vertical != (geo.Vertical{}) {
		s.CRS.Vertical = c.Vertical
	}
	return s
}

// FromCode gives the system with an EPSG code, which may be a compound one. A code that is not known
// is taken for a map in metres.
func FromCode(code int) System {
	if code == 0 {
		return System{Horizontal: epsg.Horizontal{Unit: 1}}
	}
	if horizontal, vertical, ok := epsg.FindCompound(code); ok {
		s := FromCode(horizontal)
		s.CRS.Vertical = verticalFromCode(vertical)
		return s
	}
	s := System{CRS: geo.EPSG(code)}
	var known bool
	if s.Horizontal, known = epsg.FindHorizontal(code); !known && s.CRS.Unit == geo.Metre {
		s.Unit = 1
	}
	s.Unit = exactLength(s.Unit)
	if s.CRS.Unit == geo.WebMercator {
		s.Conversion.Method = webMercatorMethod
	}
	return s
}

func verticalFromCode(code int) geo.Vertical {
	if v, ok := epsg.FindVertical(code); ok {
		return geo.Vertical{EPSG: code, Datum: v.Datum, Metres: exactLength(v.Metres), Depths: v.Down}
	}
	return geo.Vertical{EPSG: code, Metres: 1} // heights over an ellipsoid
}

// unit gives the system's unit as package geo names it.
func (s *System) unit() geo.Unit {
	switch {
	case s.Geographic && s.Unit == 1:
		return geo.Degree
	case s.Geographic:
		return geo.OtherUnit
	case s.family() == webMercator && s.Unit == 1:
		return geo.WebMercator
	}
	return geo.LengthUnit(s.Unit)
}

// Agrees reports whether two systems may be the same, as far as both are described. Datums are told
// apart by their ellipsoids alone.
func (s *System) Agrees(other *System) bool {
	near := func(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }
	a, b := s.Conversion, other.Conversion
	switch {
	case s.CRS.EPSG != 0 && other.CRS.EPSG != 0:
		return s.CRS.EPSG == other.CRS.EPSG
	case s.Geographic != other.Geographic || !near(s.Unit/other.Unit, 1, 1e-7):
		return false
	case s.Ellipsoid.Radius != 0 && other.Ellipsoid.Radius != 0 && !near(s.Ellipsoid.Radius, other.Ellipsoid.Radius, 0.5):
		return false
	case a.Method == "" || b.Method == "":
		return true
	case s.family() != other.family():
		return false
	case s.family() == otherSurveyGrid: // whose parameters go by too many names
		return near(a.Latitude, b.Latitude, 1e-4)
	}
	// One projection can be given by a scale or by a standard parallel, so scales are compared on the map.
	const offset = 1e5
	scale, _ := s.groundPerMetre(offset, offset)
	otherScale, _ := other.groundPerMetre(offset, offset)
	return near(scale, otherScale, 1e-6) && near(math.Remainder(a.Longitude-b.Longitude, 360), 0, 1e-4) &&
		near(a.FalseEasting, b.FalseEasting, 0.1) && near(a.FalseNorthing, b.FalseNorthing, 0.1) &&
		(s.family() == polarStereographic || s.family() == mercator || near(a.Latitude, b.Latitude, 1e-4)) &&
		(s.family() != polarStereographic || s.polarParallel()*other.polarParallel() > 0)
}

// Package geo says where coordinates lie on a planet: their reference system, and the transform that
// leads to it from a scene's metres. Package crs reads and writes the definitions of such systems.
package geo

import (
	"math"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/enum"
	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/input"
)

// CRS says what a grid's coordinates mean. The zero value is metres from an unstated origin.
type CRS struct {
	EPSG int // 0 if it has no code
	Unit Unit
	// GeoKeys or WKT hold the definition that a file gave, to be passed on as it is.
	GeoKeys []GeoKey
	WKT     string
	// Vertical is the system of heights that goes with it, if any.
	Vertical Vertical `json:",omitzero"`
}

// Vertical is a system of heights or depths. Whatever is not stated is zero.
type Vertical struct {
	EPSG, Datum     int // codes
	Name, DatumName string
	Metres          float64 // in its unit
	Depths          bool
}

// GeoKey is one entry of a GeoTIFF's key directory. It has one of the three kinds of value.
type GeoKey struct {
	ID      uint16
	Short   uint16
	Doubles []float64
	Text    string
}

// Unit is what a coordinate counts.
type Unit uint8

// The usual units, and OtherUnit for the rest.
const (
	Metre Unit = iota
	Foot
	SurveyFoot
	Degree
	WebMercator // metres at the equator only
	OtherUnit
)

func (u Unit) String() string {
	return enum.Name(u, "metres", "feet", "US survey feet", "degrees", "Web Mercator units", "an unusual unit")
}

// Metres is the length of a unit that has one, and 0 for the others.
func (u Unit) Metres() float64 {
	return [OtherUnit + 1]float64{Metre: 1, Foot: 0.3048, SurveyFoot: 1200.0 / 3937}[u]
}

// LengthUnit is the unit that is so many metres long.
func LengthUnit(metres float64) Unit {
	for _, u := range []Unit{Metre, Foot, SurveyFoot} {
		if math.Abs(metres-u.Metres()) < 1e-7 {
			return u
		}
	}
	return OtherUnit
}

// ParseCRS reads "EPSG:n". The empty string gives the zero CRS.
func ParseCRS(s string) (CRS, error) {
	if s == "" {
		return CRS{}, nil
	}
	authority, number, _ := strings.Cut(s, ":")
	code, err := strconv.Atoi(strings.TrimSpace(number))
	// GeoTIFF keeps the codes outside this range for other uses.
	if !strings.EqualFold(strings.TrimSpace(authority), "EPSG") || err != nil || code < 1024 || code > 32766 {
		return CRS{}, input.Errorf("%q is not a CRS: write EPSG: and a code from 1024 to 32766, such as EPSG:32611", s)
	}
	return EPSG(code), nil
}

// String is "EPSG:n", or empty for a CRS without a code.
func (c CRS) String() string {
	if c.EPSG == 0 {
		return ""
	}
	return "EPSG:" + strconv.Itoa(c.EPSG)
}

// Defined reports whether the CRS is more than the zero value.
func (c CRS) Defined() bool { return c.EPSG != 0 || c.GeoKeys != nil || c.WKT != "" }

// EPSG gives the CRS with a code of the EPSG dataset. Geocentric, vertical and compound systems, which
// are not maps, get OtherUnit. A code that is not known is taken to be in metres.
func EPSG(code int) CRS {
	c := CRS{EPSG: code}
	switch system, known := epsg.FindHorizontal(code); {
	case code == 3857 || code == 3785:
		c.Unit = WebMercator
	case system.Geographic && system.Unit == 1:
		c.Unit = Degree
	case known && !system.Geographic:
		c.Unit = LengthUnit(system.Unit)
	case known || !epsg.MayBeMap(code):
		c.Unit = OtherUnit
	}
	return c
}

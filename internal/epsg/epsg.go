// Package epsg looks up codes in an extract of the EPSG dataset, which IOGP maintains.
package epsg

import (
	_ "embed"
	"strconv"
	"strings"
)

//go:embed epsg.txt
var extract string

// Ellipsoid is the shape of a planet. The zero value stands for one that is not stated.
type Ellipsoid struct{ Radius, Flattening float64 }

// Conversion is a map projection with its parameters, in degrees and metres. A parameter that the
// method does not have is 0.
type Conversion struct {
	Method                      string
	Latitude, Longitude         float64 // of the origin
	Parallel1, Parallel2        float64
	Scale                       float64
	FalseEasting, FalseNorthing float64
}

// Horizontal is a geographic or a projected CRS.
type Horizontal struct {
	Geographic bool
	Unit       float64 // in degrees if Geographic, and else in metres
	Ellipsoid  Ellipsoid
	Conversion Conversion
}

// Vertical is a CRS of heights or depths.
type Vertical struct {
	Metres float64
	Down   bool
	Datum  int
	Upward int // the code of heights in metres over the same datum, or 0
}

// FindHorizontal gives the geographic or projected CRS with a code.
func FindHorizontal(code int) (Horizontal, bool) {
	if f := find("geographic", code); f != nil {
		return Horizontal{Geographic: true, Unit: Degrees(f.code(0)), Ellipsoid: FindEllipsoid(f.code(1))}, true
	}
	f := find("projected", code)
	if f == nil {
		return Horizontal{}, false
	}
	return Horizontal{Unit: Metres(f.code(0)), Ellipsoid: FindEllipsoid(f.code(1)), Conversion: Conversion{
		Method: find("method", f.code(2))[0], Latitude: f.number(3), Longitude: f.number(4), Parallel1: f.number(5), Parallel2: f.number(6),
		Scale: f.number(7), FalseEasting: f.number(8), FalseNorthing: f.number(9),
	}}, true
}

// FindVertical gives the vertical CRS with a code.
func FindVertical(code int) (Vertical, bool) {
	f := find("vertical", code)
	return Vertical{Metres: Metres(f.code(0)), Down: f.code(1) == 1, Datum: f.code(2), Upward: f.code(3)}, f != nil
}

// FindCompound gives the codes of a compound CRS's two parts.
func FindCompound(code int) (horizontal, vertical int, ok bool) {
	f := find("compound", code)
	return f.code(0), f.code(1), f != nil
}

// MayBeMap is false of the codes of geocentric, vertical and compound systems.
func MayBeMap(code int) bool {
	return find("geocentric", code) == nil && find("vertical", code) == nil && find("compound", code) == nil
}

// FindEllipsoid gives the ellipsoid with a code, or else the zero value.
func FindEllipsoid(code int) Ellipsoid {
	f := find("ellipsoid", code)
	return Ellipsoid{Radius: f.number(0), Flattening: f.number(1)}
}

// Metres is the size of the unit of length with a code, or else 0.
func Metres(code int) float64 { return find("length", code).number(0) }

// Degrees is the size of the unit of angle with a code, or else 0.
func Degrees(code int) float64 { return find("angle", code).number(0) }

// fields are those of one line of the extract. Those that are empty or missing count as 0.
type fields []string

func (f fields) number(i int) float64 {
	if i >= len(f) {
		return 0
	}
	v, _ := strconv.ParseFloat(f[i], 64)
	return v
}

func (f fields) code(i int) int { return int(f.number(i)) }

// find gives nil if nothing of the kind has the code.
func find(kind string, code int) fields {
	word := " " + strconv.Itoa(code)
	inside, last := word+" ", word+"\n"
	for line := range strings.Lines(extract) {
		if rest, ok := strings.CutPrefix(line, kind); ok {
			if values, codes, _ := strings.Cut(rest[1:], "|"); strings.Contains(codes, inside) || strings.HasSuffix(codes, last) {
				return strings.Split(values, ",")
			}
		}
	}
	return nil
}

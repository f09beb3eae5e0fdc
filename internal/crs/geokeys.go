package crs

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/epsg"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/table"
)

// GeoTIFF keys, as in OGC 19-008r4, and GDAL's own for a datum shift.
const (
	keyModel             = 1024
	KeyRasterType        = 1025
	keyName              = 1026
	keyGeodeticCRS       = 2048
	keyGeodeticName      = 2049
	keyAngleUnit         = 2054
	keyAngleUnitSize     = 2055
	keyEllipsoid         = 2056
	keySemiMajorAxis     = 2057
	keySemiMinorAxis     = 2058
	keyInverseFlattening = 2059
	keyToWGS84           = 2062
	keyProjectedCRS      = 3072
	keyProjectedName     = 3073
	keyConversion        = 3074
	keyMethod            = 3075
	keyLengthUnit        = 3076
	keyLengthUnitSize    = 3077
	keyParallel1         = 3078
	keyParallel2         = 3079
	keyOriginLongitude   = 3080
	keyOriginLatitude    = 3081
	keyFalseEasting      = 3082
	keyFalseNorthing     = 3083
	keyFalseOriginLong   = 3084
	keyFalseOriginLat    = 3085
	keyFalseOriginEast   = 3086
	keyFalseOriginNorth  = 3087
	keyCentreLongitude   = 3088
	keyCentreLatitude    = 3089
	keyCentreEasting     = 3090
	keyCentreNorthing    = 3091
	keyScaleAtOrigin     = 3092
	keyScaleAtCentre     = 3093
	keyPoleLongitude     = 3095
	KeyVerticalCRS       = 4096
	keyVerticalName      = 4097
	keyVerticalDatum     = 4098
	keyVerticalUnit      = 4099
)

// Values of keys.
const (
	modelProjected  = 1
	modelGeographic = 2
	modelGeocentric = 3
	pixelIsArea     = 1
	PixelIsPoint    = 2
	unitMetre       = 9001
	userDefined     = 32767
)

// wktPrefix marks a name that holds a whole CRS as WKT. GDAL and ArcGIS both read it.
const wktPrefix = "ESRI PE String = "

// keySet is a file's GeoTIFF keys by id.
type keySet map[uint16]geo.GeoKey

func keySetOf(keys []geo.GeoKey) keySet {
	k := keySet{}
	for _, key := range keys {
		k[key.ID] = key
	}
	return k
}

func (k keySet) sorted() []geo.GeoKey {
	return slices.SortedFunc(maps.Values(k), func(a, b geo.GeoKey) int { return cmp.Compare(a.ID, b.ID) })
}

func (k keySet) setShort(id uint16, value int) { k[id] = geo.GeoKey{ID: id, Short: uint16(value)} }

// code is a key's EPSG code, or 0.
func (k keySet) code(id uint16) int {
	if code := int(k[id].Short); code < userDefined {
		return code
	}
	return 0
}

// number is the value of the first of some keys that is there and not 0.
func (k keySet) number(ids ...uint16) float64 {
	for _, id := range ids {
		if values := k[id].Doubles; len(values) > 0 && values[0] != 0 {
			return values[0]
		}
	}
	return 0
}

// FromKeys reads a GeoTIFF's keys. The CRS that it gives keeps those that hold for any raster in it.
func FromKeys(keys []geo.GeoKey) System {
	k := keySetOf(keys)
	model := k[keyModel].Short
	_, wkt, _ := strings.Cut(k[keyProjectedName].Text, wktPrefix)
	s, described := FromWKT(wkt)
	vertical := k.vertical(k.takeCitedVertical())
	switch {
	case model == modelGeocentric:
		s = System{}
	case model == modelGeographic || model == 0 && k[keyProjectedCRS].Short == 0 && k.code(keyGeodeticCRS) != 0:
		s = k.geographic()
	case described && k.code(keyProjectedCRS) == 0:
		s.CRS.GeoKeys, s.CRS.Vertical = nil, cmp.Or(s.CRS.Vertical, vertical)
		return s
	case model == 0 && k[keyProjectedCRS].Short == 0 && k[keyLengthUnit].Short == 0:
		s = FromCode(0)
		s.CRS.Vertical = vertical
		return s
	default:
		s = k.projected()
	}
	s.CRS.Unit, s.CRS.Vertical = s.unit(), cmp.Or(vertical, s.CRS.Vertical)
	for _, id := range []uint16{keyGeodeticCRS, keyProjectedCRS} {
		if horizontal, _, ok := epsg.FindCompound(k.code(id)); ok {
			k.setShort(id, horizontal)
		}
	}
	k.setShort(KeyRasterType, pixelIsArea)
	maps.DeleteFunc(k, func(id uint16, _ geo.GeoKey) bool { return id >= KeyVerticalCRS })
	s.CRS.GeoKeys = k.sorted()
	return s
}

func (k keySet) geographic() System {
	s := FromCode(k.code(keyGeodeticCRS))
	s.Geographic, s.Ellipsoid = true, k.ellipsoid()
	s.restateUnit(cmp.Or(epsg.Degrees(k.code(keyAngleUnit)), toDegrees(k.number(keyAngleUnitSize))), k[keyAngleUnit].Short != 0)
	return s
}

func (k keySet) projected() System {
	s := FromCode(k.code(keyProjectedCRS))
	s.restateUnit(exactLength(cmp.Or(epsg.Metres(k.code(keyLengthUnit)), k.number(keyLengthUnitSize))), k[keyLengthUnit].Short != 0)
	if k.code(keyProjectedCRS) == 0 {
		s.Ellipsoid, s.Conversion = k.ellipsoid(), k.conversion(s.Unit)
		if namesWebMercator(k[keyName].Text + k[keyProjectedName].Text) {
			s.Conversion.Method = webMercatorMethod
		}
	}
	return s
}

// restateUnit takes a unit that a key gives beside a code. If they differ, the code no longer tells the truth.
func (s *System) restateUnit(size float64, stated bool) {
	if (stated || size != 0) && !(math.Abs(size/s.Unit-1) < 1e-7) {
		s.Unit, s.CRS.EPSG = size, 0
	}
}

func (k keySet) ellipsoid() epsg.Ellipsoid {
	e := epsg.Ellipsoid{Radius: k.number(keySemiMajorAxis)}
	switch {
	case e.Radius == 0:
		return cmp.Or(epsg.FindEllipsoid(k.code(keyEllipsoid)), FromCode(k.code(keyGeodeticCRS)).Ellipsoid)
	case k.number(keyInverseFlattening) != 0:
		e.Flattening = 1 / k.number(keyInverseFlattening)
	case k.number(keySemiMinorAxis) != 0:
		e.Flattening = 1 - k.number(keySemiMinorAxis)/e.Radius
	}
	return e
}

// keyMethods names the values of keyMethod.
var keyMethods = map[uint16]string{
	1: "Transverse Mercator", 2: "Transverse Mercator (modified Alaska)", 3: "Oblique Mercator", 4: "Laborde", 5: "Oblique Mercator",
	6: "Oblique Mercator", 7: "Mercator", 8: "Lambert Conic Conformal", 9: "Lambert Conic Conformal", 10: "Lambert Azimuthal Equal Area",
	11: "Albers Equal Area", 12: "Azimuthal Equidistant", 13: "Equidistant Conic", 14: "Stereographic", 15: "Polar Stereographic",
	16: "Oblique Stereographic", 17: "Equirectangular", 18: "Cassini-Soldner", 19: "Gnomonic", 20: "Miller Cylindrical", 21: "Orthographic",
	22: "Polyconic", 23: "Robinson", 24: "Sinusoidal", 25: "Van der Grinten", 26: "New Zealand Map Grid",
	27: "Transverse Mercator (South Orientated)", 28: "Cylindrical Equal Area", 9815: "Hotine Oblique Mercator",
}

// conversion reads a projection that has no code as a whole. Its lengths are in a unit of some metres.
func (k keySet) conversion(metres float64) epsg.Conversion {
	const utmNorth, utmSouth, fromZoneToCRS = 16000, 16100, 32600 - 16000
	if code := k.code(keyConversion); utmNorth < code && code <= utmNorth+60 || utmSouth < code && code <= utmSouth+60 {
		return FromCode(code + fromZoneToCRS).Conversion
	}
	method := k[keyMethod].Short
	if method == 0 {
		return epsg.Conversion{}
	}
	return epsg.Conversion{
		Method:    cmp.Or(keyMethods[method], "projection "+strconv.Itoa(int(method))),
		Latitude:  k.number(keyOriginLatitude, keyFalseOriginLat, keyCentreLatitude),
		Longitude: k.number(keyOriginLongitude, keyFalseOriginLong, keyCentreLongitude, keyPoleLongitude),
		Parallel1: k.number(keyParallel1), Parallel2: k.number(keyParallel2),
		Scale:         k.number(keyScaleAtOrigin, keyScaleAtCentre),
		FalseEasting:  metres * k.number(keyFalseEasting, keyFalseOriginEast, keyCentreEasting),
		FalseNorthing: metres * k.number(keyFalseNorthing, keyFalseOriginNorth, keyCentreNorthing),
	}
}

// takeCitedVertical gives the vertical system in any name that holds WKT, as ArcGIS writes beside the
// codes. It leaves the horizontal part there, since a raster with other heights may be given these keys.
func (k keySet) takeCitedVertical() (v geo.Vertical) {
	for _, id := range []uint16{keyProjectedName, keyGeodeticName, keyName} {
		before, wkt, _ := strings.Cut(k[id].Text, wktPrefix)
		if s, ok := FromWKT(wkt); ok && s.CRS.Vertical != (geo.Vertical{}) {
			v, k[id] = cmp.Or(v, s.CRS.Vertical), geo.GeoKey{ID: id, Text: before + wktPrefix + s.CRS.WKT}
		}
	}
	return v
}

// vertical reads the vertical keys, over what a name's WKT says.
func (k keySet) vertical(cited geo.Vertical) geo.Vertical {
	v := cited
	v.Datum = cmp.Or(k.code(keyVerticalDatum), v.Datum)
	if code := k.code(KeyVerticalCRS); code != 0 {
		v = verticalFromCode(code)
	}
	v.Name = cmp.Or(k[keyVerticalName].Text, v.Name)
	named := table.ReadLabel(v.Name)
	v.Depths = v.Depths || named.Depth
	// The standard has no key for the size of a unit without a code, but a name such as "NAVD88 (ftUS)" may give it.
	v.Metres = exactLength(cmp.Or(epsg.Metres(k.code(keyVerticalUnit)), k.number(keyVerticalUnit), v.Metres, named.Unit.Metres))
	return v
}

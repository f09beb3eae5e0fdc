package geotiff

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/raster"
)

// keySet is a file's GeoTIFF keys by id.
type keySet map[uint16]raster.GeoKey

func readKeys(f *fields) keySet {
	const maxKeys = 256 // the standard defines about 50
	directory, doubles, text := f.integers(tagGeoKeys), f.doubles(tagGeoDoubles), f.text(tagGeoText)
	keys, carried := keySet{}, int64(0)
	for i := 1; 4*i+4 <= len(directory) && i <= int(min(directory[3], maxKeys)); i++ {
		key, place, count, at := raster.GeoKey{ID: uint16(directory[4*i])}, directory[4*i+1], directory[4*i+2], directory[4*i+3]
		switch carried += count; {
		case carried > math.MaxUint16-maxKeys:
			f.fail(damaged("its GeoTIFF keys are too long"))
		case place == 0:
			key.Short = uint16(at)
		case place == tagGeoKeys && at < int64(len(directory)):
			key.Short = uint16(directory[at])
		case place == tagGeoDoubles && at+count <= int64(len(doubles)):
			key.Doubles = doubles[at : at+count]
		case place == tagGeoText && at <= int64(len(text)):
			key.Text = strings.TrimRight(text[at:min(at+count, int64(len(text)))], "|\x00")
		default:
			f.fail(damaged("a GeoTIFF key has no value"))
		}
		keys[key.ID] = key
	}
	return keys
}

// code is a key's EPSG code, or 0.
func (k keySet) code(id uint16) int {
	if code := int(k[id].Short); code < userDefined {
		return code
	}
	return 0
}

// unit reads a key that holds a unit's code, or leaves it to a key that holds its size.
func (k keySet) unit(id, sizeID uint16, bySize func(float64) raster.Unit) (u raster.Unit, stated bool) {
	if size := k[sizeID].Doubles; k.code(id) == 0 && len(size) > 0 {
		return bySize(size[0]), true
	}
	u, ok := map[uint16]raster.Unit{9001: raster.Metre, 9002: raster.Foot, 9003: raster.SurveyFoot, 9102: raster.Degree, 9108: raster.Degree, 9122: raster.Degree}[k[id].Short]
	if !ok {
		u = raster.OtherUnit
	}
	return u, k[id].Short != 0
}

// crs is the horizontal system. Its keys are those that hold for any raster in it.
func (k keySet) crs() raster.CRS {
	var crs raster.CRS
	unit, stated := k.unit(keyLengthUnit, keyLengthUnitSize, raster.LengthUnit)
	_, wkt, _ := strings.Cut(k[keyProjectedName].Text, wktPrefix)
	described, _, isDescribed := raster.ParseWKT(wkt)
	switch model := k[keyModel].Short; {
	case model == modelGeographic || model == 0 && k[keyProjectedCRS].Short == 0 && k.code(keyGeodeticCRS) != 0:
		crs = raster.EPSG(k.code(keyGeodeticCRS))
		if crs.Unit == raster.Metre {
			crs.Unit = raster.Degree
		}
		unit, stated = k.unit(keyAngleUnit, keyAngleUnitSize, raster.AngleUnit)
	case k.code(keyProjectedCRS) != 0:
		crs = raster.EPSG(k.code(keyProjectedCRS))
	case isDescribed:
		crs, stated = described, false
	case raster.NamesWebMercator(k[keyName].Text + k[keyProjectedName].Text):
		crs.Unit = raster.WebMercator
	case model == 0 && !stated:
		return raster.CRS{}
	}
	if stated && unit != crs.Unit && (unit != raster.Metre || crs.Unit != raster.WebMercator) {
		crs = raster.CRS{Unit: unit} // the code no longer tells the truth
	}
	own := maps.Clone(k)
	own[keyRasterType] = raster.GeoKey{ID: keyRasterType, Short: pixelIsArea}
	maps.DeleteFunc(own, func(id uint16, _ raster.GeoKey) bool { return id >= keyVerticalCRS })
	crs.GeoKeys = slices.SortedFunc(maps.Values(own), func(a, b raster.GeoKey) int { return cmp.Compare(a.ID, b.ID) })
	return crs
}

func (k keySet) heights() raster.HeightUnit {
	if unit, stated := k.unit(keyVerticalUnit, keyVerticalUnit, raster.LengthUnit); stated {
		return raster.HeightUnit{Unit: unit, Stated: true}
	}
	code := k.code(keyVerticalCRS)
	unit := raster.EPSG(code).Unit
	if unit == raster.Degree { // a three-dimensional geographic system
		unit = raster.Metre
	}
	return raster.HeightUnit{Unit: unit, Stated: code != 0}
}

// readGrid places the image as GDAL does.
func readGrid(f *fields, keys keySet, aux auxFile, world string) (raster.Grid, error) {
	g := raster.Grid{Cols: f.first(tagWidth, 0), Rows: f.first(tagHeight, 0)}
	scale, tie, m := f.doubles(tagPixelScale), f.doubles(tagTiepoint), f.doubles(tagTransformation)
	switch {
	case f.err != nil:
		return g, f.err
	case aux.place(f, &g):
		return g, cmp.Or(f.err, g.Check())
	case len(scale) >= 2 && len(tie) >= 6 && scale[0] != 0 && scale[1] != 0:
		// Files with a negative y scale are north-up in practice, against the standard.
		g.X, g.Y, g.ColX, g.RowY = tie[3], tie[4], scale[0], -math.Abs(scale[1])
		g.X, g.Y = g.World(-tie[0], -tie[1])
	case len(m) == 16:
		g.ColX, g.RowX, g.X, g.ColY, g.RowY, g.Y = m[0], m[1], m[3], m[4], m[5], m[7]
	case placeByWorldFile(f, world, &g):
		return g, cmp.Or(f.err, g.Check())
	case len(tie) > 6:
		return g, &raster.UnsupportedError{
			What:    "TIFF that is placed by control points",
			Command: "gdalwarp -ot Float32 -dstnodata nan -co TILED=YES %[1]s %[2]s",
		}
	default:
		return g, &raster.UnsupportedError{
			What:    "TIFF that does not say where it lies",
			Command: "gdal_translate -a_ullr WEST NORTH EAST SOUTH %[1]s %[2]s",
		}
	}
	if keys[keyRasterType].Short == pixelIsPoint {
		g.X, g.Y = g.World(-0.5, -0.5)
	}
	return g, g.Check()
}

// readVerticalScale takes the scale and offset of heights from the third dimension of the
// georeference, where GDAL keeps them if the file has a vertical system.
func (s *samples) readVerticalScale(f *fields, keys keySet) {
	scale, tie := f.doubles(tagPixelScale), f.doubles(tagTiepoint)
	if keys.heights().Stated && f.first(tagSamplesPerPixel, 1) == 1 && len(scale) >= 3 && len(tie) >= 6 && scale[2] != 0 {
		s.scale, s.offset = scale[2], tie[5]-float64(tie[2]*scale[2])
	}
}

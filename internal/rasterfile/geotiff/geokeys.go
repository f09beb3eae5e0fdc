package geotiff

import (
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/raster"
)

// placeEntries puts a grid on the ground. Some readers ignore the sign of a pixel scale, so only a
// north-up grid gets one.
func placeEntries(g raster.Grid) []entry {
	if g.ColX > 0 && g.RowY < 0 && g.ColY == 0 && g.RowX == 0 {
		return []entry{doubleEntry(tagPixelScale, g.ColX, -g.RowY, 0), doubleEntry(tagTiepoint, 0, 0, 0, g.X, g.Y, 0)}
	}
	return []entry{doubleEntry(tagTransformation,
		g.ColX, g.RowX, 0, g.X,
		g.ColY, g.RowY, 0, g.Y,
		0, 0, 0, 0,
		0, 0, 0, 1)}
}

// meaningEntries says what the coordinates and the cells are.
func (l Layout) meaningEntries() []entry {
	if !l.Heights {
		l.CRS.Vertical = geo.Vertical{}
		return keyEntries(crs.Keys(l.CRS))
	}
	const metres = `<GDALMetadata><Item name="UNITTYPE" sample="0" role="unittype">metre</Item></GDALMetadata>`
	return append(keyEntries(crs.Keys(l.CRS)), textEntry(tagGDALMetadata, metres))
}

func keyEntries(keys []geo.GeoKey) []entry {
	if len(keys) == 0 {
		return nil
	}
	var minorVersion uint16
	if findKey(keys, crs.KeyVerticalCRS).ID != 0 {
		minorVersion = 1 // GDAL passes over the vertical system of a file in GeoTIFF 1.0
	}
	directory := []uint16{1, 1, minorVersion, uint16(len(keys))}
	var doubles []float64
	var text string
	for _, k := range keys {
		switch {
		case len(k.Doubles) > 0:
			directory = append(directory, k.ID, tagGeoDoubles, uint16(len(k.Doubles)), uint16(len(doubles)))
			doubles = append(doubles, k.Doubles...)
		case k.Text != "":
			directory = append(directory, k.ID, tagGeoText, uint16(len(k.Text)+1), uint16(len(text)))
			text += k.Text + "|"
		default:
			directory = append(directory, k.ID, 0, 1, k.Short)
		}
	}
	entries := []entry{shortEntry(tagGeoKeys, directory...)}
	if doubles != nil {
		entries = append(entries, doubleEntry(tagGeoDoubles, doubles...))
	}
	if text != "" {
		entries = append(entries, textEntry(tagGeoText, text))
	}
	return entries
}

func readKeys(f *fields) (keys []geo.GeoKey) {
	const maxKeys = 256 // the standard defines about 50
	directory, doubles, text := f.integers(tagGeoKeys), f.doubles(tagGeoDoubles), f.text(tagGeoText)
	carried := int64(0)
	for i := 1; 4*i+4 <= len(directory) && i <= int(min(directory[3], maxKeys)); i++ {
		key, place, count, at := geo.GeoKey{ID: uint16(directory[4*i])}, directory[4*i+1], directory[4*i+2], directory[4*i+3]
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
		keys = append(keys, key)
	}
	return keys
}

// findKey gives the zero key if there is none with the id.
func findKey(keys []geo.GeoKey, id uint16) geo.GeoKey {
	if i := slices.IndexFunc(keys, func(k geo.GeoKey) bool { return k.ID == id }); i >= 0 {
		return keys[i]
	}
	return geo.GeoKey{}
}

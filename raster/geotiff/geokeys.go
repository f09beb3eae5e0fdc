package geotiff

import "github.com/clast-rocks/clast/raster"

// GeoTIFF keys.
const (
	keyModel          = 1024
	keyRasterType     = 1025
	keyName           = 1026
	keyGeodeticCRS    = 2048
	keyAngleUnit      = 2054
	keyAngleUnitSize  = 2055
	keyProjectedCRS   = 3072
	keyProjectedName  = 3073
	keyLengthUnit     = 3076
	keyLengthUnitSize = 3077
	keyVerticalCRS    = 4096
	keyVerticalUnit   = 4099
)

// Values of keys.
const (
	modelProjected  = 1
	modelGeographic = 2
	pixelIsArea     = 1
	pixelIsPoint    = 2
	userDefined     = 32767
)

// wktPrefix marks a name that holds a whole CRS as WKT. GDAL and ArcGIS both read it.
const wktPrefix = "ESRI PE String = "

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

// geoKeys gives the keys of a CRS in rising order.
func geoKeys(c raster.CRS) []raster.GeoKey {
	keys := func(model uint16, definition raster.GeoKey) []raster.GeoKey {
		return []raster.GeoKey{{ID: keyModel, Short: model}, {ID: keyRasterType, Short: pixelIsArea}, definition}
	}
	switch {
	case c.GeoKeys != nil:
		return c.GeoKeys
	case c.EPSG != 0 && c.Unit == raster.Degree:
		return keys(modelGeographic, raster.GeoKey{ID: keyGeodeticCRS, Short: uint16(c.EPSG)})
	case c.EPSG != 0:
		return keys(modelProjected, raster.GeoKey{ID: keyProjectedCRS, Short: uint16(c.EPSG)})
	case c.WKT != "":
		return keys(userDefined, raster.GeoKey{ID: keyProjectedName, Text: wktPrefix + c.WKT})
	default:
		return nil
	}
}

func crsEntries(c raster.CRS) []entry {
	keys := geoKeys(c)
	if len(keys) == 0 {
		return nil
	}
	directory := []uint16{1, 1, 0, uint16(len(keys))}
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

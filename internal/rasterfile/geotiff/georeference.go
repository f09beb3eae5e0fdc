package geotiff

import (
	"cmp"
	"math"
	"strings"

	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/pam"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

// readGrid places the image as GDAL does.
func readGrid(f *fields, keys []geo.GeoKey, transform, world string) (raster.Grid, error) {
	g := raster.Grid{Cols: f.first(tagWidth, 0), Rows: f.first(tagHeight, 0)}
	scale, tie, m := f.doubles(tagPixelScale), f.doubles(tagTiepoint), f.doubles(tagTransformation)
	switch {
	case f.err != nil:
		return g, f.err
	case placeByTransform(f, transform, &g):
		return g, cmp.Or(f.err, rasterfile.CheckGrid(g))
	case len(scale) >= 2 && len(tie) >= 6 && scale[0] != 0 && scale[1] != 0:
		// Files with a negative y scale are north-up in practice, against the standard.
		g.X, g.Y, g.ColX, g.RowY = tie[3], tie[4], scale[0], -math.Abs(scale[1])
		g.X, g.Y = g.World(-tie[0], -tie[1])
	case len(m) == 16:
		g.ColX, g.RowX, g.X, g.ColY, g.RowY, g.Y = m[0], m[1], m[3], m[4], m[5], m[7]
	case placeByWorldFile(f, world, &g):
		return g, cmp.Or(f.err, rasterfile.CheckGrid(g))
	case len(tie) > 6:
		return g, &rasterfile.UnsupportedError{
			What:    "TIFF that is placed by control points",
			Command: "gdalwarp -novshift -ot Float32 -dstnodata nan -co TILED=YES %[1]s %[2]s",
		}
	default:
		return g, input.Errorf("the TIFF does not say where it lies: put its world file (.tfw) beside it, or export it again as a GeoTIFF")
	}
	if findKey(keys, crs.KeyRasterType).Short == crs.PixelIsPoint {
		g.X, g.Y = g.World(-0.5, -0.5)
	}
	return g, rasterfile.CheckGrid(g)
}

// placeByTransform moves a grid to where the GeoTransform of an .aux.xml file puts it, if the text is one.
func placeByTransform(f *fields, text string, g *raster.Grid) bool {
	terms := strings.Split(text, ",")
	if len(terms) != 6 {
		return false
	}
	for i, term := range []*float64{&g.X, &g.ColX, &g.RowX, &g.Y, &g.ColY, &g.RowY} {
		*term = parseNumber(f, terms[i])
	}
	return true
}

// placeByWorldFile moves a grid to where an Esri world file puts it, if the text is one. Such a file
// gives the centre of the first cell, not its corner.
func placeByWorldFile(f *fields, text string, g *raster.Grid) bool {
	terms := strings.Fields(text)
	if len(terms) < 6 {
		return false
	}
	for i, term := range []*float64{&g.ColX, &g.ColY, &g.RowX, &g.RowY, &g.X, &g.Y} {
		*term = parseNumber(f, terms[i])
	}
	g.X, g.Y = g.World(-0.5, -0.5)
	return true
}

func parseNumber(f *fields, text string) float64 {
	v, err := pam.Number(text, math.NaN())
	f.fail(err)
	return v
}

// readVerticalScale takes the scale and offset of heights from the third dimension of the
// georeference, where GDAL keeps them if the file has a vertical system.
func readVerticalScale(f *fields, vertical geo.Vertical) (scale, offset float64) {
	steps, tie := f.doubles(tagPixelScale), f.doubles(tagTiepoint)
	if vertical != (geo.Vertical{}) && f.first(tagSamplesPerPixel, 1) == 1 && len(steps) >= 3 && len(tie) >= 6 && steps[2] != 0 {
		return steps[2], tie[5] - float64(tie[2]*steps[2])
	}
	return 1, 0
}

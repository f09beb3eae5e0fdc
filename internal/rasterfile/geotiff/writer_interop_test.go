//go:build interop

package geotiff

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/gdaltest"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/raster"
)

func saveFile(t *testing.T, l Layout, d dialect) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ours.tif")
	must(t, os.WriteFile(path, writeFile(t, l, d), 0o600))
	return path
}

func TestInteropGDALReadsEveryFormat(t *testing.T) {
	const cols, rows = 701, 299
	for _, f := range allFormats() {
		for _, d := range []dialect{classic, big} {
			t.Run(fmt.Sprint(f, d.word), func(t *testing.T) {
				path := saveFile(t, Layout{Format: f, Grid: northUp(cols, rows)}, d)
				value := func(col, row int) float64 {
					if f.Type == Uint32 {
						return float64(cellAt(Uint32, col, row))
					}
					return float64(math.Float32frombits(cellAt(Float32, min(col, cols-1), min(row, rows-1))))
				}
				check := func(got []float64, cols, rows int, want func(col, row int) float64) {
					if len(got) != cols*rows {
						t.Fatalf("GDAL read %d cells, want %d × %d", len(got), cols, rows)
					}
					for i, v := range got {
						if w := want(i%cols, i/cols); v != w && (!math.IsNaN(v) || !math.IsNaN(w)) {
							t.Fatalf("cell %d, %d of %d × %d is %v, want %v", i%cols, i/cols, cols, rows, v, w)
						}
					}
				}
				check(gdaltest.Cells(t, path), cols, rows, value)
				check(gdaltest.Cells(t, path, "-oo", "OVERVIEW_LEVEL=0"), 351, 150, func(col, row int) float64 {
					if f.Type == Uint32 {
						return value(2*col, 2*row)
					}
					return (value(2*col, 2*row) + value(2*col+1, 2*row+1)) / 2
				})
				if n := len(gdaltest.Cells(t, path, "-oo", "OVERVIEW_LEVEL=1")); n != 176*75 {
					t.Errorf("the last overview has %d cells", n)
				}
			})
		}
	}
}

func TestInteropGDALPlacesOurFiles(t *testing.T) {
	mirrored := raster.Grid{X: 10, Y: 20, ColX: -0.3, ColY: 0.4, RowX: -0.4, RowY: -0.3, Cols: 5, Rows: 4}
	southUp := raster.Grid{X: 10, Y: 20, ColX: 1, RowY: 2, Cols: 5, Rows: 4}
	esri := strings.TrimSpace(gdaltest.Run(t, "gdalsrsinfo", "--single-line", "-o", "wkt_esri", "EPSG:2227"))
	for _, c := range []struct {
		grid raster.Grid
		crs  geo.CRS
		name string
	}{
		{northUp(5, 4), geo.EPSG(32611), "WGS 84 / UTM zone 11N"},
		{mirrored, geo.EPSG(4326), `GEOGCRS["WGS 84"`},
		{southUp, geo.CRS{WKT: esri}, "California zone 3 (ftUS)"},
		{mirrored, geo.CRS{}, ""},
	} {
		var info struct {
			GeoTransform     [6]float64
			CoordinateSystem struct{ WKT string }
			Bands            []struct{ NoDataValue string }
		}
		path := saveFile(t, Layout{Grid: c.grid, CRS: c.crs}, classic)
		must(t, json.Unmarshal([]byte(gdaltest.Run(t, "gdalinfo", "-json", path)), &info))
		if g := c.grid; info.GeoTransform != [6]float64{g.X, g.ColX, g.RowX, g.Y, g.ColY, g.RowY} {
			t.Errorf("GDAL places %+v at %v", g, info.GeoTransform)
		}
		if wkt := info.CoordinateSystem.WKT; !strings.Contains(wkt, c.name) || (wkt == "") != (c.name == "") {
			t.Errorf("want the CRS %q, got %s", c.name, wkt)
		}
		if nodata := info.Bands[0].NoDataValue; !strings.EqualFold(nodata, "nan") {
			t.Errorf("nodata is %q", nodata)
		}
	}
}

//go:build interop

package run

import (
	"encoding/json"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/gdaltest"
	"github.com/clast-rocks/clast/raster"
)

func TestInteropGDALReadsAWindowOfASurvey(t *testing.T) {
	for _, compression := range []raster.Compression{raster.Deflate, raster.Zstd, raster.Uncompressed} {
		r := runInto(t, "", FieldOptions{
			Scene:       loadScene(t, holedScene, "bed.asc", holedBed(1)),
			Window:      &core.Box{XMin: 556445, YMin: 5394935, XMax: 556475, YMax: 5394950},
			Write:       []string{"height.tif", "height.npy", "rock_id.tif", "rock_id.npy", "bed.tif"},
			Compression: compression, Overviews: true,
		})
		var info struct {
			GeoTransform     [6]float64
			CoordinateSystem struct{ WKT string }
			Bands            []struct {
				NoDataValue string
				Overviews   []struct{}
			}
		}
		must(t, json.Unmarshal([]byte(gdaltest.Run(t, "gdalinfo", "-json", filepath.Join(r.Dir, "height.tif"))), &info))
		if info.GeoTransform != [6]float64{556445, 0.05, 0, 5394950, 0, -0.05} || !strings.Contains(info.CoordinateSystem.WKT, "UTM zone 11N") ||
			!strings.EqualFold(info.Bands[0].NoDataValue, "nan") || len(info.Bands[0].Overviews) != 2 {
			t.Errorf("%s: GDAL finds %+v", compression, info)
		}

		cells := func(name string) []float64 { return gdaltest.Cells(t, filepath.Join(r.Dir, name)) }
		heights, ids, beds := cells("height.tif"), cells("rock_id.tif"), cells("bed.tif")
		same := func(a, b float64) bool { return a == b || math.IsNaN(a) && math.IsNaN(b) }
		wantIDs := readNPY[uint32](t, r, "rock_id.npy")
		for i, h := range readNPY[float32](t, r, "height.npy") {
			if !same(heights[i], float64(h)) || ids[i] != float64(wantIDs[i]) || same(beds[i], heights[i]) != (ids[i] == 0) {
				t.Fatalf("%s: cell %d has height %g, id %g and bed %g; want %g and %d", compression, i, heights[i], ids[i], beds[i], h, wantIDs[i])
			}
		}
	}
}

func TestInteropGDALKeepsNothingOfAnEarlierRun(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, mixedScene)}
	dir := runInto(t, "", o).Dir
	want := hashes(t, dir)
	gdaltest.Run(t, "gdaladdo", "-q", "-ro", "--config", "USE_RRD", "YES", filepath.Join(dir, "height.tif"), "2")
	gdaltest.Run(t, "gdaladdo", "-q", "-ro", filepath.Join(dir, "rock_id.tif"), "2")
	for _, name := range []string{"rock_id.tif", "rock_id.tif.ovr", "preview.png"} {
		gdaltest.Run(t, "gdalinfo", "-stats", filepath.Join(dir, name))
	}
	if cached := hashes(t, dir); len(cached) < len(want)+5 {
		t.Fatalf("GDAL left only %v", cached)
	}
	runInto(t, dir, o)
	sameFiles(t, want, hashes(t, dir))
}

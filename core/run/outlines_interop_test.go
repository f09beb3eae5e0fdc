//go:build interop

package run

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/gdaltest"
)

// surveyIn has GDAL write a bed of about 12 × 9 m in a CRS, and gives a scene's key for it.
func surveyIn(t *testing.T, srs string, lon, lat float64) string {
	dir := t.TempDir()
	grid, tiff := filepath.Join(dir, "bed.asc"), filepath.Join(dir, "bed.tif")
	must(t, os.WriteFile(grid, []byte("ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 1.2 1.1 1.5\n1.4 1 1.3 1.2\n1 1.1 1.6 1.2\n"), 0o600))
	at := gdaltest.Transform(t, "EPSG:4326", srs, [2]float64{lon, lat})[0]
	unit := 1.0
	if math.Abs(at[0]) < 360 && math.Abs(at[1]) < 100 {
		unit = 1e-5
	} else if strings.Contains(srs, "ft") || srs == "EPSG:2227" {
		unit = 3.3
	}
	gdaltest.Run(t, "gdal_translate", "-q", "-a_srs", srs, "-a_ullr", fmt.Sprint(at[0]), fmt.Sprint(at[1]+9*unit), fmt.Sprint(at[0]+12*unit), fmt.Sprint(at[1]), grid, tiff)
	return fmt.Sprintf("bed: {file: %q, z_scale: 1}", tiff)
}

func sameGround(t *testing.T, from, to string) {
	t.Helper()
	var x, y float64
	_, corner, _ := strings.Cut(gdaltest.Run(t, "gdalinfo", from), "Upper Left  (")
	_, err := fmt.Sscan(strings.NewReplacer(",", " ", ")", " ").Replace(corner), &x, &y)
	must(t, err)
	tolerance := 1e-3
	if math.Abs(y) < 100 {
		tolerance = 1e-8
	}
	if got := gdaltest.Transform(t, from, to, [2]float64{x, y})[0]; math.Hypot(got[0]-x, got[1]-y) > tolerance {
		t.Errorf("(%v, %v) of %s is %v in the CRS of %s", x, y, filepath.Base(from), got, filepath.Base(to))
	}
}

func TestInteropOutlinesOverlayTheIDs(t *testing.T) {
	const rocks = "rocks: [{shape: broken, density: 0.7, burial_max: 1.8}, {shape: angular, density: 0.5, burial_max: 1}, " +
		"{shape: prismatic, density: 0.1, burial_max: 1}, {preset: dropstones, density: 0.02, d_max: 1}]"
	for _, srs := range []string{"EPSG:32610", "EPSG:4326", "EPSG:2227", "+proj=tmerc +lon_0=-121.7 +x_0=1000 +units=ft +datum=WGS84"} {
		t.Run(srs, func(t *testing.T) {
			t.Parallel()
			s := loadScene(t, "{cell_m: 0.02, bottom: {"+surveyIn(t, srs, -122, 37)+", "+rocks+"}}")
			r := runInto(t, "", FieldOptions{Scene: s, Write: []string{"rocks.fgb", "rock_id.tif"}})
			outlines, ids, burnt := filepath.Join(r.Dir, "rocks.fgb"), filepath.Join(r.Dir, "rock_id.tif"), filepath.Join(r.Dir, "burnt.tif")
			sameGround(t, ids, outlines)
			gdaltest.Run(t, "gdal_create", "-q", "-if", ids, "-burn", "0", burnt)
			gdaltest.Run(t, "gdal_rasterize", "-q", "-a", "id", outlines, burnt)
			got, owned, wrong := gdaltest.Cells(t, burnt), 0, 0
			for i, id := range gdaltest.Cells(t, ids) {
				if id != 0 {
					owned++
				}
				if got[i] != id {
					wrong++ // also where one rock overhangs another
				}
			}
			if t.Logf("%d cells differ, and rocks own %d", wrong, owned); owned < 10_000 || wrong > owned/1000 {
				t.Fail()
			}
		})
	}
}

func TestInteropOutlinesKeepACRSThatHasNoCode(t *testing.T) {
	for _, srs := range []string{
		"+proj=longlat +a=6371000 +b=6360000", "+proj=utm +zone=10 +ellps=intl +towgs84=-87,-98,-121", "+proj=utm +zone=10 +datum=NAD27 +units=ft",
		"+proj=lcc +lat_1=36 +lat_2=38.5 +lat_0=35 +lon_0=-121 +x_0=2000 +y_0=500 +datum=NAD83", "+proj=lcc +lat_1=36 +lat_0=36 +k_0=0.9999 +lon_0=-121 +datum=WGS84",
		"+proj=aea +lat_1=34 +lat_2=40 +lat_0=30 +lon_0=-120 +datum=WGS84", "+proj=laea +lat_0=36 +lon_0=-121 +datum=WGS84",
		"+proj=merc +lat_ts=37 +lon_0=-121 +datum=WGS84", "+proj=eqc +lat_ts=15 +lon_0=180 +R=6378137", "+proj=stere +lat_0=90 +lat_ts=60 +lon_0=-100 +datum=WGS84",
		"+proj=sterea +lat_0=36 +lon_0=-121 +k=0.9999 +datum=WGS84", "+proj=omerc +lat_0=36 +lonc=-121 +alpha=30 +gamma=20 +k=0.9999 +datum=WGS84",
		"+proj=aeqd +lat_0=36 +lon_0=-121 +datum=WGS84", "+proj=cass +lat_0=36 +lon_0=-121 +datum=NAD27",
	} {
		t.Run(srs, func(t *testing.T) {
			t.Parallel()
			s := loadScene(t, "{cell_m: 1, bottom: {"+surveyIn(t, srs, -122, 37)+", rocks: [{density: 0.1}]}}")
			r := runInto(t, "", FieldOptions{Scene: s, Write: []string{"rocks.fgb", "rock_id.tif"}})
			sameGround(t, filepath.Join(r.Dir, "rock_id.tif"), filepath.Join(r.Dir, "rocks.fgb"))
		})
	}
}

func TestInteropOutlinesHaveTheTablesColumnsAndAnIndex(t *testing.T) {
	tilted := loadScene(t, "{extent: [0, 0, 30, 20], bottom: {rocks: [{shape: broken, density: 8, tilt_deg: 15, burial_max: 2}]}}")
	one := loadScene(t, "{extent: [0, 0, 2, 2], bottom: {rocks: [{at: [{x: 1, y: 1, length: 0.5}]}]}}")
	for _, o := range []FieldOptions{worldOptions(t), {Scene: tilted}, {Scene: one}, {Scene: loadScene(t, "{extent: [0, 0, 1, 1]}")}} {
		o.Write = []string{"rocks.fgb", "rocks.csv"}
		r := runInto(t, "", o)
		rows := func(options ...string) [][]string {
			text := gdaltest.Run(t, "ogr2ogr", append([]string{"-f", "CSV", "/vsistdout/", filepath.Join(r.Dir, "rocks.fgb")}, options...)...)
			reader := csv.NewReader(strings.NewReader(text))
			reader.FieldsPerRecord = -1 // GDAL ends a header of one column with a comma
			rows, err := reader.ReadAll()
			must(t, err)
			return rows
		}
		want, err := csv.NewReader(bytes.NewReader(readFile(t, r, "rocks.csv"))).ReadAll()
		must(t, err)
		sameValue := func(a, b string) bool {
			x, xErr := strconv.ParseFloat(a, 64)
			y, yErr := strconv.ParseFloat(b, 64)
			return a == b || xErr == nil && yErr == nil && x == y
		}
		got := rows()
		if !slices.EqualFunc(got, want, func(a, b []string) bool { return slices.EqualFunc(a, b, sameValue) }) {
			t.Fatalf("%d rows begin %q, want %d that begin %q", len(got), got[:min(len(got), 2)], len(want), want[:min(len(want), 2)])
		}
		if len(want) == 1 {
			continue
		}
		e := r.Manifest.Extent
		box := strings.Fields(fmt.Sprint(e[0]+0.9, e[1]+0.9, e[0]+2.5, e[1]+2))
		indexed := rows(append([]string{"-select", "id", "-spat"}, box...)...)
		searched := rows("-dialect", "sqlite", "-sql", "select id from rocks where ST_Intersects(geometry, BuildMbr("+strings.Join(box, ",")+"))")
		if len(indexed) < 2 || !slices.EqualFunc(indexed, searched, func(a, b []string) bool { return a[0] == b[0] }) {
			t.Errorf("the index finds %v, and a search %v", indexed, searched)
		}
		if invalid := rows("-dialect", "sqlite", "-sql", "select id from rocks where ST_IsValid(geometry) is not 1"); len(invalid) > 1 {
			t.Errorf("the outlines %v are not valid", invalid)
		}
	}
}

func TestInteropASonarImagesPicturesLieOnItsLevels(t *testing.T) {
	for _, srs := range []string{"EPSG:32610", "EPSG:4326", "+proj=tmerc +lon_0=-121.7 +units=ft +datum=WGS84"} {
		o := SonarOptions{Scene: loadScene(t, "{bottom: {"+surveyIn(t, srs, -122, 37)+", rocks: [{density: 0.2}]}}")}
		dir, _ := sonarInto(t, o)
		corners := func(name string) string {
			_, rest, _ := strings.Cut(gdaltest.Run(t, "gdalinfo", "-stats", filepath.Join(dir, name)), "Corner Coordinates:")
			corners, _, _ := strings.Cut(rest, "Band 1")
			return corners
		}
		for _, name := range []string{"mask.png", "sonar.png"} {
			if got, want := corners(name), corners("sonar.tif"); got != want || !strings.Contains(got, `"N)`) {
				t.Errorf("%s in %s lies at %s, want %s", name, srs, got, want)
			}
		}
		// GDAL has added its statistics to our files, which is no edit of the user's.
		o.Dir = dir
		_, err := Sonar(t.Context(), o)
		must(t, err)
	}
}

//go:build interop

package survey_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/gdaltest"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/raster"
)

// labelledBy has GDAL write a grid in some CRS.
func labelledBy(t *testing.T, srs, name string, g raster.Grid, z terrain) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	gdaltest.Run(t, "gdal_translate", "-q", "-a_srs", srs, saveTIFF(t, g, z), path)
	return path
}

func TestInteropLengthsAreThoseOnTheGround(t *testing.T) {
	const earth, mars, moon = "+datum=WGS84", "+a=3396190 +b=3376200", "+R=1737400"
	for _, c := range []struct {
		srs, planet string
		lon, lat    float64
		tolerance   float64
	}{
		{"EPSG:3395", earth, 5, 58, 1e-5}, {"EPSG:3994", earth, 170, -60, 1e-5}, {"EPSG:3832", earth, 150, 30, 1e-5}, {"EPSG:3857", earth, 5, 58, 1e-5},
		{"+proj=merc +lat_ts=20 +y_0=1000000 +units=ft " + earth, earth, 5, 58, 1e-5}, {"EPSG:32662", earth, 5, 58, 1e-5}, {"EPSG:6933", earth, 5, 58, 1e-5},
		{"EPSG:3413", earth, 5, 60, 1e-5}, {"EPSG:3031", earth, 100, -85, 1e-5}, {"EPSG:5041", earth, 5, 89, 1e-5},
		{"EPSG:3978", earth, -60, 63, 1e-4}, {"EPSG:3112", earth, 140, -27, 1e-4}, {"EPSG:4807", earth, 1, 50, 2e-3},
		{"+proj=eqc +lat_ts=15 +lon_0=180 +R=3396190", "+R=3396190", 170, 45, 1e-5}, {"+proj=longlat " + mars, mars, 77, 18, 1e-5},
		{"+proj=stere +lat_0=-90 " + moon, moon, 30, -75, 1e-5}, {"+proj=tmerc +k=0.9 " + earth, earth, 1, 40, 1e-4},
		{"EPSG:32631", earth, 5, 58, 1e-3}, {"EPSG:2227", earth, -122, 37, 1e-3}, {"EPSG:5070", earth, -80, 37, 0.02}, {"EPSG:3035", earth, -5, 40, 0.02},
	} {
		t.Run(c.srs, func(t *testing.T) {
			t.Parallel()
			at, side := gdaltest.Transform(t, "+proj=longlat "+c.planet, c.srs, [2]float64{c.lon, c.lat})[0], 100.0
			if math.Abs(at[1]) < 100 {
				side = 0.001
			}
			x, y := at[0], at[1]
			ends := gdaltest.Transform(t, c.srs, "+proj=geocent "+c.planet, [2]float64{x - side, y}, [2]float64{x + side, y}, [2]float64{x, y - side}, [2]float64{x, y + side})
			apart := func(a, b [3]float64) float64 { return math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2]) }
			g := raster.Grid{X: x - side, Y: y + side, ColX: side, RowY: -side, Cols: 2, Rows: 2}
			wkt2 := beside(t, saveASCII(t, g, rugged), ".prj", gdaltest.Run(t, "gdalsrsinfo", "-o", "wkt2", c.srs))
			for _, path := range []string{labelledBy(t, c.srs, "keys.tif", g, rugged), labelledBy(t, c.srs, "esri.asc", g, rugged), wkt2} {
				s, err := resolve(t, path, "z_scale: 1", "")
				check(t, err)
				width, height := apart(ends[0], ends[1]), apart(ends[2], ends[3])
				if e := s.Extent; max(math.Abs(e.Width()/width-1), math.Abs(e.Height()/height-1)) > c.tolerance {
					t.Errorf("%s: %v × %v m, want %v × %v", filepath.Base(path), e.Width(), e.Height(), width, height)
				}
			}
		})
	}
}

func TestInteropEsriTextAgreesWithItsOwnCodeAlone(t *testing.T) {
	codes := []int{26910, 26911, 26710, 32710, 2227, 2228, 26943, 27700, 2154, 27572, 28992, 2056, 31467, 5514, 3395, 3994, 3413, 3031, 5041, 3035, 5070, 4269, 4267}
	for _, code := range codes {
		s, _ := crs.FromWKT(gdaltest.Run(t, "gdalsrsinfo", "-o", "wkt_esri", geo.EPSG(code).String()))
		for _, other := range codes {
			if label := crs.FromCode(other); s.Agrees(&label) != (code == other) {
				t.Errorf("EPSG:%d agrees with EPSG:%d: %t", code, other, code != other)
			}
		}
	}
}

func TestInteropOutputsLieWhereTheInputLay(t *testing.T) {
	const shifted = "+proj=utm +zone=31 +ellps=intl +towgs84=-187,-98,-121,0.1,0.2,0.3,1"
	wkt := func(form, srs string) string {
		return strings.TrimSpace(gdaltest.Run(t, "gdalsrsinfo", "--single-line", "-o", form, srs))
	}
	bound := wkt("wkt2", shifted)
	_, target, _ := strings.Cut(bound, "TARGETCRS")
	codedBound := "BOUNDCRS[SOURCECRS[" + wkt("wkt2", "EPSG:23031") + "],TARGETCRS" + target
	g, z := repeated(20, 30)
	for _, c := range []struct{ name, srs, datum string }{
		{"heights", "EPSG:26910+5703", "North American Vertical Datum 1988"},
		{"feet", "EPSG:2227+6360", "North American Vertical Datum 1988"},
		{"depths", "EPSG:25831+5861", "Lowest Astronomical Tide"},
		{"shift", shifted, ""},
		{"shift of a coded CRS", codedBound, ""},
		{"shift and depths", `COMPOUNDCRS["c",` + bound + "," + wkt("wkt2", "EPSG:5715") + "]", "Mean Sea Level"},
	} {
		for form, path := range map[string]string{
			"keys": labelledBy(t, c.srs, "bed.tif", g, z),
			"aux":  beside(t, saveTIFF(t, g, z), ".tif.aux.xml", "<PAMDataset><SRS>"+wkt("wkt2", c.srs)+"</SRS></PAMDataset>"),
			"WKT1": beside(t, saveTIFF(t, g, z), ".tif.aux.xml", "<PAMDataset><SRS>"+wkt("wkt1", c.srs)+"</SRS></PAMDataset>"),
			"Esri": labelledBy(t, c.srs, "bed.asc", g, z),
		} {
			t.Run(c.name+" "+form, func(t *testing.T) {
				t.Parallel()
				s := openSurvey(t, survey.Spec{File: path}, "")
				heights := fillAll(t, s.NewSampler(), s.Grid(), g.Cells())
				out := saveLayout(t, geotiff.Layout{Grid: g, CRS: s.CRS, Heights: true}, func(col, row int) float32 { return heights(min(col, 1), min(row, 1)) })
				corner := [2]float64{g.X, g.Y}
				got, want := gdaltest.Transform(t, out, "EPSG:4326", corner)[0], gdaltest.Transform(t, path, "EPSG:4326", corner)[0]
				if math.Hypot(got[0]-want[0], got[1]-want[1]) > 1e-8 {
					t.Errorf("lies at %v, want %v", got, want)
				}
				info := gdaltest.Run(t, "gdalinfo", out)
				_, vertical, _ := strings.Cut(info, "VERTCRS")
				vertical, _, _ = strings.Cut(strings.ReplaceAll(vertical, "_", " "), "Origin")
				if !strings.Contains(info, "Unit Type: metre") || strings.Contains(vertical, "foot") || strings.Contains(vertical, ",down") ||
					!strings.Contains(vertical, c.datum) && (form != "Esri" || vertical == "" && strings.Contains(gdaltest.Run(t, "gdalinfo", path), "VERTCRS")) {
					t.Errorf("want heights in metres over %q, got %s", c.datum, info)
				}
				again := openSurvey(t, survey.Spec{File: out}, "")
				sameCells(t, g.Cells(), fillAll(t, again.NewSampler(), s.Grid(), g.Cells()), heights)
				if again.Extent != s.Extent || len(again.Notes)+len(again.Warnings) > 0 {
					t.Errorf("as a bed it covers %v, not %v, and says %q %q", again.Extent, s.Extent, again.Notes, again.Warnings)
				}
			})
		}
	}
}

func TestInteropPicturesAreRefused(t *testing.T) {
	source := saveTIFF(t, utmGrid(16, 16), pitted)
	for name, options := range map[string]string{"a.tif": "", "b.tif": "-co PHOTOMETRIC=MINISBLACK", "c.tif": "-co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR", "d.png": ""} {
		path := translate(t, source, name, "-ot Byte -a_nodata none -b 1 -b 1 -b 1 "+options)
		if got := refusal(t, survey.Spec{File: path}, ""); !strings.Contains(got, "colour picture") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestInteropWorldFilesPlaceATIFF(t *testing.T) {
	path := translate(t, saveTIFF(t, utmGrid(4, 4), pitted), "bed.tiff", "-co PROFILE=BASELINE --config GDAL_PAM_ENABLED NO")
	check(t, os.WriteFile(path+"w", fmt.Appendln(nil, "2\n0\n0\n-2\n500001\n6000001"), 0o600))
	agreesWithGDAL(t, survey.Spec{File: path}, 1)
}

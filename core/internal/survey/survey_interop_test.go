//go:build interop

package survey_test

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/gdaltest"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// pitted fits every cell type, and its nodata cells become 100.
func pitted(col, row int) float32 {
	if z := rugged(col, row); !survey.IsNodata(z) {
		return 20 * (z + 33) * 0.99
	}
	return 100
}

func translate(t *testing.T, from, name, options string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	gdaltest.Run(t, "gdal_translate", append(strings.Fields(options), "-q", from, path)...)
	return path
}

// agreesWithGDAL compares the place and the heights of every cell.
func agreesWithGDAL(t *testing.T, spec survey.Spec, zScale float64) *survey.Survey {
	t.Helper()
	var info struct {
		Size         [2]int
		GeoTransform [6]float64
		Bands        []struct {
			NoDataValue   any
			Scale, Offset float64
		}
	}
	check(t, json.Unmarshal([]byte(gdaltest.Run(t, "gdalinfo", "-json", spec.File)), &info))
	m, band := info.GeoTransform, info.Bands[0]
	g := raster.Grid{X: m[0], ColX: m[1], RowX: m[2], Y: m[3], ColY: m[4], RowY: m[5], Cols: info.Size[0], Rows: info.Size[1]}
	if band.Scale == 0 {
		band.Scale = 1
	}
	s, cells := openSurvey(t, spec, ""), gdaltest.Cells(t, spec.File)
	sameCells(t, g.Cells(), fillAll(t, s.NewSampler(), s.ToCRS.SceneGrid(g), g.Cells()), func(col, row int) float32 {
		v := cells[row*g.Cols+col]
		if math.IsNaN(v) || v == band.NoDataValue {
			return simd.Nodata()
		}
		return float32(v*band.Scale+band.Offset) * float32(zScale)
	})
	return s
}

func TestInteropEveryVariantAgreesWithGDAL(t *testing.T) {
	source := saveTIFFIn(t, geo.EPSG(32611), raster.Grid{X: 556440, Y: 5394969, ColX: 0.5, RowY: -0.25, Cols: 1100, Rows: 150}, pitted)
	variants := []string{
		"-co PROFILE=BASELINE -a_scale 2 -a_offset 1", "-co BIGTIFF=YES", "-co BIGTIFF=YES -co ENDIANNESS=BIG -co TILED=YES", "-of COG", "-of COG -co BLOCKSIZE=128 -co PREDICTOR=YES",
		"-co BLOCKYSIZE=150 -co COMPRESS=DEFLATE", "-co BLOCKYSIZE=150", "-co TILED=YES -co BLOCKXSIZE=48 -co BLOCKYSIZE=16 -co COMPRESS=LZW",
		"-co TILED=YES -co BLOCKXSIZE=2048 -co BLOCKYSIZE=1024 -co COMPRESS=ZSTD", "-co TILED=YES -co BLOCKXSIZE=2048 -co BLOCKYSIZE=1024",
		"-co COMPRESS=ZSTD -co ZSTD_LEVEL=22 -co BLOCKYSIZE=150", "-mo AREA_OR_POINT=Point",
		"-ot Int16 -a_scale 0.01 -a_offset -40", "-ot Int16 -a_scale 0.01 -a_offset -40 -a_srs EPSG:32611+5703",
		"-ot Byte -co PIXELTYPE=SIGNEDBYTE -scale 0 200 0 100", "-ot Int16 -scale 0 100 -900 100", "-ot Int32 -scale 0 100 -90000 100",
		"-a_ullr 0 0 1100 150", "-a_ullr 1100 0 0 150 -mo AREA_OR_POINT=Point",
		"-co SPARSE_OK=YES -co TILED=YES -srcwin -600 -300 1000 500", "-co SPARSE_OK=YES -co COMPRESS=LZW -srcwin 0 -300 1000 500",
		"-co SPARSE_OK=YES -co TILED=YES -srcwin -600 -300 1000 500 -a_nodata none -b mask",
		"-b 1 -b mask -ot Float32 -co COMPRESS=LZW -co PREDICTOR=3", "-b 1 -b mask -ot Int16 -co COMPRESS=ZSTD -co PREDICTOR=2 -co ENDIANNESS=BIG",
		"-b 1 -b mask -b mask -ot Float64", "-b 1 -b mask -ot Int32 -co INTERLEAVE=BAND -co TILED=YES -co COMPRESS=DEFLATE",
		"-of AAIGrid -tr 0.5 0.5", "-of AAIGrid -tr 1 1 -ot Int16", "-of XYZ -a_nodata none", "-of XYZ -a_nodata none -co COLUMN_SEPARATOR=; -co ADD_HEADER_LINE=YES",
	}
	for i, cellType := range []string{"Byte", "UInt16", "Int16", "UInt32", "Int32", "Float32", "Float64"} {
		for j, compression := range []string{"NONE", "PACKBITS", "LZW", "DEFLATE -co PREDICTOR=2", "ZSTD"} {
			variants = append(variants, fmt.Sprintf("-ot %s -co COMPRESS=%s -co TILED=%s -co ENDIANNESS=%s",
				cellType, compression, []string{"YES", "NO"}[(i+j)%2], []string{"BIG", "LITTLE"}[(i+j)/2%2]))
		}
	}
	for _, compression := range []string{"LZW -ot Float64", "DEFLATE", "ZSTD -co TILED=YES"} {
		variants = append(variants, "-co PREDICTOR=3 -co COMPRESS="+compression)
	}
	for _, options := range variants {
		t.Run(options, func(t *testing.T) {
			t.Parallel()
			if !strings.Contains(options, "-a_nodata") {
				options += " -a_nodata 100"
			}
			name := map[bool]string{false: "bed.tif", true: "bed.txt"}[strings.Contains(options, "AAIGrid") || strings.Contains(options, "XYZ")]
			if s := agreesWithGDAL(t, survey.Spec{File: translate(t, source, name, options)}, 1); s.CRS.EPSG != 32611 && !strings.Contains(options, "XYZ") {
				t.Errorf("the CRS is %q", s.CRS)
			}
		})
	}
}

func TestInteropMasksAndWorldFiles(t *testing.T) {
	g := raster.Grid{X: 556440, Y: 5394969, ColX: 0.5, RowY: -0.5, Cols: 1101, Rows: 300}
	whole := func(col, row int) float32 { return float32(math.Round(float64(rugged(col, row)))) + 40 }
	source := saveTIFF(t, g, whole)
	const inside, alpha = "-mask mask --config GDAL_TIFF_INTERNAL_MASK ", "-b 1 -b mask -co ALPHA=YES "
	for _, options := range []string{
		inside + "YES", inside + "YES -co TILED=YES -co ENDIANNESS=BIG", inside + "YES -of COG -co BLOCKSIZE=128", inside + "NO", inside + "NO -co TILED=YES",
		inside + "NO -co PROFILE=BASELINE -co TFW=YES --config GDAL_PAM_ENABLED NO",
		alpha + "-ot Byte", alpha + "-ot Float32 -co COMPRESS=ZSTD -co PREDICTOR=3", alpha + "-ot UInt16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
		alpha + "-ot Int32 -co INTERLEAVE=BAND -co TILED=YES",
	} {
		t.Run(options, func(t *testing.T) {
			t.Parallel()
			// Zeros take the place of NaN, so that only the mask tells of the holes.
			zeroed := translate(t, source, "zeroed.tif", "-ot Byte -a_nodata none -mask mask")
			s := openSurvey(t, survey.Spec{File: translate(t, zeroed, "bed.tif", options)}, "")
			sameCells(t, g.Cells(), fillAll(t, s.NewSampler(), g, g.Cells()), whole)
		})
	}
}

func TestInteropUnitsAndCRSCarryThrough(t *testing.T) {
	source := saveTIFF(t, raster.Grid{X: 10, Y: 45, ColX: 0.01, RowY: -0.01, Cols: 3, Rows: 3}, pitted)
	const custom = "+proj=tmerc +lat_0=3 +lon_0=7.5 +x_0=100 +ellps=GRS80"
	for _, c := range []struct {
		srs    string
		unit   geo.Unit
		zScale float64 // 0 if the file does not say
	}{
		{"EPSG:4326", geo.Degree, 1}, {"EPSG:4979", geo.Degree, 1}, {"+proj=longlat +ellps=bessel", geo.Degree, 1},
		{"EPSG:3857", geo.WebMercator, 1}, {"ESRI:102100", geo.WebMercator, 1}, {"ESRI:54009", geo.Metre, 1},
		{"EPSG:2227+6360", geo.SurveyFoot, 1200.0 / 3937}, {"EPSG:2222+5703", geo.Foot, 1}, {"EPSG:26910+8228", geo.Metre, 0.3048},
		{custom, geo.Metre, 1}, {custom + " +units=ft", geo.Foot, 0},
	} {
		for _, name := range []string{"bed.tif", "bed.asc"} {
			t.Run(c.srs+name, func(t *testing.T) {
				t.Parallel()
				path := filepath.Join(t.TempDir(), name)
				gdaltest.Run(t, "gdal_translate", "-q", "-a_srs", c.srs, source, path)
				spec := survey.Spec{File: path}
				if c.zScale == 0 {
					spec.ZScale = 2
				}
				s := agreesWithGDAL(t, spec, max(c.zScale, spec.ZScale))
				if s.CRS.Unit != c.unit {
					t.Errorf("in %v, want %v", s.CRS.Unit, c.unit)
				}
				projection := func(path string) string {
					text := strings.TrimSpace(gdaltest.Run(t, "gdalsrsinfo", "-o", "proj4", path))
					return regexp.MustCompile(` \+(vunits|geoid\w+)=\S+`).ReplaceAllString(text, "")
				}
				if got, want := projection(saveTIFFIn(t, s.CRS, s.Grid(), pitted)), projection(path); got != want {
					t.Errorf("wrote %s, want %s", got, want)
				}
			})
		}
	}
}

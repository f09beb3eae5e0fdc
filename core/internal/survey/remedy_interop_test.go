//go:build interop

package survey_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/gdaltest"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// ramp is the true bed, on a grid of 40 × 30 cells: a plane with a hole in it.
func ramp(col, row int) float32 {
	if 24 <= col && col < 32 && 4 <= row && row < 12 {
		return simd.Nodata()
	}
	return -100 + float32(col) + float32(2*row)
}

// stored gives the ramp as a file may hold it: times a factor, and with some value for nodata.
func stored(factor, hole float32) terrain {
	return func(col, row int) float32 {
		if z := ramp(col, row); !survey.IsNodata(z) {
			return factor * z
		}
		return hole
	}
}

func rampGrid(x, y, cell float64) raster.Grid {
	return raster.Grid{X: x, Y: y, ColX: cell, RowY: -cell, Cols: 40, Rows: 30}
}

// remedy is a file that is refused with a command.
type remedy struct {
	said               string // in the refusal
	path               string
	bedKeys, sceneKeys string
	// The ramp lies on grid, in srs, and its heights are in a unit of so many metres.
	grid   raster.Grid
	srs    string
	metres float64
}

// follow runs the printed command, which must change no file, and gives the bed that it makes.
func (r remedy) follow(t *testing.T) string {
	_, err := resolve(t, r.path, r.bedKeys, r.sceneKeys)
	if err == nil || !strings.Contains(err.Error(), r.said) {
		t.Fatalf("got %v, want %q", err, r.said)
	}
	_, command, _ := strings.Cut(err.Error(), " it with: ")
	files := func() map[string]string {
		paths, _ := filepath.Glob(filepath.Join(filepath.Dir(r.path), "*"))
		content := map[string]string{}
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			content[path] = string(data)
		}
		return content
	}
	before, shell := files(), exec.CommandContext(t.Context(), "sh", "-c", command)
	shell.Dir = filepath.Dir(r.path)
	if out, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	var made []string
	for path, content := range files() {
		if old, existed := before[path]; existed && old != content {
			t.Errorf("%s changed %s", command, path)
		} else if !existed && !slices.Contains([]string{".xml", ".msk"}, filepath.Ext(path)) {
			made = append(made, path)
		}
	}
	if len(made) != 1 {
		t.Fatalf("%s made %q", command, made)
	}
	if inside, _ := filepath.Glob(filepath.Join(made[0], "*")); inside != nil {
		return inside[0]
	}
	return made[0]
}

// checkBed compares a bed with the ramp, at places that GDAL finds on it.
func (r remedy) checkBed(t *testing.T, path string) {
	s, err := resolve(t, path, r.bedKeys, r.sceneKeys)
	check(t, err)
	opened := openSurvey(t, specOf(s), s.CRS)
	cells, points := [][2]int{{10, 10}, {30, 22}, {15, 20}, {28, 8}}, [][2]float64{}
	for _, cell := range cells {
		x, y := r.grid.World(float64(cell[0])+0.5, float64(cell[1])+0.5)
		points = append(points, [2]float64{x, y})
	}
	if r.srs != "" {
		for i, p := range gdaltest.Transform(t, r.srs, path, points...) {
			points[i] = [2]float64{p[0], p[1]}
		}
	}
	for i, p := range points {
		x, y := opened.ToCRS.ScenePoint(p[0], p[1])
		at := raster.Grid{X: x - 5e-4, Y: y + 5e-4, ColX: 1e-3, RowY: -1e-3, Cols: 1, Rows: 1}
		got, want := float64(fillAll(t, opened.NewSampler(), at, at.Cells())(0, 0))/cmp.Or(r.metres, 1), float64(ramp(cells[i][0], cells[i][1]))
		const tolerance = 1.5 // what the ramp rises by in half a cell
		if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > tolerance {
			t.Errorf("cell %v is at %v, want %v", cells[i], got, want)
		}
	}
}

func rampTable(header string, g raster.Grid, z terrain) string {
	text := []byte(header)
	for n := range g.Cols * g.Rows {
		i := n * 7919 % (g.Cols * g.Rows)
		if x, y := g.World(float64(i%g.Cols)+0.5, float64(i/g.Cols)+0.5); !survey.IsNodata(z(i%g.Cols, i/g.Cols)) {
			text = fmt.Appendf(text, "%.4f,%.4f,%v\n", x, y, z(i%g.Cols, i/g.Cols))
		}
	}
	return string(text)
}

func TestInteropConversionsMakeTheTrueBed(t *testing.T) {
	g := rampGrid(556440, 5394970, 1)
	source, marked := saveTIFFIn(t, geo.EPSG(32611), g, ramp), saveTIFFIn(t, geo.EPSG(32611), g, stored(1, -500))
	as := func(name, options string) string { return translate(t, marked, name, "-a_nodata -500 "+options) }
	bytesWithMask := translate(t, saveTIFFIn(t, geo.EPSG(32611), g, stored(-1, simd.Nodata())), "a.tif", "-ot Byte -a_nodata none -mask mask")
	variables := func(format string) string {
		const band = `<VRTRasterBand dataType="Float32" band="%d"><Metadata><MDI key="NETCDF_VARNAME">%s</MDI></Metadata><NoDataValue>nan</NoDataValue>` +
			`<ComplexSource><SourceFilename>%s</SourceFilename><ScaleRatio>%v</ScaleRatio></ComplexSource></VRTRasterBand>`
		return translate(t, saveText(t, "a.vrt", `<VRTDataset rasterXSize="40" rasterYSize="30"><SRS>EPSG:32611</SRS><GeoTransform>556440,1,0,5394970,0,-1</GeoTransform>`+
			fmt.Sprintf(band, 1, "depth_error", source, -0.01)+fmt.Sprintf(band, 2, "water_depth_", source, -1)+"</VRTDataset>"), "a.nc", "-co FORMAT="+format) // GDAL adds each band's number to its name
	}
	depths := rampTable("x,y,depth\n", g, stored(-1, simd.Nodata()))
	grass := []byte("north: 5394970\nsouth: 5394940\neast: 556480\nwest: 556440\nrows: 30\ncols: 40\n")
	for i := range g.Cols * g.Rows {
		grass = fmt.Appendln(grass, ramp(i%g.Cols, i/g.Cols))
	}
	var gzipped, zipped bytes.Buffer
	gz, archive := gzip.NewWriter(&gzipped), zip.NewWriter(&zipped)
	member, err := archive.Create("a.csv")
	check(t, err)
	_, gzErr := gz.Write([]byte(depths))
	_, zipErr := member.Write([]byte(depths))
	check(t, errors.Join(gzErr, zipErr, gz.Close(), archive.Close()))

	for _, r := range []remedy{
		{said: "LERC", path: beside(t, as("bed.tif", "-co COMPRESS=LERC"), "-clast.tif", "mine")},
		{said: "LERC", path: translate(t, bytesWithMask, "it's 100%.tif", "-b 1 -b mask -mask none -co ALPHA=YES -co COMPRESS=LERC -a_scale -1")},
		{said: "LERC", path: translate(t, bytesWithMask, "a.tif", "-b 1 -b mask -mask none -ot Float32 -co ALPHA=YES -co COMPRESS=LERC -a_scale -1")},
		{said: "LZMA", path: translate(t, bytesWithMask, "a.tif", "-co COMPRESS=LZMA --config GDAL_TIFF_INTERNAL_MASK YES"), bedKeys: "positive_down: true"},
		{said: "16-bit float", path: as("a.tif", "-co NBITS=16")},
		{said: "64-bit integer", path: as("a.tif", "-ot Int64")},
		{said: "control points", path: as("a.tif", "-a_srs EPSG:32611 -gcp 0 0 556440 5394970 -gcp 40 0 556480 5394970 -gcp 0 30 556440 5394940")},
		{said: "NetCDF", path: as("a.nc", "")},
		{said: "NetCDF", path: variables("NC")},
		{said: "NetCDF-4", path: variables("NC4")},
		{said: "BAG", path: translate(t, saveTIFFIn(t, geo.EPSG(32611), g, stored(1, 1e6)), "a.bag", "-a_nodata 1e6")},
		{said: "GeoPackage", path: as("a.gpkg", "")},
		{said: "Erdas", path: as("a.img", "")},
		{said: "VRT", path: as("a.vrt", "")},
		{said: "Surfer", path: as("a.grd", "-of GS7BG")},
		{said: "Surfer", path: as("a.grd", "-of GSAG")},
		{said: "Esri binary", path: as("a.bil", "-of EHdr")},
		{said: "Esri binary", path: as("a.flt", "-of EHdr")},
		{said: "GRASS", path: saveText(t, "a.txt", strings.ReplaceAll(string(grass), "NaN", "*"))},
		{said: "JPEG 2000", path: as("a.jp2", "-ot Int16 -of JP2OpenJPEG -co REVERSIBLE=YES -co QUALITY=100")},
		{said: "ZMap", path: as("a.zmap", "-of ZMap")},
		{said: "PNG", path: translate(t, saveTIFF(t, g, stored(-1, 0)), "a.png", "-ot UInt16 -a_nodata 0 -a_scale -1")},
		{said: "not a GeoTIFF", path: as("a.rst", "")},
		{said: "not well-known text", path: beside(t, saveASCII(t, g, ramp), ".prj", "Projection UTM\nZone 11\nDatum WGS84\nUnits METERS\n")},
		{said: "gzip", path: saveText(t, "a.csv.gz", gzipped.String())},
		{said: "gzip", path: beside(t, saveText(t, "a.csv.gz", gzipped.String()), "", "mine")},
		{said: "zip", path: saveText(t, "a.zip", zipped.String())},
	} {
		t.Run(r.said, func(t *testing.T) {
			t.Parallel()
			r.grid = g
			r.checkBed(t, r.follow(t))
		})
	}
}

func TestInteropSRTMTilesAreConverted(t *testing.T) {
	const cell = 1.0 / 1200
	tile := raster.Grid{X: 3 - cell/2, Y: 1 + cell/2, ColX: cell, RowY: -cell, Cols: 1201, Rows: 1201}
	path := translate(t, saveTIFFIn(t, geo.EPSG(4326), tile, stored(1, -32768)), "N00E003.hgt", "-ot Int16 -a_nodata -32768")
	r := remedy{said: "SRTM", path: path, grid: tile}
	r.checkBed(t, r.follow(t))
}

func TestInteropReprojectionsMakeTheTrueBed(t *testing.T) {
	const mars, surveyFoot = "+proj=longlat +R=3396190", 1200.0 / 3937
	utm, plane, wide, globe := rampGrid(556440, 5394970, 1), rampGrid(6e6, 2e6, 3), rampGrid(10, 46, 0.025), rampGrid(0, 55, 0.5)
	in := func(srs, name string, g raster.Grid, z terrain) remedy {
		return remedy{path: labelledBy(t, srs, name, g, z), grid: g, srs: srs}
	}
	with := func(r remedy, bedKeys, sceneKeys string, metres float64) remedy {
		r.bedKeys, r.sceneKeys, r.metres = bedKeys, sceneKeys, metres
		return r
	}
	text := func(path string, g raster.Grid, srs string) remedy { return remedy{path: path, grid: g, srs: srs} }
	centimetres := beside(t, beside(t, saveASCII(t, utm, stored(100, simd.Nodata())), ".prj", esriUTM(10)), ".asc.aux.xml", band("<Scale>0.01</Scale>"))
	for name, r := range map[string]remedy{
		"clash in feet":           with(in("EPSG:2227+6360", "bed.tif", plane, ramp), "", "crs: EPSG:32610", surveyFoot),
		"clash in feet, Esri":     with(in("EPSG:2227+6360", "bed.asc", plane, ramp), "", "crs: EPSG:32610", surveyFoot),
		"clash with z_scale":      with(in("EPSG:2227", "bed.tif", plane, ramp), "z_scale: 0.3048", "crs: EPSG:32610", 0.3048),
		"clash into feet":         with(in("EPSG:32610", "bed.tif", rampGrid(57e4, 415e4, 1), ramp), "", "crs: EPSG:2227", 1),
		"clash of depths":         with(in("EPSG:32610+5715", "bed.tif", utm, stored(-1, -9999)), "", "crs: EPSG:32611", 1),
		"clash with a sidecar":    with(text(centimetres, utm, "EPSG:26910"), "", "crs: EPSG:26911", 1),
		"wide":                    in("EPSG:4326", "bed.tif", wide, ramp),
		"wide and labelled":       text(beside(t, saveASCII(t, wide, ramp), ".prj", gdaltest.Run(t, "gdalsrsinfo", "-o", "wkt_esri", "EPSG:4326")), wide, "EPSG:4326"),
		"wide table":              with(text(saveText(t, "a.csv", rampTable("lon,lat,depth_ft\n", wide, stored(-1, simd.Nodata()))), wide, "EPSG:4326"), "", "", 0.3048),
		"wide Mercator":           in("EPSG:3395", "bed.tif", rampGrid(5e5, 8e6, 5000), ramp),
		"wide on Mars":            in(mars, "bed.tif", wide, ramp),
		"wider than any flat map": in("EPSG:4326", "bed.tif", globe, ramp),
		"near the pole":           in("EPSG:4326", "bed.tif", rampGrid(10, 86, 0.01), ramp),
		"Mollweide":               in("ESRI:54009", "bed.tif", rampGrid(5e5, 6e6, 10), ramp),
		"sinusoidal on Mars":      in("+proj=sinu +R=3396190", "bed.tif", rampGrid(5e5, 2e6, 10), ramp),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r.said = "gdalwarp"
			r.checkBed(t, r.follow(t))
		})
	}
}

// Debian 12 has no PDAL. It is looked for where .ci/run puts it, and then on the PATH.
func TestInteropPointCloudsAreGridded(t *testing.T) {
	root, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}").Output()
	check(t, err)
	t.Setenv("PATH", filepath.Join(strings.TrimSpace(string(root)), ".tools", "pdal", "bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))
	r := remedy{said: "point clouds", path: filepath.Join(t.TempDir(), "a.las"), grid: rampGrid(556440, 5394970, 1)}
	gdaltest.Run(t, "pdal", "translate", saveText(t, "a.csv", rampTable("X,Y,Z\n", r.grid, ramp)), r.path)
	r.checkBed(t, r.follow(t))
}

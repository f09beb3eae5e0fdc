package survey_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// resolve gives the scene of a bed file, with more keys for the bed and for the scene.
func resolve(t *testing.T, path, bedKeys, sceneKeys string) (*scene.Scene, error) {
	t.Helper()
	return scene.Parse(fmt.Appendf(nil, "{bottom: {bed: {file: %q, %s}}, cell_m: 100, %s}", path, bedKeys, sceneKeys), scene.Options{})
}

func specOf(s *scene.Scene) survey.Spec {
	return survey.Spec{File: s.Bed.File, PositiveDown: s.Bed.PositiveDown, ZScale: s.Bed.ZScale}
}

// firstRow gives the heights that a scene's bed has in the file's first row.
func firstRow(t *testing.T, s *scene.Scene) string {
	t.Helper()
	opened := openSurvey(t, specOf(s), s.CRS)
	z, row := fillAll(t, opened.NewSampler(), opened.Grid(), opened.Grid().Cells()), []string{}
	for col := range opened.Grid().Cols {
		row = append(row, fmt.Sprintf("%.5g", z(col, 0)))
	}
	return strings.Join(row, " ")
}

// beside writes a side file, whose name is a file's with another ending, and returns the file.
func beside(t *testing.T, path, ending, text string) string {
	check(t, os.WriteFile(strings.TrimSuffix(path, filepath.Ext(path))+ending, []byte(text), 0o600))
	return path
}

func repeated(values ...float32) (raster.Grid, terrain) {
	return utmGrid(len(values), 2), func(col, _ int) float32 { return values[min(col, len(values)-1)] }
}

func band(elements string) string {
	return `<PAMDataset><PAMRasterBand band="1">` + elements + `</PAMRasterBand></PAMDataset>`
}

func esriUTM(zone int) string {
	return fmt.Sprintf(`PROJCS["site",GEOGCS["GCS_North_American_1983",DATUM["D_North_American_1983",SPHEROID["GRS_1980",6378137.0,298.257222101]],`+
		`UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],`+
		`PARAMETER["Central_Meridian",%d],PARAMETER["Scale_Factor",0.9996],UNIT["Meter",1.0]]`, 6*zone-183)
}

// keyed is a CRS of GeoTIFF keys, given as pairs of an id and a code.
func keyed(pairs ...uint16) (c geo.CRS) {
	for pair := range slices.Chunk(pairs, 2) {
		c.GeoKeys = append(c.GeoKeys, geo.GeoKey{ID: pair[0], Short: pair[1]})
	}
	return c
}

func TestValuesBecomeMetresUpward(t *testing.T) {
	tiff := func(c geo.CRS, values ...float32) string {
		g, z := repeated(values...)
		return saveTIFFIn(t, c, g, z)
	}
	plain := func(values ...float32) string { return tiff(geo.EPSG(25831), values...) }
	ascii := func(values string) string {
		return saveText(t, "bed.asc", fmt.Sprintf("ncols %d nrows 1 xllcorner 500000 yllcorner 0 cellsize 1\n%s\n", len(strings.Fields(values)), values))
	}
	table := func(z string, a, b float64) string {
		return saveText(t, "bed.csv", fmt.Sprintf("x,y,%s\n0,0,%v\n1,0,%v\n0,1,%[2]v\n1,1,%[3]v\n", z, a, b))
	}
	chartDatum := keyed(1024, 1, 3072, 25831, 4096, 5861)
	citing := func(id uint16, text string) geo.CRS {
		c := keyed(1024, 1, 3072, 26910, 4096, 32767, 4099, 32767)
		c.GeoKeys = append(c.GeoKeys, geo.GeoKey{ID: id, Text: text})
		return c
	}
	esriFeetDown := "ESRI PE String = " + esriUTM(10) + `,VERTCS["MLLW",PARAMETER["Direction",-1.0],UNIT["Foot",0.3048]]`
	for name, c := range map[string]struct{ path, keys, want, said string }{
		"depth CRS":         {tiff(chartDatum, 0, 20), "", "0 -20", "below zero"},
		"depths in feet":    {tiff(keyed(1024, 1, 3072, 25831, 4096, 6358), 3937), "", "-1200", "below zero"},
		"compound code":     {tiff(keyed(1024, 1, 3072, 7407), 3937), "", "1200", ""},
		"negative depths":   {tiff(chartDatum, -20, 0), "", "-20 0", "elevations"},
		"written false":     {tiff(chartDatum, 20), "positive_down: false", "20", ""},
		"written true":      {tiff(chartDatum, -1, 20), "positive_down: true", "1 -20", ""},
		"depths and nodata": {tiff(chartDatum, -9999, 20), "", "NaN -20", "-9999"},
		"depth column":      {table("Depth (ft)", 10, 20), "", "-3.048 -6.096", "below zero"},
		"band description":  {beside(t, plain(20), ".tif.aux.xml", band("<Description>Water depth (cm)</Description>")), "", "-0.2", "below zero"},
		"NetCDF attribute":  {beside(t, plain(20), ".tif.aux.xml", band(`<Metadata><MDI key="positive">down</MDI></Metadata>`)), "", "-20", "below zero"},
		"band's unit":       {beside(t, plain(20), ".tif.aux.xml", band("<UnitType>metres below MSL</UnitType>")), "", "-20", "below zero"},
		"below a datum":     {beside(t, plain(20), ".tif.aux.xml", band("<Description>Seabed below chart datum</Description>")), "", "-20", "below zero"},
		"in Italian":        {beside(t, plain(20), ".tif.aux.xml", band("<Description>Profondità (metri)</Description>")), "", "-20", "below zero"},
		"Esri's direction":  {beside(t, ascii("20"), ".prj", esriUTM(10)+`,VERTCS["MLLW",PARAMETER["Direction",-1.0],UNIT["Meter",1.0]]`), "", "-20", "below zero"},

		"fathoms":         {tiff(keyed(1024, 1, 3072, 25831, 4096, 32767, 4099, 9014), -10), "", "-18.288", ""},
		"own unit":        {tiff(keyed(1024, 1, 3072, 25831, 4096, 32767, 4098, 5100, 4099, 32767), -23), "", "-23", "taken as metres"},
		"own unit, named": {tiff(citing(4097, "Harbour datum (ft)"), -10), "", "-3.048", ""},
		"own unit, cited": {tiff(citing(3073, esriFeetDown), 10), "", "-3.048", "below zero"},
		"own unit in WKT": {beside(t, ascii("-10"), ".prj", esriUTM(10)+`,VERTCS["h",UNIT["link",0.2]]`), "", "-2", ""},
		"ASCII sidecar": {
			beside(t, ascii("-2000 7 -32768"), ".asc.aux.xml", band("<Scale>0.01</Scale><Offset>10</Offset><UnitType>ft</UnitType><NoDataValue>7</NoDataValue>")),
			"", "-3.048 NaN NaN", "nodata",
		},

		"undeclared in TIFF":  {plain(-20, -9999, -32767, 99999, -99999.99, -1e8), "", "-20 NaN NaN NaN NaN NaN", "nodata"},
		"undeclared in ASCII": {ascii("-20 -9999 -99999"), "", "-20 NaN NaN", "nodata"},
		"undeclared in XYZ":   {table("z", -20, -32768), "", "-20 NaN", "-32768"},
		"largest float":       {plain(-20, -math.MaxFloat32, math.MaxFloat32), "", "-20 NaN NaN", "e+38"},
		"scaled, undeclared":  {beside(t, plain(-2000, -32768), ".tif.aux.xml", band("<Scale>0.01</Scale>")), "", "-20 NaN", "nodata"},
		"cut in a value":      {saveText(t, "a.asc", "ncols 2 nrows 1 xllcorner 5e5 yllcorner 0 cellsize 1\n-23.45 -2"), "", "-23.45 -2", "may have been cut"},
		"no last line break":  {saveText(t, "a.asc", "ncols 2 nrows 1 xllcorner 5e5 yllcorner 0 cellsize 1\n-23.45 -23.46"), "", "-23.45 -23.46", ""},
		"a trench":            {plain(-9950, -9999, -32767), "", "-9950 -9999 NaN", "-32767"},
		"millimetres":         {ascii("-12000 -9999 -999 -500"), "z_scale: 0.001", "-12 -9.999 -0.999 -0.5", ""},
	} {
		s, err := resolve(t, c.path, c.keys, "")
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		said := strings.Join(slices.Concat(s.Notes, s.Warnings), "\n")
		if got := firstRow(t, s); got != c.want || !strings.Contains(said, c.said) || c.said == "" && said != "" {
			t.Errorf("%s: heights %s, want %s; said %q, want %q", name, got, c.want, said, c.said)
		}
		again, err := scene.Resolve(s.Spec(), scene.Options{})
		if err != nil || firstRow(t, again) != c.want || c.said == "below zero" && !*s.Spec().Bottom.Bed.PositiveDown {
			t.Errorf("%s: the resolved scene does not give the same bed (%v)", name, err)
		}
	}
}

func TestTheWholeFileDecidesTheSign(t *testing.T) {
	path := saveTIFFIn(t, keyed(1024, 1, 3072, 25831, 4096, 5715), raster.Grid{X: 5e5, ColX: 1, RowY: 1, Cols: 1000, Rows: 600}, func(col, row int) float32 {
		if col == 999 && row == 599 {
			return -1
		}
		return 20
	})
	if _, err := resolve(t, path, "", "extent: [500000, 0, 500010, 10]"); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), "from -1 to 20: set the bed's positive_down") {
		t.Errorf("got %v", err)
	}
}

func TestEmptyBlocksDoNotFillTheSample(t *testing.T) {
	const side = 256
	route := raster.Grid{X: 5e5, ColX: 1, RowY: 1, Cols: 4 * side, Rows: side}
	s := openSurvey(t, survey.Spec{File: saveTIFF(t, route, func(col, _ int) float32 {
		if col%side > 0 {
			return simd.Nodata()
		}
		return float32(col / side)
	})}, "")
	seen := map[float32]bool{}
	_, err := s.SampleHeights(t.Context(), route.Cells(), side*side, func(run []float32) (int, error) {
		seen[run[0]] = true
		return survey.CountHeights(run), nil
	})
	if err != nil || len(seen) != 4 {
		t.Errorf("saw the blocks %v (%v)", seen, err)
	}
}

func TestCoordinatesBecomeGroundMetres(t *testing.T) {
	level := func(int, int) float32 { return -20 }
	square := func(x, y, side float64) raster.Grid {
		return raster.Grid{X: x - side/2, Y: y + side/2, ColX: side / 2, RowY: -side / 2, Cols: 2, Rows: 2}
	}
	moon := keyed(1024, 2, 2048, 32767, 2054, 9102)
	moon.GeoKeys = append(moon.GeoKeys, geo.GeoKey{ID: 2057, Doubles: []float64{1737400}}, geo.GeoKey{ID: 2058, Doubles: []float64{1737400}})
	const mars = `GEOGCS["Mars",DATUM["Mars",SPHEROID["Mars",3396190,0]],UNIT["Degree",0.0174532925199433]]`
	const perDegree = math.Pi / 180
	for name, c := range map[string]struct {
		path, keys    string
		width, height float64
	}{
		"the Moon": {saveTIFFIn(t, moon, square(20, 0, 0.004), level), "", 0.004 * perDegree * 1737400, 0.004 * perDegree * 1737400},
		"Mars":     {beside(t, saveASCII(t, square(20, 60, 0.01), level), ".prj", mars), "", 0.005 * perDegree * 3396190, 0.01 * perDegree * 3396190},
		"Mars, equirectangular": {
			beside(t, saveASCII(t, square(0, 3396190*math.Pi/3, 100), level), ".prj", `PROJCS["m",`+mars+`,PROJECTION["Equidistant_Cylindrical"],UNIT["Meter",1]]`), "", 50, 100,
		},
		// At 60° a degree of longitude is 55,800.0 m, and one of latitude 111,412.3 m.
		"World Mercator":  {saveTIFFIn(t, geo.EPSG(3395), square(0, 8362698.5, 100), level), "", 100 * 55800 / 111319.49, 100 * 55800 / 111319.49},
		"labelled":        {saveASCII(t, square(0, 8362698.5, 100), level), "crs: EPSG:3395", 100 * 55800 / 111319.49, 100 * 55800 / 111319.49},
		"named columns":   {saveText(t, "a.csv", "lon,lat,z\n10,59.995,1\n10.01,59.995,1\n10,60.005,1\n10.01,60.005,1\n"), "", 1116, 2228.246},
		"columns in feet": {saveText(t, "a.csv", "x_ft,y_ft,z_ft\n0,0,1\n50,0,1\n0,50,1\n50,50,1\n"), "", 30.48, 30.48},
		"the South Pole":  {saveTIFFIn(t, geo.EPSG(3031), square(0, 0, 100), level), "", 100 / 0.972769, 100 / 0.972769},
		"UTM, far out":    {saveTIFFIn(t, geo.EPSG(25833), square(-70000, 6.7e6, 100), level), "", 100, 100},
		"a continent":     {saveTIFFIn(t, geo.EPSG(3577), square(0, -3e6, 4e6), level), "", 4e6, 4e6},
		"a flume":         {saveASCII(t, square(0.01, 0.01, 0.02), level), "", 0.02, 0.02},
	} {
		s, err := resolve(t, c.path, "", c.keys)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if e := s.Extent; math.Abs(e.Width()/c.width-1) > 1e-5 || math.Abs(e.Height()/c.height-1) > 1e-5 {
			t.Errorf("%s: %v × %v m, want %v × %v", name, e.Width(), e.Height(), c.width, c.height)
		}
	}
}

// Release 0.1.0 took a Mercator map at its word, and wrote its coordinates into resolved scenes.
func TestBoxesInTheFilesCoordinatesAreConverted(t *testing.T) {
	path := saveTIFFIn(t, geo.EPSG(3395), raster.Grid{X: 5e5, Y: 8e6, ColX: 10, RowY: -10, Cols: 10, Rows: 10}, rugged)
	s, err := scene.Parse(fmt.Appendf(nil, `{crs: "EPSG:3395", extent: [500000, 7999900, 500100, 8000000], bottom: {bed: {file: '%s'},
		rocks: [{bbox: [500050, 7999900, 500100, 8000000], exclude: [[1, 1, 2, 2]]}]}}`, path), scene.Options{})
	check(t, err)
	whole, g := openSurvey(t, specOf(s), s.CRS).Extent, s.Groups[0]
	if math.Abs(s.Extent.XMax-whole.XMax)+math.Abs(s.Extent.YMin)+math.Abs(g.Region[0].XMin-whole.XMax/2) > 1e-6 || g.Exclude[0] != (core.Box{XMin: 1, YMin: 1, XMax: 2, YMax: 2}) {
		t.Errorf("extent %v of %v, region %v, excluded %v", s.Extent, whole, g.Region, g.Exclude)
	}
}

func TestBedsThatWouldBeMisreadAreRefused(t *testing.T) {
	g, z := repeated(1, 2)
	holed := saveTIFF(t, raster.Grid{X: 500, ColX: 1, RowY: 1, Cols: 4, Rows: 4}, func(col, _ int) float32 { return [4]float32{1, simd.Nodata(), -9999, 1}[col%4] })
	for _, c := range []struct{ path, keys, want string }{
		{saveText(t, "a.asc", "ncols 2 nrows 1 xllcorner -70.5 yllcorner 41.5 cellsize 0.01\n1 2\n"), "", "crs: EPSG:4326"},
		{saveText(t, "a.asc", "ncols 2 nrows 1 xllcorner 0 yllcorner 0 cellsize 0.016666666667\n1 2\n"), "", "crs: EPSG:4326"},
		{beside(t, saveASCII(t, g, z), ".prj", esriUTM(10)), "crs: EPSG:26911", "-t_srs EPSG:26911"},
		{beside(t, saveASCII(t, g, z), ".prj", esriUTM(10)), "crs: EPSG:26710", "-t_srs EPSG:26710"},
		{saveText(t, "a.csv", "x_ft,y_ft,z_m\n0,0,1\n50,0,1\n0,50,1\n50,50,1\n"), "crs: EPSG:32611", "are in feet"},
		{saveTIFFIn(t, geo.EPSG(8857), g, z), "", "Equal Earth"},
		{saveTIFFIn(t, geo.EPSG(3035), raster.Grid{X: 1e6, Y: 2e6, ColX: 1, RowY: -1, Cols: 2, Rows: 2}, z), "", "over 2%"},
		{beside(t, saveTIFF(t, g, z), ".tif.aux.xml", band("<UnitType>dB</UnitType>")), "", `"dB", an unknown unit`},
		{saveTIFF(t, g, func(int, int) float32 { return simd.Nodata() }), "", "all its cells are nodata"},
		{saveASCII(t, g, func(int, int) float32 { return -32767 }), "", "all its cells are nodata"},
		{holed, "extent: [501, 0, 503, 4]", "under the scene's extent are nodata"},
		{saveText(t, "a.jpg", "\xff\xd8\xff\xe0"), "", "colour picture"},
	} {
		if _, err := resolve(t, c.path, "", c.keys); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	if s, err := resolve(t, beside(t, saveASCII(t, g, z), ".prj", esriUTM(11)), "", "crs: EPSG:26911"); err != nil || openSurvey(t, specOf(s), s.CRS).CRS.EPSG != 26911 {
		t.Errorf("a .prj file that agrees with the scene: %v", err)
	}
}

func TestWorldFilesHaveGDALsNames(t *testing.T) {
	for name, world := range map[string]string{"a.tif": "a.tfw", "b.tiff": "b.tiffw", "c.tif": "c.tifw", "d.gtif": "d.gfw", "e.tif": "E.Wld"} {
		dir := filepath.Dir(saveText(t, world, ""))
		if got := survey.WorldFile(filepath.Join(dir, name)); !strings.EqualFold(got, filepath.Join(dir, world)) {
			t.Errorf("%s: found %q", name, got)
		}
	}
}

func TestRemediesWriteToUnusedNames(t *testing.T) {
	path := beside(t, beside(t, saveText(t, "bed.grd", "DSAA"), "-clast.tif", "mine"), "-CLAST2.prj", "mine")
	if got := refusal(t, survey.Spec{File: path}, ""); !strings.HasSuffix(got, "bed-clast3.tif") {
		t.Error(got)
	}
}

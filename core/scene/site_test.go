package scene_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
)

const (
	square     = "[[0, 0], [9, 0], [9, 9], [0, 9]]"
	squareRing = "[[0, 0], [9, 0], [9, 9], [0, 9], [0, 0]]"
)

// siteFolder has the files that these tests name.
func siteFolder(t *testing.T) scene.Options {
	dir := t.TempDir()
	const grid = "ncols 2\nnrows 1\nxllcorner %d\nyllcorner 0\ncellsize 50\n%s\n"
	for name, text := range map[string]string{
		"area.geojson":    `{"type": "Polygon", "coordinates": [` + squareRing + `]}`,
		"line.geojson":    `{"type": "LineString", "coordinates": ` + square + `}`,
		"cut.geojson":     `{"type": "Polygon", "coordinates": [[[0, 0], [9,`,
		"degrees.geojson": `{"type": "Polygon", "coordinates": [[[7.1, 46.1], [7.11, 46.1], [7.1, 46.11], [7.1, 46.1]]]}`,
		"feet.geojson":    `{"type": "Polygon", "crs": {"properties": {"name": "urn:ogc:def:crs:EPSG::2227"}}, "coordinates": [` + squareRing + `]}`,
		"area.shp":        "\x00\x00\x27\x0a",
		"map.asc":         fmt.Sprintf(grid, 0, "1 3"),
		"bare.asc":        fmt.Sprintf(grid, 0, "0 0"),
		"signed.asc":      fmt.Sprintf(grid, 0, "1 -3"),
		"far.asc":         fmt.Sprintf(grid, 5000, "1 3"),
		"count.csv":       "b-axis\n25\n32\n61\n",
		"count_mm.csv":    "id,width_mm\n1,25\n2,32\n3,61\n",
		"sand.csv":        "b-axis (mm)\n<2\n<2\n25\n32\n",
		"about.csv":       "b-axis (mm)\nca. 20\n25\n32\n",
		"none.csv":        "width\n0\n",
	} {
		write(t, dir, name, text)
	}
	return options(dir)
}

func TestEachMistakeInASiteIsReportedOnceWithItsRemedy(t *testing.T) {
	const gravel, count = "sizes: {d50_m: 0.03, d84_m: 0.05}", "sizes: {sampling: grid, file: "
	opts := siteFolder(t)
	for _, c := range [][2]string{
		{"density: 1, count: 5", "count: density and count both"},
		{"count: 2.5", "count: …whole number"},
		{"count: -1", "count: -1 is out of range"},
		{"count: 300000000", "count: …lower the count"},
		{"cover: 60", "cover: …0.4 for 40%"},
		{"cover: 0.96", "cover: …from 0 to 0.95"},
		{"cover: 0.9, shape: prismatic", "cover: 0.9 is more than these rocks can cover"},
		{"cover: 0.5, source_edge: y_min, band_width_m: 1", "cover: …spread them more evenly"},
		{"thickness_m: 30", "thickness_m: 30 is deeper than these rocks pile"},
		{"cover: 0.9, d_min: 0.001, d_max: 0.001", "cover: …rocks per m², over the limit"},
		{"thickness_m: 0.2, sizes: {d50_m: 0.02, d84_m: 0.04}", "thickness_m: …raise d_min"},

		{"sizes: {}", "sizes: give one law"},
		{"sizes: 0.03", "sizes: found…{d50_m: "},
		{"sizes: {d50_m: 0.03, golombek_k: 0.1}", "sizes: give one law"},
		{"sizes: {d50_m: 0.03}", "needs both d50_m and d84_m"},
		{"sizes: {d50_m: 0.05, d84_m: 0.03}", "d84_m: …swap them"},
		{"sizes: {d50_m: 0.027, d84_m: 48}", "d84_m: …both are in metres"},
		{"sizes: {d50: 0.03, d50_m: 0.03, d84_m: 0.05}", "did you mean d50_m?"},
		{"sizes: {golombek_k: 10}", "golombek_k: …from 0.005 to 0.6"},
		{"sizes: {golombek_k: 0.1, unit: cm}", "unit: …add `file`"},
		{gravel + ", alpha: 2", "alpha: …remove one of the two"},
		{gravel + ", d_min: 5", "sizes: …none is left between d_min and d_max"},
		{gravel + ", d_min: 0.05, d_max: 0.02", "d_min: …swap them"},
		{"sizes: {file: count.csv}", "sampling: missing; write `grid`"},
		{"sizes: {file: count.csv, sampling: wolman}", "sampling: …grid, census"},
		{count + "count.csv}", "states no unit…`unit: mm`"},
		{count + "count.csv, unit: phi}", "unit: unknown unit"},
		{count + "count_mm.csv, unit: cm}", "gives its sizes in mm, but unit is cm"},
		{count + "none.csv}", "lists no size above 0"},
		{count + "sand.csv}", `row 2…"<2" is not a number`},
		{count + "about.csv}", `row 2…"ca. 20" is not a number`},
		{count + "absent.csv}", "cannot read the sizes"},
		{"sizes: {file: count_mm.csv, sampling: census}", "a census has the column `length`"},

		{"polygon: area.geojson", "polygon: found…{file: area.geojson}"},
		{"polygon: [0, 0, 9, 9]", "polygon: found a list of 4; give a list of lists"},
		{"polygon: [[0, 0], [9, 0]]", "polygon: …at least 3"},
		{"polygon: [[0, 0], [9, 0, 1], [0, 9]]", "polygon[1]: found a list of 3"},
		{"polygon: [[0, 0], [9, 0], [20, 0]]", "polygon: its points lie on one line"},
		{"polygon: [[0, 0], [9, 9], [20, 20]]", "polygon: it has no area"},
		{"polygon: [[200, 0], [209, 0], [200, 9]]", "polygon: …outside the extent"},
		{"polygon: {'-': [], file: area.geojson}", "the keys here are file"},
		{"bbox: [0, 0, 9, 9], polygon: " + square, "bbox and polygon both"},
		{"polygon: {file: absent.geojson}", "polygon: cannot read the file"},
		{"polygon: {file: line.geojson}", "has no Polygon"},
		{"polygon: {file: cut.geojson}", "export it again"},
		{"polygon: {file: area.shp}", "ogr2ogr -f GeoJSON"},
		{"polygon: {file: degrees.geojson}", "looks like longitude and latitude"},
		{"polygon: {file: feet.geojson}", "is in EPSG:2227"},

		{"exclude: [0, 0, 9, 9]", "exclude: found a list of 4; give a list of areas"},
		{"exclude: {polygon: " + square + "}", "exclude: found a block of keys; give a list of areas"},
		{"exclude: [{}]", "exclude[0]: give one box"},
		{"exclude: [{path: " + square + "}]", "a path needs width_m"},
		{"exclude: [{path: [[0, 0]], width_m: 1}]", "path: …at least 2"},
		{"exclude: [{path: {file: area.geojson}, width_m: 1}]", "has no LineString"},
		{"exclude: [{polygon: " + square + ", width_m: 1}]", "width_m: a polygon has no width"},

		{"weight: map.asc", "weight: found…{file: "},
		{"weight: {}", "weight: this needs a file"},
		{"weight: {file: absent.tif}", "weight: cannot read the map"},
		{"weight: {file: bare.asc}", "weight: …give it values above 0"},
		{"weight: {file: signed.asc}", "the value -3 in column 2, row 1"},
		{"weight: {file: far.asc}", "misses the group's region"},
		{"slope_deg: 20", "slope_deg: …2 numbers"},
		{"slope_deg: [30, 10]", "slope_deg: …[least, greatest]"},
		{"patchiness: {strength: 1}", "needs scale_m"},
		{"patchiness: {scale_m: 9}", "needs strength"},
		{"patchiness: {scale_m: 9, strength: 4}", "strength: …from 0 to 3"},
	} {
		only(t, mistakes(t, "extent: [0, 0, 100, 100]\n"+withGroup(c[0]), opts), "s.yaml:2: bottom.rocks[0]…"+c[1])
	}
}

func resolved(t *testing.T, text string, opts scene.Options) *scene.Scene {
	t.Helper()
	s, err := scene.Parse([]byte(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestASiteWithFilesReadsBackAndListsThem(t *testing.T) {
	s := resolved(t, withGroup(`cover: 0.2, sizes: {file: count.csv, unit: mm, sampling: grid}, polygon: {file: area.geojson},
		weight: {file: map.asc}, exclude: [{path: {file: line.geojson}, width_m: 1}]`), siteFolder(t))
	readsBack(t, s)
	same(t, 4, len(s.Files()))
	same(t, box(0, 0, 9, 9), s.Extent)
}

func TestAPolygonIsReadAsAnyGISWritesIt(t *testing.T) {
	const hole, island = "[[2, 2, 5], [4, 2, 5], [4, 4, 5], [2, 2, 5]]", "[[20, 0], [20, 3], [24, 0], [20, 0]]"
	const parts = `{"type": "MultiPolygon", "coordinates": [[` + squareRing + "," + hole + "], [" + island + "]]}"
	feature := func(geometry string) string {
		return `{"type": "Feature", "properties": null, "geometry": ` + geometry + "}"
	}
	for _, text := range []string{
		parts, "\ufeff" + feature(parts), `{"type": "GeometryCollection", "geometries": [null, ` + parts + "]}",
		`{"features": [` + feature("null") + "," + feature(parts) + "," + feature(`{"type": "Point", "coordinates": [90, 90]}`) + `], "type": "FeatureCollection"}`,
		`{"type": "FeatureCollection", "features": [` + feature(parts) + "," + feature(parts) + "]}",
	} {
		dir := t.TempDir()
		write(t, dir, "a.json", text)
		if area := resolved(t, withGroup("polygon: {file: a.json}"), options(dir)).Groups[0].Area(); math.Abs(area-(81-2+6)) > 1e-9 {
			t.Errorf("%s has the area %v", text, area)
		}
	}
}

func TestAPebbleCountIsReadAsPeopleSaveIt(t *testing.T) {
	read := func(text, unit string) []float32 {
		dir := t.TempDir()
		write(t, dir, "c.csv", text)
		return resolved(t, withGroup("sizes: {file: c.csv, sampling: grid, unit: "+unit+"}"), options(dir)).Groups[0].Lengths
	}
	want := read("2.5\n3.25\n6\n", "cm")
	for text, unit := range map[string]string{
		"\ufeffB-Axis\r\n2.5\r\n\r\n3.25\r\nNA\r\n6\r\n":               "cm",
		"Site 4, left bar\n\nb (cm)\n2,5\n3,25\n6\n":                   "null",
		"Nr;Length [cm];Width [cm]\n1;4;2,5\n2;5;3,25\n3;9;6\n4;2;0\n": "null",
		"station\twidth\n1\t2.5\n2\t3.25\n3\t6\n":                      "cm",
	} {
		if diff := difference(want, read(text, unit)); diff != "" {
			t.Errorf("%q gives other sizes", text)
		}
	}
}

func TestSiteKeysThatDoNothingWarn(t *testing.T) {
	for keys, want := range map[string]string{
		"slope_deg: [10, 20]":                     "slope_deg: …leaves this group no ground",
		"count: 5, at: [{x: 1, y: 1, length: 1}]": "count: has no effect",
	} {
		only(t, strings.Join(parse(t, withGroup(keys)).Warnings, "\n"), want)
	}
}

func TestAPresetsLayerIsAsManyStonesDeepAtAnySize(t *testing.T) {
	same(t, 1.2, group(t, "preset: riprap, sizes: {d50_m: 0.8}").Thickness)
	same(t, 1.0, group(t, "preset: riprap, sizes: {d50_m: 0.8}").Sizes.D84)
	same(t, 0.7, group(t, "preset: riprap, sizes: {d50_m: 0.8}, thickness_m: 0.7").Thickness)
	counted := resolved(t, withGroup("preset: gravel_bed, sizes: {file: count_mm.csv, sampling: grid}"), siteFolder(t))
	same(t, 0.096, counted.Groups[0].Thickness)
}

func TestAnotherLawOfSizesTakesTheDefaultsThatAPresetLacks(t *testing.T) {
	riprap := group(t, "preset: riprap, alpha: 2")
	same(t, [4]float64{0.1, 1, 2, 0.6}, [4]float64{riprap.DMin, riprap.DMax, riprap.Alpha, riprap.Thickness})
	same(t, 1.0, group(t, "preset: riprap, alpha: 2, d_min: 0.3").DMax)
	for _, law := range []string{"alpha: 2", "sizes: {d50_m: 0.1, d84_m: 0.2}"} {
		s := parse(t, withGroup("preset: mars, "+law))
		same(t, 0.05, s.Groups[0].Density)
		same(t, "", strings.Join(s.Notes, "\n"))
	}
}

func TestTheAmountsOfOneGroupAgree(t *testing.T) {
	const rocks = "bbox: [0, 0, 10, 20], shape: angular, d_min: 0.1, d_max: 0.3, "
	amounts := func(keys string) scene.Amounts {
		all, err := parse(t, withGroup(rocks+keys)).Amounts(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return all[0]
	}
	want := amounts("density: 30")
	same(t, 6000, want.Count)
	for _, keys := range []string{"count: 6000", fmt.Sprint("cover: ", want.Cover), fmt.Sprint("thickness_m: ", want.Thickness)} {
		if got := amounts(keys); math.Abs(got.Density/30-1) > 1e-3 {
			t.Errorf("%s gives %+v, want %+v", keys, got, want)
		}
	}
}

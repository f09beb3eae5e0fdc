package scene_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func mistakes(tb testing.TB, text string, opts scene.Options) string {
	tb.Helper()
	_, err := scene.Parse([]byte(text), opts)
	if !errors.Is(err, core.ErrBadInput) {
		tb.Errorf("%.200s\ngave %v, want bad input", text, err)
		return ""
	}
	return err.Error()
}

// only checks that a message is one line, which holds some parts, parted by "…", in order.
func only(tb testing.TB, message, parts string) {
	tb.Helper()
	rest, found := message, false
	for part := range strings.SplitSeq(parts, "…") {
		if _, rest, found = strings.Cut(rest, part); !found || strings.Contains(message, "\n") {
			tb.Errorf("got  %s\nwant %s", message, parts)
			return
		}
	}
}

func TestEachMistakeInAGroupIsReportedOnceWithItsRemedy(t *testing.T) {
	const rock = "x: 5, y: 5, length: 1"
	for keys, want := range map[string]string{
		"densty: 1":                                "densty: unknown key; did you mean density?",
		"Preset: talus":                            "did you mean preset?",
		"cluster_scale: 1":                         "did you mean cluster_scale_m?",
		"colour: red":                              "the nearest is …the keys here are preset, ",
		"current_speed_ms: 1":                      "its place is bottom.rocks[].scour.current_speed_ms",
		"density:2":                                "space after the colon",
		"density: 0,5":                             "decimal point",
		"d_min: 0.2, d_min: 0.3":                   "d_min: duplicate key",
		"density: .nan":                            `density: found ".nan"; give a finite number`,
		"d_min: 5, d_max: inf":                     "d_max: found",
		"d_max: 2 m":                               "no unit",
		"density: -1":                              "density: -1 is out of range",
		"d_min: 2, d_max: 1":                       "d_min: 2 is above d_max, 1",
		"preset: cobble_bed, d_min: 0.5":           "0.4 in preset cobble_bed; set d_max too, to at least 0.5",
		"preset: glacial_till, burial_max: 0.1":    "burial_max: …set burial_min too, to at most 0.1",
		"burial_min: 0.6, burial_max: 0.3":         "burial_min: 0.6 is above burial_max",
		"burial_min: 30":                           "from 0 to 2",
		"preset: till, cluster_scale_m: 3":         "did you mean glacial_till?",
		"lithology: marble":                        "choose from granite, basalt",
		"shape: file":                              "choose from rounded",
		"shape: platy, shape_file: a.ply":          "not both",
		"heading_deg: north":                       "degrees, or uniform",
		"seed: -1":                                 "whole number from 0",
		"seed: 9223372036854775808":                "from 0 to 9223372036854775807",
		`label: "a\nb"`:                            "one line",
		"preset: glacial_till, source_edge: y_min": "source_edge: …`cluster_density: 0`",
		"preset: talus, cluster_density: 0.01, cluster_scale_m: 2": "`source_edge: none`",
		"cluster_density: 0.01":                      "need cluster_scale_m",
		"cluster_scale_m: 3":                         "need cluster_density",
		"cluster_density: 10, cluster_scale_m: 100":  "`cluster_density: 0`",
		"cluster_density: 1e5, cluster_scale_m: 0.1": "clusters are over the limit",
		"size_grows_with_distance: true":             "needs a band",
		"scour: {sediment_type: silt}":               "scour: …not for silt",
		"scour: true":                                "{enabled: ",
		"scour: {}, scour_max_rocks: 100001":         "from 0 to 100000",
		"zones: [[0, 0], [2, 0]]":                    "zones[1]: [2, 0] is outside the 2 × 2 zone_grid",
		"zones: [1, 0]":                              "zones: …[[1, 2]]",
		"zones: []":                                  "found 0 zones",
		"zones: [[0, 0]], bbox: [0, 0, 1, 1]":        "bbox and zones",
		"bbox: [90, 90, 110, 95]":                    "bbox: …outside the extent, [0, 0, 100, 100]",
		"bbox: [5, 5, 1, 9]":                         "[x_min, y_min, x_max, y_max]",
		"bbox: [0, 0, 1]":                            "found a list of 3; give 4 numbers",
		"bbox: [0, null, 0, 1, 1]":                   "found a list of 5",
		"exclude: [[0, 0, 1, ~]]":                    "exclude[0]: found nothing",
		"density: 1e5":                               "about 1000000000 rocks are over limits.max_rocks",
		"d_max: 100":                                 "raise tolerance_m to 0.00787",
		"at: [{x: 1, y: 2}]":                         "at[0].length: missing",
		"at: [{x: 1, y: two, length: 1}]":            "at[0].y: found",
		"at: {" + rock + "}":                         "at: found a block of keys; give a list",
		"at: [{x: 500, y: 5, length: 1}]":            "at: the rocks lie in …outside the extent",
		"at: [{" + rock + ", burial: 1, sink_m: 0}]": "burial and sink_m",
		"at: [{" + rock + ", height: 1, sink_m: 2}]": "more than the rock's height",
		"at: [{" + rock + ", shape: file}]":          "shape_file",
		"shape_file: absent.ply":                     "shape_file: cannot read the point file",
		"shape_file: testdata":                       "shape_file: testdata is a folder",
		"file: absent.csv":                           "file: cannot read the rock list",
	} {
		only(t, mistakes(t, "extent: [0, 0, 100, 100]\n"+withGroup(keys), options("")), "s.yaml:2: bottom.rocks[0]…"+want)
	}
}

func TestEachMistakeInASceneIsReportedOnceWithItsRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"":                                         "s.yaml: this is not a scene",
		"x,y,length\n1,2,3":                        "this is not a scene",
		"seed: 1\n---\nseed: 2":                    "s.yaml:2: a second YAML document",
		"bottom:\n\trocks: []":                     "s.yaml:2: not valid YAML…indent with spaces",
		"seed: 1 # caf\xe9\n":                      "save the scene as UTF-8",
		"seed: 1\ncell_m:\u00a01\ncrs: 32611":      "s.yaml:2: …no-break space",
		"bottom:\n\u00a0\u00a0rocks: []":           "s.yaml:2: …no-break space",
		"```yaml\nseed: 1\n```":                    "remove the ``` lines",
		`bottom: {bed: {file: "C:\Users\me.tif"}}`: "forward slashes",
		`bottom: {bed: {file: "C:\data\me.tif"}}`:  "forward slashes",
		"seed: 1\nextent: [0, 0, 1, 1\ncell_m: 1":  "from line 2…close every bracket",
		"rocks: []":                                "its place is bottom.rocks",
		"bottom: {seed: 1}":                        "seed at the top level",
		"bottom: {rocks: [null]}":                  "rocks[0]: found nothing",
		"bottom: &a {<<: *a}":                      "s.yaml:1: ",
		"cell_m: 0":                                "from 0.0005",
		"extent: [0, 0, 1e9, 1]":                   "coordinates from -100000000",
		"extent: [0, 0, 1e7, 1]\ncell_m: 0.001":    "s.yaml:2: cell_m: …raise cell_m",
		"crs: UTM 11":                              "EPSG:32611",
		"crs: EPSG:4326":                           "is in degrees",
		"zone_grid: [0, 2]\n" + withGroup("zones: [[0, 0]]"):                     "zone_grid: …[columns, rows]",
		"extent: [0, 0, 1]\n" + withGroup("bbox: [0, 0, 200, 200]"):              "extent: found a list of 3",
		"scatterers_per_m2: 1e7\n" + withGroup("d_max: 5"):                       "lower scatterers_per_m2",
		"limits: {max_rocks: 499}\n" + withGroup(""):                             "about 500 rocks",
		"limits: {max_rocks: 1e10}\nbottom: {rocks: [&a {density: 2e5}, *a]}":    "more than ids can number",
		"bottom: {sediment_type: mud, rocks: [{preset: dropstones, scour: {}}]}": "not for mud",
		"bottom: {bed: {slope_deg: 61}}":                                         "from 0 to 60",
		"bottom: {bed: {positive_down: true}}":                                   "add `file`",
		"bottom: {bed: {file: survey.tif, z_m: 3}}":                              "z_m: this shapes a generated bed",
		"bottom: {bed: {file: survey.tif}, rocks: [{bbox: [0, 0, 1, 1]}]}":       "outside the extent, [500000, 5400000, 500200, 5400100]",
		"bottom: {bed: {file: survey.tif}}\nextent: [0, 0, 9, 9]":                "misses the bed file",
		"sonar: {side: left}":                                                    "starboard, port",
		"sonar: {range_m: [100, 20]}":                                            "far beyond near",
		"sonar: {track: [1, 1, 1, 1]}":                                           "two different points",
		"sonar: {looks: 1.5}":                                                    "whole number",
		"#" + strings.Repeat("-", 2<<20):                                         "at most 2 MiB",
		"bottom: {rocks: [" + strings.Repeat("{},", 4097) + "]}":                 "4097 groups",
	} {
		only(t, mistakes(t, text, options("")), want)
	}
}

func TestAllMistakesComeInOnePassInTheFilesOrder(t *testing.T) {
	lines := strings.Split(mistakes(t, `cell_m: -1
bottom:
  rocks:
    - preset: talus
      d_min: 3
    - zones: [[5, 5]]
      alfa: 2
extent: [0, 0, 10, 10]
seed: 1
seed: 2
`, options("")), "\n")
	want := []string{"5 mistakes", ":1: cell_m", ":5: bottom.rocks[0].d_min", ":6: bottom.rocks[1].zones[0]", ":7: …alpha", ":10: seed: duplicate…line 9"}
	if len(lines) != len(want) {
		t.Fatalf("got %q", lines)
	}
	for i := range want {
		only(t, lines[i], want[i])
	}
}

func TestAliasesCannotMultiplyWithoutBound(t *testing.T) {
	text := fmt.Sprintf("bottom: {rocks: [&g {at: [&r {x: 1, y: 1, length: 1}%s]}%s]}", strings.Repeat(", *r", 4000), strings.Repeat(", *g", 4000))
	only(t, mistakes(t, text, options("")), "counting each use of an alias")
}

func TestWhatHasNoEffectOrIsVeryLargeWarns(t *testing.T) {
	for text, want := range map[string]string{
		withGroup("band_width_m: 3"):                                                                "band_width_m: has no effect",
		withGroup("heading_spread_deg: 3"):                                                          "heading_spread_deg: has no effect",
		withGroup("seed: 7}, {seed: 8}, {seed: 7"):                                                  "rocks[2].seed: group 0 has the same seed",
		withGroup("at: []"):                                                                         "at: lists no rocks",
		withGroup("scour_d_min: 1"):                                                                 "scour_d_min: has no effect",
		withGroup("density: 1, at: [{x: 1, y: 1, length: 1}]"):                                      "density: has no effect",
		"limits: {warn_rocks: 499}\n" + withGroup(""):                                               "about 500 rocks are over limits.warn_rocks",
		"extent: [499990, 5400000, 500100, 5400100]\nbottom: {bed: {file: survey.tif}}":             "s.yaml:1: extent: …reaches past the bed file",
		"cell_m: 0.001\nbottom: {bed: {file: survey.tif}}":                                          "own cells are 1 m",
		"extent: [0, 0, 9, 9]\n" + withGroup("at: [&a {x: -1, y: 1, length: 4}, {<<: *a, y: 100}]"): "1 of 2 rocks lie outside",
	} {
		only(t, strings.Join(parse(t, text).Warnings, "\n"), want)
	}
}

func TestOverridesAreChecked(t *testing.T) {
	only(t, mistakes(t, "seed: 1", scene.Options{Cell: new(0.0)}), "a cell size of 0 is out of range")
	only(t, mistakes(t, "bottom: {bed: {file: a.tif}, rocks: [{bbox: [0, 0, 1, 1]}]}", scene.Options{}), "line 1: …cannot read the bed")
	if _, err := scene.ForPreset("tallus", scene.Options{}); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), "did you mean talus?") {
		t.Error(err)
	}
}

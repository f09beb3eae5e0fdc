package scene_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/geo"
)

// options has a bed file, survey.tif, of 200 × 100 m in UTM zone 11.
func options(dir string) scene.Options {
	return scene.Options{Name: "s.yaml", Dir: dir}.Describing(&survey.Description{Extent: box(5e5, 54e5, 5e5+200, 54e5+100), CRS: geo.EPSG(32611), Cell: 1})
}

func box(xMin, yMin, xMax, yMax float64) core.Box {
	return core.Box{XMin: xMin, YMin: yMin, XMax: xMax, YMax: yMax}
}

func parse(tb testing.TB, text string) *scene.Scene {
	tb.Helper()
	s, err := scene.Parse([]byte(text), options(""))
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func withGroup(keys string) string { return "bottom: {rocks: [{" + keys + "}]}" }

func group(tb testing.TB, keys string) scene.Group {
	tb.Helper()
	return parse(tb, withGroup(keys)).Groups[0]
}

// difference compares all but the messages.
func difference[T any](want, got T) string {
	return cmp.Diff(want, got, cmpopts.EquateNaNs(), cmpopts.IgnoreFields(scene.Scene{}, "Notes", "Warnings"), cmpopts.IgnoreFields(scene.Group{}, "Site"))
}

func same[T any](tb testing.TB, want, got T) {
	tb.Helper()
	if diff := difference(want, got); diff != "" {
		tb.Errorf("(-want +got)\n%s", diff)
	}
}

func TestDefaults(t *testing.T) {
	extent := box(0, 0, 100, 100)
	same(t, &scene.Scene{
		Extent: extent, Cell: 0.05, Contact: scene.Solid, ZoneGrid: [2]int{2, 2}, Tolerance: 0.006, AutoTolerance: true, ScatterersPerM2: 200,
		Limits: scene.Limits{WarnRocks: 5e7, MaxRocks: 2e8}, Sediment: scene.MediumSand,
		Bed: scene.Bed{ReliefScale: 10, Ripples: scene.Ripples{Wavelength: 0.6}},
		Groups: []scene.Group{{
			Seed: 1 << 63, Label: "rock", Region: []core.Box{extent},
			Density: 0.05, DMin: 0.1, DMax: 1, Alpha: 2.5, Lithology: core.Granite, Shape: core.Rounded,
		}},
	}, parse(t, withGroup("")))
}

func TestFourGroups(t *testing.T) {
	s := parse(t, `
bottom:
  rocks:
    - {bbox: [20, 30, 60, 70], preset: glacial_till, seed: 501}
    - {bbox: [0, 0, 80, 12], preset: talus, source_edge: y_min, density: 2.0, seed: 502}
    - {zones: [[1, 0], [1, 1]], preset: reef_rubble, burial_min: 0.3, burial_max: 0.6, seed: 503}
    - {preset: dropstones, scour: {enabled: true, current_speed_ms: 0.7, current_heading_deg: 30}, seed: 504}
`)
	same(t, box(0, 0, 80, 70), s.Extent)
	same(t, []core.Box{box(40, 0, 80, 35), box(40, 35, 80, 70)}, s.Groups[2].Region)
	same(t, core.Range{Min: 0.3, Max: 0.6}, s.Groups[2].Burial)
	same(t, scene.Scour{
		Enabled: true, Speed: 0.7, Heading: 30, Sediment: scene.MediumSand, WaterDepth: 20, DepthRatio: 0.5, DMin: 0.5, MaxRocks: 500,
	}, s.Groups[3].Scour)
	if want := 40*40*1 + 80*12*2 + 40*70*12 + 80*70*0.002; math.Abs(s.ExpectedRocks()-want) > 1e-6 {
		t.Errorf("expects %v rocks, want %v", s.ExpectedRocks(), want)
	}
	same(t, 4, len(s.Notes))
	same(t, 0, len(s.Warnings))
}

func TestAPresetEqualsItsKnobs(t *testing.T) {
	for preset, knobs := range map[string]string{
		"glacial_till":   "density: 1, d_min: 0.1, d_max: 3, alpha: 2.8, cluster_scale_m: 6, cluster_density: 0.004, burial_min: 0.3, burial_max: 0.7",
		"dropstones":     "density: 0.002, d_min: 0.5, d_max: 4, alpha: 2.3, burial_min: 0.4, burial_max: 0.8, scour: {}",
		"talus":          "lithology: basalt, density: 2.5, d_min: 0.2, d_max: 2, source_edge: y_min, burial_max: 0.2",
		"rockfall":       "lithology: basalt, density: 0.2, d_min: 0.3, d_max: 5, alpha: 2.2, source_edge: y_min, band_width_m: 15, size_grows_with_distance: true, burial_max: 0.3",
		"cobble_bed":     "lithology: sandstone, shape: rounded, density: 60, d_min: 0.05, d_max: 0.4, alpha: 2.6, heading_deg: 90, burial_min: 0.2, burial_max: 0.5",
		"slab_field":     "lithology: sandstone, density: 0.5, d_min: 0.3, d_max: 3, alpha: 2.4, cluster_scale_m: 4, cluster_density: 0.008, heading_deg: 0, burial_min: 0.1, burial_max: 0.4",
		"reef_rubble":    "lithology: carbonate_rubble, density: 12, d_min: 0.05, d_max: 0.8, alpha: 2.7, cluster_scale_m: 3, cluster_density: 0.01, burial_min: 0.1, burial_max: 0.4",
		"basalt_columns": "lithology: basalt, shape: prismatic, density: 1.5, d_min: 0.3, alpha: 2, cluster_scale_m: 2, cluster_density: 0.008, burial_max: 0.3",
	} {
		const shallow = "bbox: [0, 0, 100, 30], " // or a band would thin the preset's density
		want := group(t, shallow+knobs)
		want.Preset = preset
		same(t, want, group(t, shallow+"preset: "+preset))
		if _, err := scene.ForPreset(preset, scene.Options{}); err != nil {
			t.Error(err)
		}
	}
}

func TestBuiltinShowsEveryPreset(t *testing.T) {
	s, err := scene.Builtin(scene.Options{Seed: new(uint64(9)), Cell: new(0.25)})
	if err != nil {
		t.Fatal(err)
	}
	shown := map[string]bool{}
	for _, g := range s.Groups {
		shown[g.Preset] = true
	}
	for _, p := range scene.Presets()[:8] {
		same(t, true, shown[p.Name])
	}
	same(t, 9, s.Seed)
	same(t, 0.25, s.Cell)
}

func TestOffEncodingsAndPartialOverrides(t *testing.T) {
	same(t, scene.Clusters{}, group(t, "preset: glacial_till, cluster_density: 0").Clusters)
	same(t, scene.Clusters{}, group(t, "preset: glacial_till, cluster_scale_m: 0").Clusters)
	same(t, scene.Clusters{}, group(t, "cluster_density: 0").Clusters)
	same(t, scene.Clusters{Density: 0.004, Scale: 3}, group(t, "preset: glacial_till, cluster_scale_m: 3").Clusters)
	same(t, scene.Band{}, group(t, "preset: rockfall, source_edge: none").Band)
	same(t, scene.Band{Edge: scene.XMax, Width: 15, Sorted: true}, group(t, "preset: rockfall, source_edge: x_max").Band)
	same(t, scene.Band{Edge: scene.YMin, Width: 15}, group(t, "preset: rockfall, size_grows_with_distance: false").Band)
	same(t, scene.Band{Edge: scene.YMax, Width: 6}, group(t, "preset: glacial_till, cluster_density: 0, source_edge: y_max").Band)
	same(t, scene.Heading{}, group(t, "preset: cobble_bed, heading_deg: uniform").Heading)
	same(t, scene.Heading{Aligned: true, Mean: 90, Spread: 0}, group(t, "preset: cobble_bed, heading_spread_deg: 0").Heading)
	same(t, scene.Scour{}, group(t, "preset: dropstones, scour: {enabled: false}").Scour)
	same(t, core.Angular, group(t, "preset: talus, lithology: sandstone").Shape)
	same(t, core.Scanned, group(t, "preset: talus, shape_file: testdata/scan.xyz").Shape)
	same(t, group(t, "preset: dropstones"), group(t, "preset: dropstones, density: null, scour: ~, heading_deg: , shape: null"))
}

func TestDeferralNamesWhatWasNotWritten(t *testing.T) {
	s := parse(t, withGroup("preset: talus, bbox: [0, 0, 9, 9], d_max: 1.0, alpha: 2.5, d_min: null"))
	same(t, 1, s.Groups[0].DMax)
	same(t, []string{"s.yaml:1: bottom.rocks[0]: preset talus sets density 2.5 (plain default 0.05), d_min 0.2 (plain default 0.1)"}, s.Notes)
	same(t, nil, parse(t, withGroup("preset: talus, density: 0.05, d_min: 0.1, d_max: 1, alpha: 1")).Notes)
	same(t, nil, parse(t, withGroup("lithology: basalt")).Notes)
}

func TestInheritedScourIsOffOnMud(t *testing.T) {
	s := parse(t, "bottom: {sediment_type: mud, rocks: [{preset: dropstones}, {preset: dropstones, scour: {sediment_type: sand}}]}")
	same(t, false, s.Groups[0].Scour.Enabled)
	same(t, true, strings.Contains(s.Notes[0], "does not hold for mud"))
	same(t, scene.MediumSand, s.Groups[1].Scour.Sediment)
}

func TestDefaultSeedsAreDistinctFromAllOthers(t *testing.T) {
	g := parse(t, "bottom: {rocks: [{}, {seed: 0}, {}, {seed: 9223372036854775807}]}").Groups
	same(t, 4, len(map[uint64]bool{g[0].Seed: true, g[1].Seed: true, g[2].Seed: true, g[3].Seed: true}))
}

func TestABedFileGivesExtentAndCRS(t *testing.T) {
	s := parse(t, "bottom: {bed: {file: survey.tif, positive_down: yes}, rocks: [{zones: [[0, 1]]}]}")
	same(t, "EPSG:32611", s.CRS)
	same(t, scene.Bed{ReliefScale: 10, Ripples: scene.Ripples{Wavelength: 0.6}, File: "survey.tif", PositiveDown: new(true)}, s.Bed)
	same(t, []core.Box{box(5e5, 54e5+50, 5e5+100, 54e5+100)}, s.Groups[0].Region)
}

func TestWaysOfTypingGiveOneScene(t *testing.T) {
	want := parse(t, `{seed: 10, crs: "EPSG:32611", limits: {max_rocks: 900000}, bottom: {rocks: [
		{preset: cobble_bed, heading_deg: 45, zones: [[0, 0], [1, 0]]}, {preset: cobble_bed, heading_deg: 45}]}}`)
	for _, text := range []string{
		"\ufeff---\r\nseed: 010\r\ncrs: 32611\r\nlimits: {max_rocks: 9e5}\r\nbottom:\r\n  rocks:\r\n" +
			"  - {preset: Cobble bed, heading_deg: 045, zones: [[1, 0], [0, 0], [1, 0]]}\r\n  - {preset: cobble-bed, heading_deg: '45'}\r\n---\r\n",
		"seed: 10.0\ncrs: epsg:32611\nlimits: {max_rocks: 900_000}\nsonar:\nbottom:\n  rocks:\n" +
			"  - &first {preset: cobble_bed, heading_deg: +45., zones: [[0, 0], [1, 0]]}\n  - {<<: *first, zones: null}\n",
	} {
		same(t, want, parse(t, text))
	}
}

func TestLoadFindsFilesBesideTheScene(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "rocks.csv", "x,y,length\n1,2,3\n")
	write(t, dir, "scans/a.ply", "")
	s, err := scene.Load(write(t, dir, "s.yaml", withGroup(`file: .\rocks.csv, shape_file: scans\a.ply`)), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	same(t, []string{filepath.Join(dir, "rocks.csv"), filepath.Join(dir, "scans", "a.ply")}, s.Files())
	same(t, "scans/a.ply", s.Spec().Bottom.Rocks[0].ShapeFile)
	for _, path := range []string{dir, filepath.Join(dir, "absent.yaml")} {
		if _, err := scene.Load(path, scene.Options{}); !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func write(tb testing.TB, dir, name, text string) string {
	tb.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		tb.Fatal(err)
	}
	return path
}

func TestAPresetsDensityCountsOverFiveBandWidths(t *testing.T) {
	for keys, rocks := range map[string]float64{
		"preset: talus": 2.5 * 100 * 30,
		"preset: talus, source_edge: y_max, band_width_m: 2": 2.5 * 100 * 10,
		"preset: talus, source_edge: x_min":                  2.5 * 1000 * 30,
		"preset: rockfall, source_edge: x_max":               0.2 * 1000 * 75,
		"preset: cobble_bed, source_edge: y_min":             60 * 100 * 30,
		"preset: talus, zones: [[0, 0], [0, 1], [1, 1]]":     2.5 * 50 * 30,
		"preset: talus, bbox: [0, 100.1, 100, 130.1]":        2.5 * 100 * 30,
		"preset: talus, bbox: [0, 0, 100, 12]":               2.5 * 100 * 12,
		"preset: talus, density: 2.5":                        2.5 * 100 * 1000,
		"preset: talus, source_edge: none":                   2.5 * 100 * 1000,
		"source_edge: y_min":                                 0.05 * 100 * 1000,
	} {
		for _, contact := range []string{"solid", "overlap"} {
			s := parse(t, "extent: [0, 0, 100, 1000]\ncontact: "+contact+"\n"+withGroup(keys))
			if math.Abs(s.ExpectedRocks()/rocks-1) > 1e-12 {
				t.Errorf("%s: expects %v rocks, want %v", keys, s.ExpectedRocks(), rocks)
			}
			readsBack(t, s)
		}
	}
}

package scene_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// everyKey uses each key of a scene with a generated bed.
const everyKey = `
seed: 18446744073709551615
extent: [-10.5, 0, 80, 70]
cell_m: 0.1
crs: EPSG:32611
contact: overlap
zone_grid: [3, 7]
tolerance_m: 0.01
scatterers_per_m2: 50
limits: {warn_rocks: 1e6, max_rocks: 1e7}
bottom:
  sediment_type: silt
  bed: {z_m: -30, slope_deg: 5, slope_heading_deg: 90, relief_m: 0.2, relief_scale_m: 7,
        ripples: {height_m: 0.04, wavelength_m: 0.5, heading_deg: 20, irregularity: 0.2}}
  patches: [{}, {sediment_type: mud, share: 0.1, scale_m: 4, roughness_m: 0.01, roughness_scale_m: 2, ripples: {}}]
  rocks:
    - {preset: dropstones, label: "null", labelled: false, label_min_m: 0.5, exclude: [[1, 1, 2, 2]], shape_file: testdata/scan.xyz, ts_offset_db: -6, specular_fraction: 0}
    - {preset: rockfall, seed: 4, bbox: [0, 0, 9, 9], source_edge: x_max, band_width_m: 2, size_grows_with_distance: false,
       heading_deg: 10, heading_spread_deg: 3, burial_min: 0.1, burial_max: 1.5, lithology: limestone, shape: platy}
    - {zones: [[2, 6], [0, 1]], density: 2, d_min: 0.3, d_max: 0.3, alpha: 1, cluster_density: 0.01, cluster_scale_m: 2,
       scour: {enabled: true, current_speed_ms: 1, current_heading_deg: 5, sediment_type: gravel, water_depth_m: 9, depth_ratio: 0.2},
       scour_d_min: 0.1, scour_max_rocks: 7}
    - at: [{x: 1, y: 2, length: 0.3, width: 0.2, height: 0.1, heading_deg: 30, sink_m: 0.05, lithology: basalt, body_seed: 9},
           {x: 3, y: 4, length: 0.001, burial: 1, shape: prismatic, rests_on: bed},
           {x: 5, y: 6, length: 1, z: -29.5, qx: 1, qy: 2, qz: -3, qw: 4}]
    - {count: 9, polygon: [[0, 0], [9, 0], [0, 9]], slope_deg: [0, 20], patchiness: {scale_m: 3, strength: 1}, sizes: {golombek_k: 0.1}, d_min: 0.1,
       exclude: [[1, 1, 2, 2], {polygon: [[0, 0], [1, 0], [0, 1]]}, {path: [[0, 5], [5, 0]], width_m: 0.5}]}
    - {cover: 0.1, sizes: {d50_m: 0.2, d84_m: 0.4}, d_max: 1}
    - {thickness_m: 0.01}
sonar: {track: [0, 0, 0, 70], side: port, altitude_m: 12, range_m: [5, 50], pixel_m: 0.1, looks: 0,
        sensor: sidescan, resolution_m: 0.2, beam_deg: 0.5, texture: 0, shadow_db: -12, grey_db: [-10, 15]}
`

// readsBack checks that both written forms of a scene resolve to it again.
func readsBack(tb testing.TB, s *scene.Scene) {
	tb.Helper()
	asYAML, errYAML := s.Spec().YAML()
	asJSON, errJSON := json.Marshal(s.Spec())
	var decoded scene.Spec
	if err := errors.Join(errYAML, errJSON, json.Unmarshal(asJSON, &decoded)); err != nil {
		tb.Fatal(err)
	}
	fromYAML, errYAML := scene.Parse(asYAML, options(s.Dir))
	fromJSON, errJSON := scene.Parse(asJSON, options(s.Dir))
	fromSpec, errSpec := scene.Resolve(decoded, options(s.Dir))
	if err := errors.Join(errYAML, errJSON, errSpec, s.Check()); err != nil {
		tb.Fatalf("%v in\n%s", err, asYAML)
	}
	same(tb, []*scene.Scene{s, s, s}, []*scene.Scene{fromYAML, fromJSON, fromSpec})
}

func TestAWrittenSceneReadsBack(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "testdata/scan.xyz", "")
	write(t, dir, "list.csv", "x,y,length,lithology\n500001,5400001,1,basalt\n")
	for _, text := range []string{everyKey, "seed: 1", "bottom: {bed: {file: survey.tif, z_scale: 0.3048}, rocks: [{file: list.csv}, {at: []}]}"} {
		s, err := scene.Parse([]byte(text), options(dir))
		if err != nil {
			t.Fatal(err)
		}
		readsBack(t, s)
	}
	s, err := scene.Builtin(scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	readsBack(t, s)
}

// eachNumber visits the floats of a Spec.
func eachNumber(v reflect.Value, visit func(*float64)) {
	switch v.Kind() {
	case reflect.Float64:
		visit(v.Addr().Interface().(*float64))
	case reflect.Pointer:
		eachNumber(v.Elem(), visit)
	case reflect.Struct:
		for _, field := range v.Fields() {
			eachNumber(field, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachNumber(v.Index(i), visit)
		}
	}
}

func TestNoNumberOfASpecEscapesItsCheck(t *testing.T) {
	spec, visited := parse(t, everyKey).Spec(), 0
	eachNumber(reflect.ValueOf(&spec), func(number *float64) {
		good := *number
		for _, *number = range []float64{math.NaN(), math.Inf(1), -1e300} {
			if _, err := scene.Resolve(spec, scene.Options{}); !errors.Is(err, core.ErrBadInput) {
				t.Errorf("%v in place of number %d, %v, gave %v", *number, visited, good, err)
			}
		}
		*number = good
		visited++
	})
	if visited < 80 {
		t.Errorf("only %d numbers were tried", visited)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyKey)
	f.Add("bottom:\n  bed: {file: survey.tif}\n  rocks:\n  - &a {preset: talus}\n  - <<: [*a]\n    zones: [[1, 1]]\n")
	f.Add(withGroup("at: [{x: 1, y: 1, length: 2}], label: a"))
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scene.Parse([]byte(text), options(dir))
		if err == nil {
			readsBack(t, s)
		} else if !errors.Is(err, core.ErrBadInput) {
			t.Fatalf("%v is not bad input", err)
		}
	})
}

package run

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// checkBytes holds each large file, and all of them together, to a factor of two of their forecast.
func checkBytes(t *testing.T, o FieldOptions) {
	t.Helper()
	f, err := Check(t.Context(), o)
	must(t, err)
	near := func(a, b float64) bool { return a < 2*b && b < 2*a }
	all := 0.0
	for name, n := range runInto(t, "", o).Manifest.Files {
		if all += float64(n); max(float64(n), f.Files[name]) > f.Bytes/3 && !near(float64(n), f.Files[name]) {
			t.Errorf("%s has %d bytes, and %.0f were forecast", name, n, f.Files[name])
		}
	}
	if !near(all, f.Bytes) {
		t.Errorf("the files have %.0f bytes, and %v were forecast", all, f.Files)
	}
}

func TestBytesOfTheExamplesAreForecast(t *testing.T) {
	paths, _ := filepath.Glob("../../docs/examples/*.yaml")
	if len(paths) == 0 {
		t.Fatal("there are no examples")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			s, err := LoadScene(t.Context(), path, scene.Options{})
			must(t, err)
			checkBytes(t, FieldOptions{Scene: s, Write: []string{"height.tif", "rock_id.tif", "rocks.csv"}})
		})
	}
}

func TestBytesOfThePresetsAreForecast(t *testing.T) {
	for _, preset := range scene.Presets() {
		t.Run(preset.Name, func(t *testing.T) {
			const text = "{extent: [0, 0, %g, %[1]g], cell_m: %g, bottom: {rocks: [{preset: %s}]}}"
			side := math.Sqrt(2000 / loadScene(t, fmt.Sprintf(text, 50.0, 0.05, preset)).Groups[0].Density)
			side = min(side, 300)
			checkBytes(t, FieldOptions{Scene: loadScene(t, fmt.Sprintf(text, side, max(side/800, 0.002), preset))})
		})
	}
}

// ellipsoidPoints is a point file with a corner of its hull on each line.
func ellipsoidPoints(n int) string {
	var text strings.Builder
	for i := range n {
		z := 2*(float64(i)+0.5)/float64(n) - 1
		sin, cos := math.Sincos(2.39996 * float64(i))
		fmt.Fprintln(&text, cos*math.Sqrt(1-z*z), 0.8*sin*math.Sqrt(1-z*z), 0.6*z)
	}
	return text.String()
}

func TestBytesOfScourAndOfBodiesAreForecast(t *testing.T) {
	cone, err := filepath.Abs("../../docs/examples/cone.obj")
	must(t, err)
	const rasters, meshes = "height.tif bed.tif", "rocks.glb scatterers.npy"
	for group, write := range map[string]string{
		"density: 0.05, d_min: 0.5, d_max: 2, scour: {}":                             rasters,
		"density: 2, scour: {}, scour_d_min: 0.1, scour_max_rocks: 100000":           rasters,
		"density: 2, scour: {depth_ratio: 2}, scour_d_min: 0.1, scour_max_rocks: 20": rasters,
		"density: 0.2, d_max: 3, shape_file: rock.xyz":                               meshes,
		"density: 0.2, shape: prismatic":                                             meshes,
		"density: 0.2, d_max: 0.5, shape: broken":                                    meshes,
		fmt.Sprintf("density: 0.2, mesh_files: [%q]", cone):                          meshes,
	} {
		t.Run(group, func(t *testing.T) {
			s := loadScene(t, "{extent: [0, 0, 40, 40], bottom: {rocks: [{"+group+"}]}}", "rock.xyz", ellipsoidPoints(3000))
			checkBytes(t, FieldOptions{Scene: s, Write: strings.Fields(write)})
		})
	}
}

// The rocks would fit if they had as few vertices as other rocks of their size.
func TestAGLBOfScansIsRefusedBeforeTheWork(t *testing.T) {
	s := loadScene(t, "{extent: [0, 0, 500, 500], bottom: {rocks: [{density: 1, d_max: 3, alpha: 4, shape_file: rock.xyz}]}}", "rock.xyz", ellipsoidPoints(3000))
	o := FieldOptions{Scene: s, Write: []string{"rocks.glb"}}
	o.Dir, o.Starting = t.TempDir(), func(*Forecast) { t.Fatal("the run was accepted") }
	_, checked := Check(t.Context(), o)
	_, run := Field(t.Context(), o)
	for _, err := range []error{checked, run} {
		if !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), "rocks.glb") {
			t.Errorf("got %v, want rocks.glb refused", err)
		}
	}
}

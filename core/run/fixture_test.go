package run

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/scene"
)

// mixedScene has six tiles, with cut ones at two edges, and a little of everything.
const mixedScene = `
extent: [500, 4000, 530, 4015]
crs: EPSG:32611
scatterers_per_m2: 10
bottom:
  bed: {z_m: -30, slope_deg: 4, relief_m: 0.1}
  rocks:
    - {preset: talus, density: 0.3}
    - {preset: dropstones, density: 0.02, d_max: 2}
`

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// loadScene saves a scene and its other files, given as name and text, and loads it.
func loadScene(tb testing.TB, text string, files ...string) *scene.Scene {
	tb.Helper()
	dir := tb.TempDir()
	files = append(files, "scene.yaml", text)
	for i := 0; i < len(files); i += 2 {
		must(tb, os.WriteFile(filepath.Join(dir, files[i]), []byte(files[i+1]), 0o600))
	}
	s, err := LoadScene(tb.Context(), filepath.Join(dir, "scene.yaml"), scene.Options{})
	must(tb, err)
	return s
}

// holedBed is an Esri grid of 4 × 2 cells of 10 m, whose north-west cell is nodata.
func holedBed(height float64) string {
	return fmt.Sprintf("ncols 4\nnrows 2\nxllcorner 556440\nyllcorner 5394932\ncellsize 10\nNODATA_value -9999\n-9999 1 2 3\n%g 2 3 4\n", height)
}

const holedScene = "{crs: 'EPSG:32611', bottom: {bed: {file: bed.asc}, rocks: [{density: 0.5}]}}"

// everyFile asks for all but the chart, the view and the worlds, which are slow and have tests of their own.
func everyFile(s *scene.Scene) FieldOptions {
	o := FieldOptions{Scene: s, Overviews: true}
	for _, name := range export.Names() {
		if name != "report.png" && name != "view.png" && !strings.HasPrefix(name, "world.") {
			o.Write = append(o.Write, name)
		}
	}
	return o
}

// runInto runs in a folder, or in a new one for "".
func runInto(tb testing.TB, dir string, o FieldOptions) *Result {
	tb.Helper()
	if o.Dir = dir; dir == "" {
		o.Dir = tb.TempDir()
	}
	r, err := Field(tb.Context(), o)
	must(tb, err)
	return r
}

// stopAfter runs until so many tiles are finished, and expects that to be before the end.
func stopAfter(tb testing.TB, tiles int, dir string, o FieldOptions) {
	tb.Helper()
	ctx, cancel := context.WithCancel(tb.Context())
	defer cancel()
	o.Dir, o.Threads = dir, 1
	o.Progress = func(done, _ int64) {
		if done == int64(tiles) {
			cancel()
		}
	}
	if _, err := Field(ctx, o); err == nil || ctx.Err() == nil {
		tb.Fatalf("the run was not stopped: %v", err)
	}
}

// hashes covers everything under a folder, but for the names that start with skip.
func hashes(tb testing.TB, dir string, skip ...string) map[string]string {
	tb.Helper()
	sums := map[string]string{}
	must(tb, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if len(skip) > 0 && strings.HasPrefix(name, skip[0]) {
			return err
		}
		if sums[name] = "folder"; err != nil || d.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		sums[name] = fmt.Sprintf("%d bytes, %.8x", len(data), sha256.Sum256(data))
		return err
	}))
	return sums
}

func sameFiles(tb testing.TB, want, got map[string]string) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Error(diff)
	}
}

package apilist

import (
	"context"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/bench"
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/gravel"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
	"github.com/clast-rocks/clast/mesh/pointfile"
	"github.com/clast-rocks/clast/raster"
	"github.com/clast-rocks/clast/raster/ascii"
	"github.com/clast-rocks/clast/raster/geotiff"
	"github.com/clast-rocks/clast/raster/xyz"
)

var functions = []any{
	bench.Header, bench.Workloads,
	core.Around, core.GroundOf, core.Lithologies, core.Shapes,
	bed.Open,
	field.New,
	gravel.Draw, gravel.DrawTileset, gravel.ReadMask,
	run.Check, run.CheckShards, run.Dataset, run.Field, run.FileNames, run.Fit, run.LoadScene, run.Merge, run.Sonar,
	scene.Builtin, scene.ForPreset, scene.Load, scene.Parse, scene.ParseSediment, scene.Presets, scene.ReadPicks, scene.ReadPolygon,
	scene.Resolve, scene.Sediments,
	sonar.NewImager, sonar.NewPass,
	sprite.Golden, sprite.GoldenPalette, sprite.LoadPalette, sprite.LoadPaletteFS, sprite.NewCache, sprite.NoonPalette,
	sprite.ReadRamps, sprite.Sheet, sprite.Swatches,
	hull.NewScan,
	meshfile.Formats, meshfile.NewEncoder, meshfile.Write,
	pointfile.Load, pointfile.LoadMesh, pointfile.LoadWithWarnings, pointfile.Read,
	ascii.Read,
	geotiff.Read, geotiff.Write,
	xyz.Read,
}

// receivers are what a caller can make without a constructor: zero values, and enums out of range.
var receivers = []any{
	new(core.Shape(99)), new(core.Lithology(99)), new(scene.Edge(99)), new(scene.Sediment(99)), new(scene.Side("up")),
	new(gravel.Kind(99)), new(meshfile.Format(99)), new(meshfile.Frame(99)), new(raster.Compression(99)),
	new(bench.Metric), new(bench.Result), new(bench.Workload), new(core.Box), new(core.Rocks), new(manifest.Chip),
	new(scene.Scene), new(scene.Group), new(scene.Spec), new(scene.HeadingSpec), new(scene.Preset),
	new(sonar.Worker), new(sonar.Joiner), new(sonar.Label), new(sonar.Pass),
	new(sprite.Canvas), new(sprite.Atlas), new(sprite.Palette), new(gravel.Picture), new(gravel.Tileset),
	new(hull.Hull), new(hull.Quickhull), new(mesh.Mesh), new(meshfile.Batch), new(meshfile.Summary), new(raster.Grid),
}

func TestZeroArgumentsCauseNoPanic(t *testing.T) {
	text, err := os.ReadFile(listing)
	if listed := strings.Count(string(text), " func "); err != nil || listed != len(functions) {
		t.Fatalf("the API has %d functions and this test %d (%v)", listed, len(functions), err)
	}
	t.Chdir(t.TempDir())
	for _, f := range functions {
		callWithZeros(t, fmt.Sprintf("%T", f), reflect.ValueOf(f))
	}
	for _, r := range receivers {
		for method, f := range reflect.ValueOf(r).Methods() {
			if name := fmt.Sprintf("%T.%s", r, method.Name); name != "*mesh.Mesh.Vertex" { // which indexes, as a slice does
				callWithZeros(t, name, f)
			}
		}
	}
}

// callWithZeros gives real values only for contexts, readers and writers, which Go never lets be nil.
func callWithZeros(t *testing.T, name string, f reflect.Value) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%s: %v", name, cause)
		}
	}()
	stopped, stop := context.WithCancel(t.Context())
	stop() // or a run would write its whole default scene
	var args []reflect.Value
	for in := range f.Type().Ins() {
		arg := reflect.Zero(in)
		for _, v := range []any{stopped, strings.NewReader(""), io.Discard} {
			if in.Kind() == reflect.Interface && reflect.TypeOf(v).Implements(in) {
				arg = reflect.ValueOf(v)
			}
		}
		args = append(args, arg)
	}
	f.Call(args)
}

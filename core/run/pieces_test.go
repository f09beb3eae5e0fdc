package run

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/version"
)

func makeShards(t *testing.T, dir string, n int, o FieldOptions) {
	t.Helper()
	for i := range n {
		o.Shard = Shard{i, n}
		runInto(t, dir, o)
	}
}

func TestMergedShardsAreASingleRun(t *testing.T) {
	o := everyFile(loadScene(t, mixedScene))
	want := hashes(t, runInto(t, "", o).Dir)
	t.Cleanup(func() { must(t, simd.Use("auto")) })
	backEnds, order := simd.Available(), rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{1, 4, 9} { // nine is more than the tiles
		dir := t.TempDir()
		for _, i := range order.Perm(n) {
			must(t, simd.Use(backEnds[i%len(backEnds)]))
			o.Scene, o.Shard, o.Threads = loadScene(t, mixedScene), Shard{i, n}, 1+i%3
			runInto(t, dir, o)
		}
		for range 2 { // the second finds nothing left to do
			_, err := Merge(t.Context(), Output{Dir: dir})
			must(t, err)
			sameFiles(t, want, hashes(t, dir))
		}
	}
}

func TestAStoppedRunGoesOnToTheSameBytes(t *testing.T) {
	o := everyFile(loadScene(t, mixedScene))
	want := hashes(t, runInto(t, "", o).Dir)
	dir := runInto(t, "", FieldOptions{Scene: o.Scene, Write: []string{"rocks.csv"}}).Dir
	earlier := hashes(t, dir)
	for _, tiles := range []int{1, 4, 6} { // the last stop falls among the finishing touches
		stopAfter(t, tiles, dir, o)
		sameFiles(t, earlier, hashes(t, dir, ".clast"))
	}
	if r := runInto(t, dir, o); r.KeptTiles != 6 {
		t.Errorf("kept %d tiles of 6", r.KeptTiles)
	}
	sameFiles(t, want, hashes(t, dir))
}

func TestAStopAmongTheLastStepsKeepsThem(t *testing.T) {
	o := everyFile(loadScene(t, mixedScene))
	want, dir := hashes(t, runInto(t, "", o).Dir), t.TempDir()
	reached := map[string]int64{}
	for err := context.Canceled; err != nil; {
		ctx, cancel := context.WithCancel(t.Context())
		o.Dir, o.Threads = dir, 1
		o.Finishing = func(file string, done, steps int64) {
			if lost := reached[file] - (done - 1); lost > reached[file]/10 || done > steps {
				t.Errorf("%s: step %d of %d follows step %d", file, done, steps, reached[file])
			}
			if done > reached[file] {
				if reached[file] = done; done == (steps+3)/4 || done == 3*steps/4 {
					cancel()
				}
			}
		}
		if _, err = Field(ctx, o); !errors.Is(err, context.Canceled) {
			must(t, err)
		}
		cancel()
	}
	for _, file := range []string{"rocks.obj", "rocks.ply", "rocks.glb", "bed.stl", "height.png", "height.tif"} {
		if reached[file] < 2 {
			t.Errorf("%s took %d steps", file, reached[file])
		}
	}
	sameFiles(t, want, hashes(t, dir))
}

func TestWorkIsNotKeptForAnotherInputFile(t *testing.T) {
	dir, o := t.TempDir(), FieldOptions{Scene: loadScene(t, holedScene, "bed.asc", holedBed(1)), Write: []string{"height.tif"}}
	stopAfter(t, 3, dir, o)
	o.Scene = loadScene(t, holedScene, "bed.asc", holedBed(2))
	runInto(t, dir, o)
	sameFiles(t, hashes(t, runInto(t, "", o).Dir), hashes(t, dir))
}

func TestTilesTooBigForMemoryGiveTheSameTable(t *testing.T) {
	s := loadScene(t, "{extent: [0, 0, 76, 25], cell_m: 0.1, bottom: {rocks: [{preset: cobble_bed}]}}")
	o := FieldOptions{Scene: s, Write: []string{"rocks.csv"}, Output: Output{Threads: 1}}
	alone := runInto(t, "", o)
	if perTile := alone.Manifest.Files["rocks.csv"] / int64(alone.Tiles); perTile < 4<<20 {
		t.Fatalf("%d bytes to a tile do not overflow", perTile)
	}
	o.Threads = 3
	sameFiles(t, hashes(t, alone.Dir), hashes(t, runInto(t, "", o).Dir))
}

func TestAFaultyShardIsRefusedByNameAndMendedByARerun(t *testing.T) {
	good := FieldOptions{Scene: loadScene(t, holedScene, "bed.asc", holedBed(1)), Write: []string{"height.tif", "rocks.csv"}}
	want := hashes(t, runInto(t, "", good).Dir)
	good.Shard = Shard{1, 3}
	rerun := func(change func(*FieldOptions)) func(string) {
		return func(dir string) { o := good; change(&o); runInto(t, dir, o) }
	}
	edit := func(name string, change func([]byte) []byte) func(string) {
		return func(dir string) {
			path := filepath.Join(shard.Shard(good.Shard).Dir(dir), name)
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, change(data), 0o600))
		}
	}
	relabel := func(from, to string) func(string) {
		return edit("shard.json", func(b []byte) []byte { return bytes.Replace(b, []byte(from), []byte(to), 1) })
	}
	half := func(b []byte) []byte { return b[:len(b)/2] }
	for what, spoil := range map[string]func(dir string){
		"is missing":                 func(dir string) { must(t, os.RemoveAll(shard.Shard(good.Shard).Dir(dir))) },
		"is cut":                     edit("rocks.csv.0.part", half),
		"is unfinished:":             edit("marks.jsonl", half),
		"no readable shard.json":     edit("shard.json", half),
		"fails its checksum":         edit("height.tif.0.part", func(b []byte) []byte { b[9]++; return b }),
		"clast version v0.0.1":       relabel(version.String(), "v0.0.1"),
		"shard format 3":             relabel(`"format": 2`, `"format": 3`),
		"other options":              rerun(func(o *FieldOptions) { o.Window = &core.Box{XMax: 556470, YMax: 1e7} }),
		"another input file bed.asc": rerun(func(o *FieldOptions) { o.Scene = loadScene(t, holedScene, "bed.asc", holedBed(2)) }),
		"another scene":              rerun(func(o *FieldOptions) { o.Scene = loadScene(t, mixedScene) }),
	} {
		dir := t.TempDir()
		makeShards(t, dir, 3, good)
		spoil(dir)
		before := hashes(t, dir)
		_, err := Merge(t.Context(), Output{Dir: dir})
		if !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), what) || !strings.Contains(err.Error(), "\n  shard 1/3") {
			t.Errorf("got %v, want shard 1/3 and %q", err, what)
		}
		sameFiles(t, before, hashes(t, dir))

		makeShards(t, dir, 3, good)
		_, err = Merge(t.Context(), Output{Dir: dir})
		must(t, err)
		sameFiles(t, want, hashes(t, dir))
	}
}

package run

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// pileScene has nine tiles. Its seams lie at 2.3 m from the south-west corner, and then every 2.7 m.
const pileScene = `
extent: [500000, 5400000, 500005.2, 5400005.2]
cell_m: 0.01
tolerance_m: 0.006
bottom:
  bed: {z_m: -30, slope_deg: 8, relief_m: 0.05, relief_scale_m: 2}
  rocks:
    - {shape: rounded, density: 70, d_min: 0.08, d_max: 0.2, exclude: [[500001, 5400001, 500001.4, 5400002]]}
    - {shape: angular, density: 50, d_min: 0.08, d_max: 0.17}
    - {shape: prismatic, density: 3, d_min: 0.1, d_max: 0.15}
    - {at: [{x: 500003, y: 5400002.4, length: 0.9}]}
`

// goldenPile changes only when piles are meant to, which CHANGELOG.md must then say.
const goldenPile = "ed7310e1eec458fb3583f0e6"

func pileOptions(t *testing.T) FieldOptions {
	return FieldOptions{Scene: loadScene(t, pileScene), Write: []string{"height.npy", "rock_id.npy", "rocks.csv"}}
}

func TestGoldenPile(t *testing.T) {
	o := pileOptions(t)
	check := func(how string, r *Result) {
		if got := hashContent(t, r, o.Write); got != goldenPile {
			t.Errorf("%s: hash %s, want %s", how, got, goldenPile)
		}
	}
	t.Cleanup(func() { must(t, simd.Use("auto")); simd.ForcedBatchSize = 0 })
	for i, backEnd := range simd.Available() {
		must(t, simd.Use(backEnd))
		o.Threads, simd.ForcedBatchSize = 1+4*i, 37*i
		check(fmt.Sprintf("%s on %d threads", backEnd, o.Threads), runInto(t, "", o))
	}
}

func TestPileIsTheSameInShardsAndAfterAStop(t *testing.T) {
	o, sharded, stopped := pileOptions(t), t.TempDir(), t.TempDir()
	makeShards(t, sharded, 4, o)
	merged, err := Merge(t.Context(), Output{Dir: sharded})
	must(t, err)
	stopAfter(t, 5, stopped, o)
	resumed := runInto(t, stopped, o)
	if a, b := hashContent(t, merged, o.Write), hashContent(t, resumed, o.Write); a != goldenPile || b != goldenPile || resumed.KeptTiles == 0 {
		t.Errorf("merged shards hash to %s, and a run that kept %d tiles to %s", a, resumed.KeptTiles, b)
	}
}

// cellsOf gives the 32-bit cells of a .npy file.
func cellsOf(t *testing.T, r *Result, name string) []byte {
	data := readFile(t, r, name)
	return data[len(data)-4*r.Manifest.Cols*r.Manifest.Rows:]
}

func TestWindowOfAPileIsACutOfTheWhole(t *testing.T) {
	o := pileOptions(t)
	whole := runInto(t, "", o)
	table := string(readFile(t, whole, "rocks.csv"))
	for _, cells := range [][4]int{{200, 250, 270, 320}, {0, 285, 520, 290}, {490, 0, 520, 40}} {
		o.Window = &core.Box{XMin: 500000.001 + float64(cells[0])/100, YMin: 5400005.201 - float64(cells[3])/100, XMax: 499999.999 + float64(cells[2])/100, YMax: 5400005.199 - float64(cells[1])/100}
		part := runInto(t, "", o)
		for _, name := range o.Write[:2] {
			all, cut := cellsOf(t, whole, name), cellsOf(t, part, name)
			for row := range part.Manifest.Rows {
				if !bytes.Equal(cut[4*row*part.Manifest.Cols:][:4*part.Manifest.Cols], all[4*((cells[1]+row)*whole.Manifest.Cols+cells[0]):][:4*part.Manifest.Cols]) {
					t.Fatalf("%s of the cells %v differs in row %d", name, cells, row)
				}
			}
		}
		for line := range strings.Lines(string(readFile(t, part, "rocks.csv"))) {
			if !strings.Contains(table, line) {
				t.Fatalf("the whole table lacks %s", line)
			}
		}
	}
}

func TestTableOfTiltedNaturalRocksGivesTheSameHeights(t *testing.T) {
	cone, err := filepath.Abs("../../docs/examples/cone.obj")
	must(t, err)
	ground, meshes := "extent: [0, 0, 3, 3]\ncell_m: 0.01\nbottom:\n  bed: {slope_deg: 10}\n  rocks:\n", fmt.Sprintf("mesh_files: [%q], upright: true", cone)
	o := FieldOptions{Write: []string{"height.npy", "rocks.csv"}, Scene: loadScene(t, ground+`    - {`+meshes+`, count: 3, d_min: 0.3, d_max: 0.5, tilt_deg: 5}
    - {shape: broken, density: 20, d_max: 0.4, tilt_deg: 20, burial_max: 0.5, height_ratio: [0.2, 1.5]}
    - {shape: platy, density: 20, d_max: 0.3, heading_deg: 70, imbrication_deg: 30}`)}
	first := runInto(t, "", o)
	table := string(readFile(t, first, "rocks.csv"))
	o.Scene = loadScene(t, ground+"    - {file: list.csv, "+meshes+"}\n", "list.csv", table)
	o.Note = func(note string) { t.Errorf("a note says: %s", note) }
	if again := runInto(t, "", o); !strings.Contains(table, ",rocks,") || !bytes.Equal(readFile(t, again, "height.npy"), readFile(t, first, "height.npy")) {
		t.Error("the heights differ, or no rock is piled")
	}
}

func TestTableOfAPileGivesTheSameHeights(t *testing.T) {
	o := pileOptions(t)
	first := runInto(t, "", o)
	table := string(readFile(t, first, "rocks.csv"))
	ground, _, _ := strings.Cut(pileScene, "    - {")
	o.Scene = loadScene(t, ground+"    - {file: list.csv}\n", "list.csv", table)
	o.Note = func(note string) { t.Errorf("a note says: %s", note) }
	if again := runInto(t, "", o); strings.Count(table, ",rocks,") < 1000 || !bytes.Equal(readFile(t, again, "height.npy"), readFile(t, first, "height.npy")) {
		t.Error("the heights differ, or few rocks are piled")
	}
}

package run

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func atSeed(o DatasetOptions, seed uint64) DatasetOptions {
	s := *o.Scene
	s.Seed, o.Scene = seed, &s
	return o
}

func TestADatasetMadeInPartsIsTheWhole(t *testing.T) {
	for _, s := range []*scene.Scene{loadScene(t, twoClasses), loadScene(t, holedScene, "bed.asc", holedBed(1))} {
		o := DatasetOptions{Scene: s, Count: 12, Chip: 64, MinPixels: 1}
		whole, _ := datasetInto(t, o)
		o.Dir = t.TempDir()
		for _, part := range [][2]int{{0, 1}, {1, 4}, {5, 7}, {0, 12}} { // the last draws them all again
			o.Count = part[1]
			_, err := Dataset(t.Context(), atSeed(o, uint64(part[0])))
			must(t, err)
			if part[0]+part[1] == 12 {
				sameFiles(t, hashes(t, whole), hashes(t, o.Dir))
			}
		}
	}
}

func TestAddingKeepsEditsAndAreasAndDropsStaleCaches(t *testing.T) {
	o := DatasetOptions{Scene: loadScene(t, holedScene, "bed.asc", holedBed(1)), Count: 4, Chip: 64}
	dir, before := datasetInto(t, o)
	kept := []string{"data.yaml", "labels/train/000000.txt", "images/train/000000.npy"}
	for _, name := range append(kept, "labels/train.cache") {
		putFile(t, "mine", dir, name)
	}
	o.Dir, o.Val = dir, new(0.5)
	after, err := Dataset(t.Context(), atSeed(o, 100))
	must(t, err)
	for _, name := range kept {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); string(text) != "mine" {
			t.Errorf("%s holds %q", name, text)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "labels/train.cache")); err == nil {
		t.Error("the cache of the labels lacks the new chips, and is still there")
	}
	if len(after.Chips) != 8 || after.Splits["val"].Area != before.Splits["val"].Area || after.Splits["train"].Area != before.Splits["train"].Area {
		t.Errorf("the splits %v became %v", before.Splits, after.Splits)
	}
}

func TestARunThatWouldLoseOrMixChipsIsRefused(t *testing.T) {
	survey := func(from, to string) *scene.Scene {
		return loadScene(t, strings.Replace(holedScene, from, to, 1), "bed.asc", holedBed(1))
	}
	first := DatasetOptions{Scene: survey("", ""), Count: 4, Chip: 32, Val: new(0.0)}
	for says, change := range map[string]func(*DatasetOptions){
		"drop 2 of its 4":     func(o *DatasetOptions) { *o = atSeed(*o, 2) },
		"drop 1 of its 4":     func(o *DatasetOptions) { *o = atSeed(*o, 0); o.Count = 3 },
		"replace its chip":    func(o *DatasetOptions) { *o = atSeed(*o, 0); o.Altitude = &core.Range{Min: 30, Max: 30} },
		"bed.asc has changed": func(o *DatasetOptions) { o.Scene = loadScene(t, holedScene, "bed.asc", holedBed(1)+"\n") },
		"its classes":         func(o *DatasetOptions) { o.Scene = survey("density", "label: other, density") },
		"another scene":       func(o *DatasetOptions) { o.Scene = survey("0.5", "0.6") },
		"32, not 48":          func(o *DatasetOptions) { o.Chip = 48 },
		"3, not 5":            func(o *DatasetOptions) { o.MinPixels = 5 },
		"all the ground":      func(o *DatasetOptions) { o.Val = nil },
	} {
		o := atSeed(first, 50)
		o.Dir, _ = datasetInto(t, first)
		before := hashes(t, o.Dir)
		change(&o)
		_, err := Dataset(t.Context(), o)
		refused(t, err, says)
		sameFiles(t, before, hashes(t, o.Dir))

		o.Overwrite = true
		_, err = Dataset(t.Context(), o)
		must(t, err)
		fresh, _ := datasetInto(t, o)
		sameFiles(t, hashes(t, fresh), hashes(t, o.Dir))
	}
}

func TestChipsFindANarrowSurvey(t *testing.T) {
	const side = 400 // cells of 5 m
	for name, surveyed := range map[string]func(col, row int) bool{
		"a diagonal that fills 5%":   func(col, row int) bool { return max(col-row, row-col) < 10 },
		"a diagonal that fills 0.5%": func(col, row int) bool { return col == row || col == row+1 },
		"a route along two edges":    func(col, row int) bool { return col == 0 || row == 0 },
		"a line short of the east":   func(col, row int) bool { return col < 200 && row == 77 },
	} {
		var grid strings.Builder
		fmt.Fprintf(&grid, "ncols %d\nnrows %[1]d\nxllcorner 500000\nyllcorner 4000000\ncellsize 5\nNODATA_value -9999\n", side)
		for i := range side * side {
			if surveyed(i%side, i/side) {
				grid.WriteString("-20\n")
			} else {
				grid.WriteString("-9999\n")
			}
		}
		s := loadScene(t, "{cell_m: 0.5, bottom: {bed: {file: bed.asc}, rocks: [{}]}}", "bed.asc", grid.String())
		dir, m := datasetInto(t, DatasetOptions{Scene: s, Count: 40, Chip: 64})
		places := map[[2]float64]bool{}
		for _, c := range m.Chips {
			places[[2]float64{math.Round(c.Transform[0] / 20), math.Round(c.Transform[3] / 20)}] = true
			lit := 0
			for _, grey := range readGrey(t, dir, "images", c.Split, c.FileName).Pix {
				lit += cmp.Compare(grey, 0)
			}
			if lit < 64*64/20 {
				t.Errorf("%s: %s has %d pixels of ground", name, c.FileName, lit)
			}
		}
		if len(m.Chips) != 40 || len(places) < 25 || m.SplitBy != "area" {
			t.Errorf("%s: %d chips lie in %d places, split by %s", name, len(m.Chips), len(places), m.SplitBy)
		}
	}
}

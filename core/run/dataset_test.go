package run

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

const twoClasses = `
extent: [0, 0, 60, 40]
cell_m: 0.1
bottom:
  rocks:
    - {preset: dropstones, density: 0.01, label: "no"}
    - {density: 0.2, label: "cobble: small"}
    - {density: 0.1, label: "no", lithology: basalt}
`

func datasetInto(tb testing.TB, o DatasetOptions) (dir string, m *DatasetManifest) {
	tb.Helper()
	o.Dir = tb.TempDir()
	m, err := Dataset(tb.Context(), o)
	must(tb, err)
	return o.Dir, m
}

func TestBothLayoutsHoldTheSameBoxes(t *testing.T) {
	o := DatasetOptions{
		Scene: loadScene(t, twoClasses), Count: 15, Chip: 150, MinPixels: 4, Output: Output{Threads: 1},
		Altitude: &core.Range{Min: 6, Max: 9}, Range: &core.Range{Min: 15, Max: 50}, Sediments: []scene.Sediment{scene.Silt, scene.Gravel},
	}
	dir, m := datasetInto(t, o)
	o.Threads = 4
	other, _ := datasetInto(t, o)
	sameFiles(t, hashes(t, dir), hashes(t, other))
	if m.SplitBy != "seed" || m.Splits["val"].Chips != 3 || m.Splits["train"].Labels < 100 || len(m.Classes) != 2 {
		t.Fatalf("split by %s into %v, with the classes %q", m.SplitBy, m.Splits, m.Classes)
	}
	seeds, sediments := map[uint64]bool{}, map[string]bool{}
	for _, split := range splitNames {
		file := readCOCO(t, dir, "annotations", "instances_"+split+".json")
		for _, chip := range file.Images {
			seeds[chip.Seed], sediments[chip.Sediment] = true, true
			if chip.Altitude < 6 || chip.Altitude > 9 || chip.Range[0] < 15 || chip.Range[1] > 50 || readGrey(t, dir, "images", split, chip.FileName).Rect.Dx() != 150 {
				t.Errorf("%+v", chip)
			}
			text, err := os.ReadFile(filepath.Join(dir, "labels", split, strings.Replace(chip.FileName, ".png", ".txt", 1)))
			must(t, err)
			lines := bytes.NewBuffer(text)
			for _, a := range file.Annotations {
				if a.ImageID != chip.ID {
					continue
				}
				var class int
				var x, y, w, h float64
				_, err := fmt.Fscanln(lines, &class, &x, &y, &w, &h)
				must(t, err)
				pixels := func(v float64) int { return int(math.Round(v * 150)) }
				if class != a.CategoryID-1 || [4]int{pixels(x - w/2), pixels(y - h/2), pixels(w), pixels(h)} != a.BBox ||
					min(x-w/2, y-h/2) < 0 || max(x+w/2, y+h/2) > 1 || min(a.BBox[2], a.BBox[3]) < 4 {
					t.Fatalf("%d %g %g %g %g stands for %+v", class, x, y, w, h, a)
				}
			}
			if lines.Len() > 0 {
				t.Errorf("%s has more boxes than annotations", chip.FileName)
			}
		}
	}
	if len(seeds) != 15 || len(sediments) != 2 {
		t.Errorf("%d seeds, and the sediments %v", len(seeds), sediments)
	}
}

func TestAChipIsTheSonarImageOfItsRecord(t *testing.T) {
	dir, m := datasetInto(t, DatasetOptions{Scene: loadScene(t, twoClasses+"sonar: {side: port}"), Count: 3, Chip: 128, Sediments: []scene.Sediment{scene.Mud}})
	c := m.Chips[2]
	again, _ := sonarInto(t, SonarOptions{Scene: loadScene(t, twoClasses+fmt.Sprintf(
		"  sediment_type: %s\nseed: %d\nsonar: {side: port, track: [%v, %v, %v, %v], altitude_m: %v, range_m: [%v, %v]}",
		c.Sediment, c.Seed, c.Track[0], c.Track[1], c.Track[2], c.Track[3], c.Altitude, c.Range[0], c.Range[1]))})
	if !bytes.Equal(readGrey(t, dir, "images", c.Split, c.FileName).Pix, readGrey(t, again, "sonar.png").Pix) {
		t.Error("the pictures differ")
	}
	if look := math.Mod(math.Atan2(c.Transform[1], c.Transform[4])*180/math.Pi+360, 360); math.Abs(look-c.Look) > 1e-6 {
		t.Errorf("a chip that looks along %g° is recorded as %g°", look, c.Look)
	}
}

func TestListedRocksAndSurveysAreSplitByArea(t *testing.T) {
	list := "x,y,length\n"
	for i := range 600 {
		list += fmt.Sprintf("%d,%d,1.5\n", 1+i%15*2, 1+i/15*2)
	}
	listed := loadScene(t, "{extent: [0, 0, 30, 80], cell_m: 0.1, bottom: {rocks: [{file: list.csv}]}}", "list.csv", list)
	for _, c := range []struct {
		scene *scene.Scene
		chip  int
	}{{listed, 100}, {listed, 500}, {loadScene(t, holedScene, "bed.asc", holedBed(1)), 100}} {
		dir, m := datasetInto(t, DatasetOptions{Scene: c.scene, Count: 20, Chip: c.chip, MinPixels: 1})
		var ground [2]*core.Box
		splitOf := map[uint32]string{}
		for i, split := range splitNames {
			file := readCOCO(t, dir, "annotations", "instances_"+split+".json")
			for _, a := range file.Annotations {
				if c.scene == listed && splitOf[a.RockID] == "train" && split == "val" {
					t.Errorf("rock %d is in both splits", a.RockID)
				}
				splitOf[a.RockID] = split
			}
			for _, chip := range file.Images {
				for k, grey := range readGrey(t, dir, "images", split, chip.FileName).Pix {
					if col, row, g := float64(k%c.chip)+0.5, float64(k/c.chip)+0.5, chip.Transform; grey > 0 {
						at := core.Around(g[0]+g[1]*col+g[2]*row, g[3]+g[4]*col+g[5]*row, 0)
						if ground[i] == nil {
							ground[i] = &at
						}
						*ground[i] = ground[i].Union(at)
					}
				}
			}
		}
		if m.SplitBy != "area" || ground[train].Touches(*ground[val]) {
			t.Errorf("split by %s, train shows %v and val %v", m.SplitBy, ground[train], ground[val])
		}
	}
}

func TestEmptyChipsAreKept(t *testing.T) {
	_, m := datasetInto(t, DatasetOptions{Scene: loadScene(t, "{extent: [0, 0, 9, 9]}"), Count: 2, Chip: 32})
	if size, ok := m.Files["labels/val/000001.txt"]; !ok || size != 0 || m.Files["images/val/000001.png"] == 0 {
		t.Errorf("the files are %v", m.Files)
	}
}

func TestDatasetRefusesWhatItCannotMake(t *testing.T) {
	for says, o := range map[string]DatasetOptions{
		"--count":            {Count: -1},
		"--chip":             {Chip: 1 << 20},
		"--val":              {Val: new(math.NaN())},
		"lower value first":  {Range: &core.Range{Min: 50, Max: 20}},
		"raise --altitude-m": {Altitude: &core.Range{Min: 0.01, Max: 0.01}, Chip: 64, Count: 1},
	} {
		o.Scene, o.Dir = loadScene(t, twoClasses), filepath.Join(t.TempDir(), "new")
		_, err := Dataset(t.Context(), o)
		if _, made := os.Stat(o.Dir); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), says) || made == nil {
			t.Errorf("want a refusal that says %q and makes no folder: %v", says, err)
		}
	}
}

func TestForecastsNameTheirThreads(t *testing.T) {
	var threads []int
	o := Output{Dir: t.TempDir(), Threads: 8, Starting: func(f *Forecast) { threads = append(threads, f.Threads) }}
	_, err := Sonar(t.Context(), SonarOptions{Scene: loadScene(t, twoClasses), Output: o})
	must(t, err)
	datasetInto(t, DatasetOptions{Scene: loadScene(t, twoClasses), Count: 3, Chip: 16, Output: o})
	if fmt.Sprint(threads) != "[5 3]" {
		t.Errorf("an image and three chips expect %v threads", threads)
	}
}

func TestCrowdedOrFarChipsTakeFewerThreads(t *testing.T) {
	threads := func(density, far float64) int {
		s := loadScene(t, fmt.Sprintf("{extent: [0, 0, 200, 200], bottom: {rocks: [{density: %g}]}}", density))
		o, err := DatasetOptions{Scene: s, Chip: 2048, Range: &core.Range{Min: 20, Max: far}}.resolved()
		must(t, err)
		return (&dataset{DatasetOptions: o}).threadsThatFit()
	}
	if sparse, crowded, far := threads(0.01, 120), threads(100, 120), threads(0.01, 1000); sparse < 8 || crowded > 2 || far > 4 {
		t.Errorf("%d threads for sparse chips, %d for crowded ones and %d for far ones", sparse, crowded, far)
	}
}

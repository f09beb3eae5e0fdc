package run

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/manifest"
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

const train, val = 0, 1

var splitNames = [...]string{train: "train", val: "val"}

func datasetInto(tb testing.TB, o DatasetOptions) (dir string, m *manifest.Dataset) {
	tb.Helper()
	o.Dir = tb.TempDir()
	m, err := Dataset(tb.Context(), o)
	must(tb, err)
	return o.Dir, m
}

func TestBothLayoutsHoldTheSameBoxes(t *testing.T) {
	o := DatasetOptions{
		Scene: loadScene(t, twoClasses), Count: 15, Chip: 150, MinPixels: 4, Output: Output{Threads: 1},
		Altitude: &core.Range{Min: 6, Max: 9}, Range: &core.Range{Min: 15, Max: 50}, Sediments: sediments(t, "silt", "gravel"),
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

// sceneOfChip writes a chip's record into a scene.
func sceneOfChip(t *testing.T, spec scene.Spec, c manifest.Chip) *scene.Scene {
	t.Helper()
	spec.Seed, spec.Bottom.Sediment, spec.Bottom.Bed.Ripples, spec.Bottom.Patches = c.Seed, c.Sediment, c.Ripples, c.Patches
	pass, err := json.Marshal(c.Pass)
	must(t, errors.Join(err, json.Unmarshal(pass, &spec.Sonar)))
	s, err := scene.Resolve(spec, scene.Options{})
	must(t, err)
	return s
}

func TestAChipIsTheSonarImageOfItsRecord(t *testing.T) {
	dir, m := datasetInto(t, DatasetOptions{Scene: loadScene(t, twoClasses+"sonar: {side: both}"), Count: 6, Flip: true, Chip: 128, Sediments: sediments(t, "mud")})
	for _, c := range m.Chips {
		spec := loadScene(t, twoClasses).Spec()
		spec.Bottom.Rocks[0].Scour = &scene.ScourSpec{Enabled: new(false)} // as it is in mud
		again, _ := sonarInto(t, SonarOptions{Scene: sceneOfChip(t, spec, c)})
		picture, toLook := readGrey(t, again, "sonar.png").Pix, 360.0
		if c.Flipped {
			toLook = 180
			for row := range slices.Chunk(picture, 128) {
				slices.Reverse(row)
			}
		}
		if !bytes.Equal(readGrey(t, dir, "images", c.Split, c.FileName).Pix, picture) {
			t.Errorf("the picture of %+v differs", c)
		}
		if look := math.Mod(math.Atan2(c.Transform[1], c.Transform[4])*180/math.Pi+toLook, 360); math.Abs(look-c.Look) > 1e-6 {
			t.Errorf("a chip that looks along %g° is recorded as %g°", look, c.Look)
		}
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
		"DatasetOptions.Count":          {Count: -1},
		"DatasetOptions.Chip":           {Chip: 1 << 20},
		"DatasetOptions.Val":            {Val: new(math.NaN())},
		"lower value first":             {Range: &core.Range{Min: 50, Max: 20}},
		"raise DatasetOptions.Altitude": {Altitude: &core.Range{Min: 0.01, Max: 0.01}, Chip: 64, Count: 1},
	} {
		o.Scene, o.Dir = loadScene(t, twoClasses), filepath.Join(t.TempDir(), "new")
		_, err := Dataset(t.Context(), o)
		if _, made := os.Stat(o.Dir); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), says) || made == nil {
			t.Errorf("want a refusal that says %q and makes no folder: %v", says, err)
		}
	}
}

func TestEveryKindOfRunTakesTheThreadsThatFitItsMemory(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(64))
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // the forecast comes first
	threads := func(asked int, run func(Output)) (used int) {
		run(Output{Dir: t.TempDir(), Threads: asked, SkipDiskCheck: true, Starting: func(f *Forecast) { used = f.Threads }})
		return used
	}
	plot := func(density float64) *scene.Scene {
		return loadScene(t, fmt.Sprintf("{extent: [0, 0, 200, 200], contact: overlap, bottom: {rocks: [{density: %g}]}}", density))
	}
	field := func(o FieldOptions) func(Output) {
		return func(out Output) { o.Output = out; _, _ = Field(ctx, o) }
	}
	chips := func(density, far float64) func(Output) {
		return func(out Output) {
			_, _ = Dataset(ctx, DatasetOptions{Scene: plot(density), Chip: 2048, Range: &core.Range{Min: 20, Max: far}, Output: out})
		}
	}
	for name, c := range map[string]struct {
		run         func(Output)
		least, most int
	}{
		"a field":       {field(FieldOptions{Scene: plot(0.01)}), 16, 16},
		"a pile":        {field(FieldOptions{Scene: loadScene(t, "{extent: [0, 0, 200, 200], bottom: {rocks: [{density: 30, d_min: 0.2}]}}")}), 3, 6},
		"many files":    {field(everyFile(plot(0.01))), 3, 4},
		"an image":      {func(out Output) { _, _ = Sonar(ctx, SonarOptions{Scene: plot(0.01), Output: out}) }, 4, 4},
		"sparse chips":  {chips(0.01, 120), 6, 10},
		"crowded chips": {chips(100, 120), 1, 2},
		"far chips":     {chips(0.01, 1000), 1, 4},
	} {
		if chosen, asked := threads(0, c.run), threads(20, c.run); chosen < c.least || chosen > c.most || asked != 20 {
			t.Errorf("%s: %d threads by default, and %d where 20 were asked for", name, chosen, asked)
		}
	}
}

func TestAStoppedDatasetGoesOnToTheSameBytes(t *testing.T) {
	o := DatasetOptions{Scene: loadScene(t, twoClasses), Count: 14, Chip: 64}
	whole, _ := datasetInto(t, o)
	o.Count = 2
	dir, _ := datasetInto(t, o)
	earlier := hashes(t, dir)
	o = atSeed(o, 2)
	o.Count, o.Dir, o.Threads = 12, dir, 1
	var resumedAt []int64
	for _, stop := range []int64{3, 8, 99} {
		ctx, cancel := context.WithCancel(t.Context())
		first := true
		o.Progress = func(done, _ int64) {
			if first {
				first, resumedAt = false, append(resumedAt, done)
			}
			if done == stop {
				cancel()
			}
		}
		_, err := Dataset(ctx, o)
		cancel()
		if stop > 12 {
			must(t, err)
			break
		}
		sameFiles(t, earlier, hashes(t, dir, ".clast"))
		putFile(t, "lost in a power cut", dir, ".clast/work/images/train/000003.png")
	}
	if fmt.Sprint(resumedAt) != "[0 3 8]" {
		t.Errorf("the runs began at the chips %v", resumedAt)
	}
	sameFiles(t, hashes(t, whole), hashes(t, dir))
}

func sediments(t *testing.T, names ...string) (all []scene.Sediment) {
	t.Helper()
	for _, name := range names {
		s, err := scene.ParseSediment(name)
		must(t, err)
		all = append(all, s)
	}
	return all
}

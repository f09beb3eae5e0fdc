package run

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/publish"
)

// distinctDraws counts the values that each of a data set's draws takes.
func distinctDraws(chips []manifest.Chip) map[string]int {
	seen, counts := map[string]bool{}, map[string]int{}
	for _, c := range chips {
		for key, value := range map[string]any{
			"sensor": c.Sensor, "looks": c.Looks, "resolution": c.Resolution, "beam": c.Beam, "texture": c.Texture, "shadow": c.ShadowDB,
			"grey": c.GreyDB, "patches": len(c.Patches), "ripples": c.Ripples != nil && *c.Ripples.Height > 0, "flipped": c.Flipped,
		} {
			if draw := fmt.Sprint(key, value); !seen[draw] {
				seen[draw], counts[key] = true, counts[key]+1
			}
		}
	}
	return counts
}

func TestChipsDrawWhatTheSceneLeavesUnsaidAndNothingElse(t *testing.T) {
	_, m := datasetInto(t, DatasetOptions{Scene: loadScene(t, "{extent: [0, 0, 9, 9]}"), Count: 40, Chip: 32, Flip: true})
	for key, n := range distinctDraws(m.Chips) {
		if n < 2 {
			t.Errorf("every chip has the same %s", key)
		}
	}
	_, m = datasetInto(t, DatasetOptions{Count: 20, Chip: 32, Scene: loadScene(t, `{extent: [0, 0, 9, 9], bottom: {bed: {ripples: {height_m: 0}}, patches: []},
		sonar: {sensor: sidescan, looks: 0, resolution_m: 0.1, beam_deg: 0.2, texture: 0, shadow_db: -12, grey_db: [-9, 9]}}`)})
	for key, n := range distinctDraws(m.Chips) {
		if n > 1 {
			t.Errorf("the chips have %d values of %s", n, key)
		}
	}
}

// A chip's record must be a valid scene, however fine or coarse the pixels and however low the sensor.
func TestDrawsSuitEveryScale(t *testing.T) {
	for _, pixel := range []float64{0.002, 0.02, 0.25, 5} {
		s := loadScene(t, fmt.Sprintf("{extent: [0, 0, %[1]g, %[1]g], cell_m: %g}", 100*pixel, pixel))
		_, m := datasetInto(t, DatasetOptions{
			Scene: s, Count: 25, Chip: 24, Altitude: &core.Range{Min: 20 * pixel, Max: 40 * pixel}, Range: &core.Range{Min: 40 * pixel, Max: 200 * pixel},
		})
		for _, c := range m.Chips {
			sceneOfChip(t, s.Spec(), c)
		}
	}
}

func TestOutlinesHaveTheAreaAndTheBoxOfTheirMasks(t *testing.T) {
	const side = 125
	dir, _ := datasetInto(t, DatasetOptions{Scene: loadScene(t, twoClasses), Count: 1, Chip: side, Task: "segment"})
	text, err := os.ReadFile(filepath.Join(dir, "labels/train/000000.txt"))
	must(t, err)
	lines, annotations := slices.Collect(strings.Lines(string(text))), readCOCO(t, dir, "annotations/instances_train.json").Annotations
	if len(lines) != len(annotations) || len(lines) < 10 {
		t.Fatalf("%d outlines for %d annotations", len(lines), len(annotations))
	}
	for i, a := range annotations {
		var corners [2][]int
		fields := strings.Fields(lines[i])
		for k, field := range fields[1:] {
			v, err := strconv.ParseFloat(field, 64)
			must(t, err)
			corners[k%2] = append(corners[k%2], int(v*side+0.5))
		}
		x, y, twiceArea := corners[0], corners[1], 0
		for k := range x {
			twiceArea += x[k]*y[(k+1)%len(x)] - y[k]*x[(k+1)%len(x)]
		}
		box := [4]int{slices.Min(x), slices.Min(y), slices.Max(x) - slices.Min(x), slices.Max(y) - slices.Min(y)}
		if fields[0] != strconv.Itoa(a.CategoryID-1) || twiceArea != 2*a.Area || box != a.BBox {
			t.Errorf("%s stands for %+v", lines[i], a)
		}
	}
}

func TestAnnotationsHaveTheSizesOfTheTable(t *testing.T) {
	s := loadScene(t, twoClasses)
	image, _ := sonarInto(t, SonarOptions{Scene: s})
	var file struct {
		Annotations []struct {
			RockID  int     `json:"rock_id"`
			Length  float64 `json:"length_m"`
			Width   float64 `json:"width_m"`
			Height  float64 `json:"height_m"`
			Exposed float64 `json:"exposed_height_m"`
		}
	}
	must(t, publish.ReadJSON(filepath.Join(image, "labels.json"), &file))
	dir := t.TempDir()
	_, err := Field(t.Context(), FieldOptions{Scene: s, Write: []string{"rocks.csv"}, Output: Output{Dir: dir}})
	must(t, err)
	text, err := os.ReadFile(filepath.Join(dir, "rocks.csv"))
	must(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	must(t, err)
	sizes := map[int][4]float64{}
	for _, row := range rows[1:] {
		number := func(column string) float64 {
			v, err := strconv.ParseFloat(row[slices.Index(rows[0], column)], 64)
			must(t, err)
			return v
		}
		sizes[int(number("id"))] = [4]float64{number("length"), number("width"), number("height"), number("exposed_height")}
	}
	for _, a := range file.Annotations {
		if sizes[a.RockID] != [4]float64{a.Length, a.Width, a.Height, a.Exposed} {
			t.Fatalf("%+v, and in the table %v", a, sizes[a.RockID])
		}
	}
	if len(file.Annotations) < 300 {
		t.Errorf("%d annotations", len(file.Annotations))
	}
}

func TestASplitWithoutLabelsIsWarnedOfWithItsCause(t *testing.T) {
	for rocks, says := range map[string]string{
		"":                                       "has no rocks",
		"{density: 1, labelled: false}":          "labelled: false",
		"{density: 1, label_min_m: 5}":           "label_min_m; lower",
		"{density: 1, d_min: 0.05, d_max: 0.06}": "MinPixels",
		"{at: [{x: 1, y: 4, length: 1}]}":        "no labelled rock lies in this one's",
		"{density: 0.000001}":                    "raise DatasetOptions.Count",
	} {
		var warnings []string
		datasetInto(t, DatasetOptions{
			Scene: loadScene(t, "{extent: [0, 0, 20, 9], bottom: {rocks: ["+rocks+"]}}"), Count: 2, Chip: 64, MinPixels: 8,
			Output: Output{Warn: func(text string) { warnings = append(warnings, text) }},
		})
		if !slices.ContainsFunc(warnings, func(w string) bool { return strings.HasPrefix(w, "the val split") && strings.Contains(w, says) }) {
			t.Errorf("%s: the warnings are %q", rocks, warnings)
		}
	}
}

package run

import (
	"context"
	"errors"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/publish"
)

// cocoFile is what the tests read of a COCO file.
type cocoFile struct {
	Images      []manifest.Chip
	Categories  []struct{ Name string }
	Annotations []struct {
		ID, Area   int
		ImageID    int    `json:"image_id"`
		CategoryID int    `json:"category_id"`
		RockID     uint32 `json:"rock_id"`
		BBox       [4]int
	}
}

func readCOCO(tb testing.TB, path ...string) (file cocoFile) {
	tb.Helper()
	must(tb, publish.ReadJSON(filepath.Join(path...), &file))
	return file
}

func readGrey(tb testing.TB, path ...string) *image.Gray {
	tb.Helper()
	f, err := os.Open(filepath.Join(path...))
	must(tb, err)
	defer f.Close()
	picture, err := png.Decode(f)
	must(tb, err)
	return picture.(*image.Gray)
}

func sonarInto(tb testing.TB, o SonarOptions) (dir string, m *manifest.Sonar) {
	tb.Helper()
	o.Dir = tb.TempDir()
	m, err := Sonar(tb.Context(), o)
	must(tb, err)
	return o.Dir, m
}

const turnedPass = mixedScene + "sonar: {track: [490, 3990, 500, 4030], range_m: [5, 40]}"

func TestSonarFilesAgreeAndDoNotDependOnThreads(t *testing.T) {
	s := loadScene(t, turnedPass)
	dir, m := sonarInto(t, SonarOptions{Scene: s, Output: Output{Threads: 1}})
	other, _ := sonarInto(t, SonarOptions{Scene: s, Output: Output{Threads: 5}})
	sameFiles(t, hashes(t, dir), hashes(t, other))

	labels, mask, area := readCOCO(t, dir, "labels.json"), readGrey(t, dir, "mask.png"), 0
	for _, class := range mask.Pix {
		if class == sonar.Highlight || class == sonar.Shadow {
			area++
		}
	}
	seen := map[uint32]bool{}
	for _, a := range labels.Annotations {
		area, seen[a.RockID] = area-a.Area, true
	}
	if area != 0 || m.Rocks < 50 || len(seen) != int(m.Rocks) || m.Groups[0].Rocks+m.Groups[1].Rocks != m.Rocks {
		t.Errorf("%d rocks, %d of them labelled, in groups %v; the mask has %d pixels more", m.Rocks, len(seen), m.Groups, area)
	}
	if size := image.Rect(0, 0, m.Cols, m.Rows); mask.Rect != size || readGrey(t, dir, "sonar.png").Rect != size {
		t.Errorf("the pictures are not %v", size)
	}
}

func TestSonarLeavesNodataBlack(t *testing.T) {
	dir, m := sonarInto(t, SonarOptions{Scene: loadScene(t, holedScene, "bed.asc", holedBed(1))})
	picture := readGrey(t, dir, "sonar.png")
	var hole, rest int
	for i, grey := range picture.Pix {
		if i%m.Cols < 200 && i/m.Cols < 200 {
			hole += int(grey)
		} else {
			rest += int(grey)
		}
	}
	if hole != 0 || rest < 40*len(picture.Pix) || math.Abs(m.MeanBed-16.0/7) > 0.05 {
		t.Errorf("greys add up to %d on nodata and %d elsewhere, over a mean bed of %g", hole, rest, m.MeanBed)
	}
}

func TestAFailedSonarRunLeavesTheLastOne(t *testing.T) {
	dir, _ := sonarInto(t, SonarOptions{Scene: loadScene(t, mixedScene)})
	before := hashes(t, dir)
	_, err := Sonar(t.Context(), SonarOptions{Scene: loadScene(t, mixedScene+"sonar: {altitude_m: 1}"), Output: Output{Dir: dir}})
	if !errors.Is(err, sonar.ErrTerrain) {
		t.Errorf("a sensor among the rocks: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err = Sonar(ctx, SonarOptions{Scene: loadScene(t, turnedPass), Output: Output{Dir: dir, Progress: func(int64, int64) { cancel() }}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt: %v", err)
	}
	sameFiles(t, before, hashes(t, dir))
}

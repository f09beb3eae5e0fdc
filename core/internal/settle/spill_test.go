package settle_test

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/settle"
)

// sweep is a field of cobbles that has been drawn in rows of small tiles.
type sweep struct {
	centres [][3]float64
	// steps counts the checks for an interrupt, which come with each step of settling.
	steps     int
	mostFiles int
}

func sweepCobbles(t *testing.T, cacheBytes int, scratch string) (w sweep, _ error) {
	t.Helper()
	const side = 64
	s, _ := parse(t, "{extent: [0, 0, 12, 60], cell_m: 0.05, bottom: {rocks: [{density: 60, d_min: 0.08, d_max: 0.16}]}}")
	f, err := field.New(t.Context(), s, field.Options{Scratch: scratch})
	must(t, err)
	settle.SetCacheBytes((*plan.Plan)(f).Layout(), cacheBytes)
	worker, grid := f.NewWorker(), s.Grid()
	request := field.Request{Interrupted: func() error { w.steps++; return nil }, Rocks: func(r *core.Rocks) error {
		for i := range r.ID {
			w.centres = append(w.centres, [3]float64{r.X[i], r.Y[i], r.Z[i]})
		}
		return nil
	}}
	for y := 0; y < grid.Rows; y += side {
		for x := 0; x < grid.Cols; x += side {
			request.Cells = image.Rect(x, y, x+side, y+side).Intersect(grid.Cells())
			if _, err := worker.Draw(request); err != nil {
				return w, err
			}
		}
		files, _ := os.ReadDir(scratch)
		w.mostFiles = max(w.mostFiles, len(files))
	}
	return w, nil
}

func TestAFieldTooWideForTheCacheSettlesOnce(t *testing.T) {
	const ample, scant = 64 << 20, 256 << 10
	want, err := sweepCobbles(t, ample, t.TempDir())
	must(t, err)
	spilled, err := sweepCobbles(t, scant, t.TempDir())
	must(t, err)
	again, err := sweepCobbles(t, scant, "")
	must(t, err)
	if !slices.Equal(spilled.centres, want.centres) || !slices.Equal(again.centres, want.centres) {
		t.Error("the size of the cache has moved rocks")
	}
	if spilled.steps != want.steps || again.steps <= want.steps {
		t.Errorf("settling takes %d steps in memory, %d with files and %d without; want the same, and more", want.steps, spilled.steps, again.steps)
	}
	// The field has over twelve rows of blocks.
	if want.mostFiles != 0 || spilled.mostFiles == 0 || spilled.mostFiles > 6 {
		t.Errorf("there are up to %d files with room in memory and %d without; want none, and those of a few rows", want.mostFiles, spilled.mostFiles)
	}
}

func TestAScratchFolderThatIsMissingIsAnError(t *testing.T) {
	if _, err := sweepCobbles(t, 0, filepath.Join(t.TempDir(), "missing")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

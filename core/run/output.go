package run

import (
	"cmp"
	"context"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/scene"
)

// LoadScene reads and resolves a scene file. It is [scene.Load] with a context.
func LoadScene(ctx context.Context, path string, opts scene.Options) (*scene.Scene, error) {
	opts.Context = ctx
	return scene.Load(path, opts)
}

// Output says where and how a run works. Nothing in it changes the bytes of a file.
type Output struct {
	Dir     string // "out", "sonar" or "dataset" if empty
	Threads int    // if 0, one for each core, as far as 256 MB of memory allow
	// SkipDiskCheck starts a run even if its files are expected not to fit.
	SkipDiskCheck bool
	// Overwrite replaces the folder's earlier run even if that loses something: files that have been
	// edited since, or the chips of a data set.
	Overwrite bool

	// These are called, if not nil, and never two at a time.
	Note     func(string)          // with what a user should know
	Warn     func(string)          // with what may be a mistake; Note serves if it is nil
	Starting func(*Forecast)       // once the run has been accepted
	Progress func(done, all int64) // as tiles, rows or chips are finished
	// Finishing follows, for each file that has long work left after the last tile.
	Finishing func(file string, done, steps int64)
}

// Forecast is what to expect of a run, or of a shard's even share of it. Bytes are usually good to a
// third; the time is that of a recent server core.
type Forecast struct {
	Rocks int64 `json:"rocks"`
	Cells int64 `json:"cells"`
	Cols  int   `json:"cols"`
	Rows  int   `json:"rows"`
	// Tiles counts what Progress does: a field's tiles, an image's rows or a data set's chips.
	Tiles int `json:"tiles"`
	// Files has the bytes of each file and Bytes their sum. DiskBytes adds what is needed on the way.
	Files     map[string]float64 `json:"files"`
	Bytes     float64            `json:"bytes"`
	DiskBytes float64            `json:"disk_bytes"`
	// CoreSeconds is the time on one core, and Threads the number that the run will use.
	CoreSeconds float64 `json:"core_seconds"`
	Threads     int     `json:"threads"`
}

func (o Output) workspace(defaultDir string) *workspace.Workspace {
	return workspace.New(workspace.Options{
		Dir: cmp.Or(o.Dir, defaultDir), Threads: o.Threads, SkipDiskCheck: o.SkipDiskCheck, Overwrite: o.Overwrite,
		Note: o.Note, Warn: o.Warn, Progress: o.Progress, Finishing: o.Finishing,
		Starting: func(f *forecast.Forecast) {
			if o.Starting != nil {
				o.Starting((*Forecast)(f))
			}
		},
	})
}

// withScene opens a scene in a workspace, for the length of one job.
func withScene[T any](ctx context.Context, w *workspace.Workspace, s *scene.Scene, own bed.Bed, job func(*workspace.Workspace) (*T, error)) (*T, error) {
	defer w.Close()
	if err := w.OpenScene(ctx, s, own); err != nil {
		return nil, err
	}
	return job(w)
}

package fieldfiles

import (
	"context"
	"os"

	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/timing"
)

// Result has the fields of run.Result, which documents them.
type Result struct {
	Manifest         *manifest.Field
	Dir              string
	Rocks            int64
	Tiles, KeptTiles int
	KeptRocks        int64
}

// Complete opens the run's journal, and has fill append the tiles that it lacks. Then, unless the run
// is a shard, it finishes the files and moves them into place.
func (p *Plan) Complete(ctx context.Context, w *workspace.Workspace, fill func(*journal.Journal) error) (*Result, error) {
	first, end := p.tiles()
	r := &Result{Dir: p.journalDir(w), Tiles: end - first}
	work := workspace.Resumable[shard.Identity]{
		Dir: r.Dir, Identity: p.Identity, Streams: p.Streams(), Counters: p.Counters, Pieces: r.Tiles, Unit: "tiles", Clear: os.RemoveAll,
	}
	if p.Shard.Count > 0 {
		work.Clear = shard.Clear
	}
	err := work.Run(ctx, w, func(j *journal.Journal) error {
		r.KeptTiles, r.KeptRocks = j.Done, p.countRocks(j.Counts)
		err := fill(j)
		if r.Rocks = p.countRocks(j.Counts); err != nil || p.Shard.Count > 0 {
			return err
		}
		r.Dir, r.Manifest = w.Dir, p.manifest(j.Counts)
		return p.finish(ctx, w, j, r.Manifest)
	}, func() error {
		if p.Shard.Count > 0 {
			return nil
		}
		return workspace.Commit(ctx, w, r.Manifest, &r.Manifest.Header)
	})
	if err != nil {
		return nil, err
	}
	if r.Manifest != nil {
		for _, warning := range p.crowdingWarnings(r.Manifest) {
			w.Warn(warning)
		}
		if world := r.Manifest.World; world != nil && world.Movable == 0 && p.Job.MovableBelow > 0 {
			w.Warn("FieldOptions.MovableBelow freed no rock, since each is heavier or partly buried; raise it, or give a group `burial_max: 0`")
		}
	}
	timing.CountRocks(ctx, r.Rocks-r.KeptRocks)
	return r, nil
}

func (p *Plan) journalDir(w *workspace.Workspace) string {
	if p.Shard.Count == 0 {
		return w.Folder.Work()
	}
	return p.Shard.Dir(w.Dir)
}

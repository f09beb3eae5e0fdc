package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/timing"
)

// Field writes a scene's files to a folder, in place of the run that was there.
//
// If it fails or its context ends, the folder's files are as they were. The tiles that it finished
// are kept out of sight, and a later call with the same scene and options goes on from them.
func Field(ctx context.Context, o FieldOptions) (*Result, error) {
	o, err := o.resolved()
	if err != nil {
		return nil, err
	}
	w, err := openWorkspace(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer w.close()
	p, err := planField(o, w)
	if err != nil {
		return nil, err
	}
	if err := o.lockFolder(ctx, w); err != nil {
		return nil, err
	}
	if err := o.accept(p.forecast(o.Threads), p.journalDir(w.folder, o.Output), smallerField); err != nil {
		return nil, err
	}
	if err := p.readInputs(ctx, w, o.Output); err != nil {
		return nil, err
	}
	return p.complete(ctx, w.folder, o.Output, func(j *journal.Journal) error { return p.draw(ctx, j, w.folder.Scratch(), o.Output) })
}

// readInputs reads what the run needs of its inputs, and plans the rocks.
func (p *plan) readInputs(ctx context.Context, w *workspace, o Output) (err error) {
	watch := timing.NewWatch(ctx)
	defer watch.Stop()
	watch.Enter("read inputs")
	if p.Inputs, err = fingerprints(ctx, w.scene, p.Shard.Count > 0); err != nil {
		return err
	}
	if err := w.loadBed(ctx, p.ground()); err != nil {
		return err
	}
	watch.Enter("plan")
	p.Job.Field, err = w.openField(ctx, o)
	return err
}

// ground is what the run's tiles stand on: for a shard, its own rows of the window.
func (p *plan) ground() core.Box {
	first, end := p.Shard.tiles(p.Job.Tiles())
	rows := p.Job.Window
	rows.Min.Y, rows.Max.Y = p.Job.Tile(first).Min.Y, p.Job.Tile(max(first, end-1)).Max.Y
	return core.GroundOf(p.Job.Scene.Grid(), rows)
}

// lockFolder locks the output folder. A shard locks only its own, but is refused for whatever its
// merge would be.
func (o FieldOptions) lockFolder(ctx context.Context, w *workspace) error {
	claim := o.claim(fieldCommand, o.Write, o.Scene.Files())
	if o.Shard.Count == 0 {
		if err := w.lock(o.Dir); err != nil {
			return err
		}
		return w.folder.Claim(ctx, claim)
	}
	claim.Quick = true // or each of a thousand shards would read all the old files
	if err := claim.Check(ctx, o.Dir); err != nil {
		return err
	}
	return w.lock(o.Shard.dir(o.Dir))
}

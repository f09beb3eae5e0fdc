package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/stage"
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
	src, err := openSource(ctx, o.Scene)
	if err != nil {
		return nil, err
	}
	defer src.close()
	p, err := planField(o, src)
	if err != nil {
		return nil, err
	}
	folder, err := p.openFolder(o)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	defer src.close() // first: NFS and Windows cannot remove a scratch folder with an open file in it
	forecast := p.forecast(o.Threads)
	if err := o.checkDisk(forecast.DiskBytes, p.journalDir(folder, o.Output)); err != nil {
		return nil, err
	}
	o.Starting(forecast)

	if err := p.openField(ctx, src, folder.Scratch()); err != nil {
		return nil, err
	}
	for _, note := range p.Job.Field.Notes() {
		o.Note(note)
	}
	return p.complete(ctx, folder, o.Output, func(j *journal.Journal) error { return p.draw(ctx, j, folder.Scratch(), o.Output) })
}

// openField reads what the run needs of its inputs, and plans the rocks.
func (p *plan) openField(ctx context.Context, src *source, scratch string) (err error) {
	watch := timing.NewWatch(ctx)
	defer watch.Stop()
	watch.Enter("read inputs")
	if p.Inputs, err = fingerprints(ctx, src.scene, p.Shard.Count > 0); err != nil {
		return err
	}
	if err := src.load(ctx, p.ground(), scratch); err != nil {
		return err
	}
	watch.Enter("plan")
	p.Job.Field, err = src.newField(ctx)
	return err
}

// ground is what the run's tiles stand on: for a shard, its own rows of the window.
func (p *plan) ground() core.Box {
	first, end := p.Shard.tiles(p.Job.Tiles())
	rows := p.Job.Window
	rows.Min.Y, rows.Max.Y = p.Job.Tile(first).Min.Y, p.Job.Tile(max(first, end-1)).Max.Y
	return core.GroundOf(p.Job.Scene.Grid(), rows)
}

// openFolder locks the output folder. A shard locks only its own, but is refused for whatever its
// merge would be.
func (p *plan) openFolder(o FieldOptions) (*stage.Folder, error) {
	claim := fieldClaim(o.Write, o.Scene.Files())
	if o.Shard.Count == 0 {
		return stage.Open(o.Dir, claim)
	}
	if _, err := claim.Check(o.Dir); err != nil {
		return nil, err
	}
	return stage.Open(o.Shard.dir(o.Dir), stage.Claim{})
}

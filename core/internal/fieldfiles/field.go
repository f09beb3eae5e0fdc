// Package fieldfiles writes the files of a field.
//
// A run draws a range of tiles on many threads. Each file's sink, from package export, turns a tile
// into bytes, and those are appended in tile order to the streams of a journal. A whole run keeps its
// streams in the files themselves, and at the end has the sinks finish them. A shard stops after its
// own tiles, and package merge then appends shards where a run appends tiles. All of them go through
// [Plan.Complete], and so end in the same bytes.
package fieldfiles

import (
	"context"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/timing"
)

// Command is the name under which a field claims its folder.
const Command = "field"

const smallerField = "choose another disk with Output.Dir, or write less (FieldOptions.Write, FieldOptions.Window, scene.Options.Cell)"

// Write makes a field's files, or one shard of them.
func Write(ctx context.Context, w *workspace.Workspace, o Options) (*Result, error) {
	p, err := planField(w, o)
	if err != nil {
		return nil, err
	}
	if err := p.lockFolder(ctx, w); err != nil {
		return nil, err
	}
	if err := p.acceptAndRead(ctx, w); err != nil {
		return nil, err
	}
	return p.Complete(ctx, w, func(j *journal.Journal) error { return p.appendTiles(ctx, w, j) })
}

// acceptAndRead refuses a run that is too large before it reads the inputs, unless those have the bodies
// that decide its size.
func (p *Plan) acceptAndRead(ctx context.Context, w *workspace.Workspace) error {
	accept := func() error { return w.Accept(p.Work(), p.journalDir(w), smallerField) }
	if !slices.ContainsFunc(w.Scene.Groups, func(g scene.Group) bool { return g.ShapeFile != "" || g.MeshFiles != nil }) {
		if err := accept(); err != nil {
			return err
		}
		return p.readInputs(ctx, w)
	}
	if err := p.readInputs(ctx, w); err != nil {
		return err
	}
	if err := p.openSinks(); err != nil {
		return err
	}
	return accept()
}

// lockFolder locks the output folder. A shard locks only its own folder, but is refused early for
// anything that would make its merge fail.
func (p *Plan) lockFolder(ctx context.Context, w *workspace.Workspace) error {
	claim := w.Claim(Command, p.Write)
	if p.Shard.Count == 0 {
		if err := w.Lock(w.Dir); err != nil {
			return err
		}
		return w.Folder.Claim(ctx, claim)
	}
	claim.Quick = true // or each of a thousand shards would read all the old files
	if err := claim.Check(ctx, w.Dir); err != nil {
		return err
	}
	return w.Lock(p.Shard.Dir(w.Dir))
}

// readInputs reads what the run needs of its inputs, and plans the rocks.
func (p *Plan) readInputs(ctx context.Context, w *workspace.Workspace) (err error) {
	watch := timing.NewWatch(ctx)
	defer watch.Stop()
	watch.Enter("read inputs")
	if p.Identity.Identity, err = w.Identity(ctx, p.Shard.Count > 0); err != nil {
		return err
	}
	if err := w.LoadBed(ctx, p.ground()); err != nil {
		return err
	}
	watch.Enter("plan")
	p.Job.Field, err = w.OpenField(ctx)
	return err
}

// ground is the box round the run's tiles: for a shard, its own rows of the window.
func (p *Plan) ground() core.Box {
	first, end := p.tiles()
	rows := p.Job.Window
	rows.Min.Y, rows.Max.Y = p.Job.Tile(first).Min.Y, p.Job.Tile(max(first, end-1)).Max.Y
	return core.GroundOf(p.Job.Scene.Grid(), rows)
}

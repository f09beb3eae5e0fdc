package fieldfiles

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/timing"
)

// tileWriter is what the workers of a run share as they append tiles to its journal.
type tileWriter struct {
	*Plan
	journal   *journal.Journal
	scratch   string
	tileBytes int          // how much of its output a tile may hold in memory
	buffer    []byte       // for whichever worker is writing to the journal
	first     int          // the first tile that the journal lacks; the pipeline numbers its items from there
	turn      atomic.Int64 // the item that may write to the journal, since all earlier ones are written
}

// tileBytes shares out the memory for results that wait to be written. A tile can list millions of rocks.
func tileBytes(threads int) int {
	const all, least, most = 48 << 20, 1 << 20, 4 << 20
	return min(max(all/pipeline.Results(threads), least), most)
}

// appendTiles draws and appends the tiles that a journal lacks.
func (p *Plan) appendTiles(ctx context.Context, w *workspace.Workspace, j *journal.Journal) error {
	first, end := p.tiles()
	d := &tileWriter{
		Plan: p, journal: j, scratch: w.Folder.Scratch(), first: first + j.Done,
		tileBytes: tileBytes(w.Threads), buffer: make([]byte, workspace.CopyBufferBytes),
	}
	defer p.settleOnSpareThreads(ctx, w.Threads, d.first, end)()
	watch := timing.NewWatch(ctx)
	err := pipeline.Run(ctx, end-d.first, w.Threads, d.newWorker, func(item int, r *encodedTile) error {
		watch.Enter("write")
		defer watch.Stop()
		if err := d.drain(ctx, r); err != nil {
			return err
		}
		r.tally.MoveCounts(j.Counts)
		for i, s := range p.sinks {
			r.chunks[i].MoveCounts(j.Counts[s.firstCounter:])
		}
		err := j.Advance(end - first)
		d.turn.Store(int64(item + 1))
		w.Progress(int64(j.Done), int64(end-first))
		return err
	})
	return cmp.Or(err, j.Stop())
}

// settleOnSpareThreads shares the threads that have no tile of their own among the tiles from first to end,
// since one tile of coarse cells may have millions of solid rocks.
func (p *Plan) settleOnSpareThreads(ctx context.Context, threads, first, end int) (stop func()) {
	if p.Job.Scene.Contact != scene.Solid {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	var spare sync.WaitGroup
	for i, tiles := end-first, end-first; tiles > 0 && i < threads; i++ {
		spare.Go(func() {
			watch := timing.NewWatch(ctx)
			defer watch.Stop()
			watch.Enter("settle")
			(*plan.Plan)(p.Job.Field).SettleAhead(ctx, core.GroundOf(p.Job.Scene.Grid(), p.Job.Tile(first+i%tiles)))
		})
	}
	return func() { cancel(); spare.Wait() }
}

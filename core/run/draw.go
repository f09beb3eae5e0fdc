package run

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/timing"
)

// drawing appends the tiles that a journal lacks.
type drawing struct {
	*plan
	journal *journal.Journal
	scratch string
	stopped func() error
	room    int          // the bytes that a drawnTile may hold in memory
	buffer  []byte       // for whoever has the turn
	first   int          // the tile that the pipeline's job 0 is
	turn    atomic.Int64 // the job that may write to the journal
}

func (p *plan) draw(ctx context.Context, j *journal.Journal, scratch string, o Output) error {
	first, end := p.Shard.tiles(p.Job.Tiles())
	d := &drawing{plan: p, journal: j, scratch: scratch, stopped: ctx.Err, first: first + j.Done}
	d.room, d.buffer = resultBytes(o.Threads), newCopyBuffer()
	pace := journal.NewPace(j.Done, time.Now())
	watch := timing.NewWatch(ctx)
	o.Progress(int64(j.Done), int64(end-first))
	return pipeline.Run(ctx, end-d.first, o.Threads, d.newWorker, func(job int, r *drawnTile) error {
		watch.Enter("write")
		defer watch.Stop()
		if err := d.drain(r); err != nil {
			return err
		}
		r.tally.MoveCounts(j.Counts)
		for i, s := range p.sinks {
			r.outputs[i].MoveCounts(j.Counts[s.firstCounter:])
		}
		if j.Done++; pace.Due(j.Done, time.Now()) || j.Done == end-first {
			if err := j.Save(); err != nil {
				return err
			}
		}
		d.turn.Store(int64(job + 1))
		o.Progress(int64(j.Done), int64(end-first))
		return nil
	})
}

package run

import (
	"context"
	"io"
	"time"

	"github.com/clast-rocks/clast/core/export"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/publish"
	"github.com/clast-rocks/clast/internal/timing"
)

// finish has the sinks complete their files, one at a time on all threads, and stages the files where
// they lie.
func (p *plan) finish(ctx context.Context, j *journal.Journal, folder *publish.Folder, facts *export.Facts, o Output) error {
	watch := timing.NewWatch(ctx)
	defer watch.Stop()
	for _, s := range p.sinks {
		watch.Enter("finish " + s.name)
		g := s.gathered(j, o)
		g.Facts = facts
		if _, err := g.File.Seek(0, io.SeekEnd); err != nil {
			return err
		}
		if err := s.Finish(ctx, g); err != nil {
			return err
		}
		if err := j.Save(); err != nil {
			return err
		}
		folder.Adopt(s.name, journal.Stream{Name: s.streamName(0)}.FileName(), j.Spans(s.firstStream))
	}
	return nil
}

func (s sink) gathered(j *journal.Journal, o Output) *export.Gathered {
	counts := j.Counts[s.firstCounter:]
	steps := &counts[s.layout.Counters]
	g := &export.Gathered{File: j.File(s.firstStream), Counts: counts[:s.layout.Counters], Threads: o.Threads, Steps: int(*steps)}
	for i, stream := range s.layout.Streams {
		i += s.firstStream
		g.Streams = append(g.Streams, io.NewSectionReader(j.File(i), stream.Lead, j.Lengths[i]))
		g.Writers = append(g.Writers, j.Writer(i))
	}
	pace := journal.NewPace(g.Steps, time.Now())
	g.Stepped = func(all int) (err error) {
		if *steps = int64(g.Steps); pace.Due(g.Steps, time.Now()) {
			err = j.Save()
		}
		o.Finishing(s.name, *steps, int64(all))
		return err
	}
	return g
}

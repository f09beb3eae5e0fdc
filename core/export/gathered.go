package export

import (
	"context"
	"io"
	"os"

	"github.com/clast-rocks/clast/internal/pipeline"
)

// Gathered is all that the tiles gave a sink, and what an earlier call of its Finish added.
type Gathered struct {
	// File holds the first stream, and is positioned at its end. Finish may fill the lead and append,
	// but must not change the stream's own bytes. What it writes here is lost if the run is stopped.
	File *os.File
	// Streams read what was appended, without the lead; a Matrix reads in rows.
	Streams []*io.SectionReader
	Counts  []int64
	Threads int
	Facts   *Facts

	// Long work goes in steps, which outlast a stop as tiles do. A step appends to the streams through
	// Writers and may change Counts. Then it adds itself to Steps, which starts with those of earlier
	// runs, and calls Stepped with the number that there will be in all.
	Writers []io.Writer
	Steps   int
	Stepped func(all int) error
}

// Facts are what sinks add to the manifest.
type Facts struct {
	HeightPNG *Levels `json:"height_png,omitzero"`
}

// endStep counts a step as done.
func (g *Gathered) endStep(all int) error {
	g.Steps++
	return g.Stepped(all)
}

// inSteps does the steps that are left before step end on all threads, and commits them in order.
func inSteps[T any](ctx context.Context, g *Gathered, end, all int, newWorker func() pipeline.Work[T], commit func(*T) error) error {
	first := g.Steps
	return pipeline.Run(ctx, max(end-first, 0), g.Threads, func(context.Context) pipeline.Work[T] {
		work := newWorker()
		return func(job int, result *T) error { return work(first+job, result) }
	}, func(_ int, result *T) error {
		if err := commit(result); err != nil {
			return err
		}
		return g.endStep(all)
	})
}

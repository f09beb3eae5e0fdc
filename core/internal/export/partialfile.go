package export

import (
	"context"
	"io"
	"os"

	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/pipeline"
)

// PartialFile is a file that has all its tiles, for its sink's Finish to complete.
type PartialFile struct {
	// File holds the first stream, and is positioned at its end. Finish may fill the header and append,
	// but must not change the stream's own bytes. What it writes here is lost if the run is stopped.
	File *os.File
	// Streams read what was appended, without the header. A Matrix reads in row order.
	Streams []*io.SectionReader
	Counts  []int64
	Threads int
	// Manifest is the run's, to which Finish may add what a reader of the file must know.
	Manifest *manifest.Field
	// Beside writes one more file, by its path from the output folder. It is safe for concurrent use.
	Beside func(name string, content []byte) error
	// Scratch is a folder for temporary files.
	Scratch string

	// A Finish that takes long works in steps, which a stopped run keeps as it keeps tiles: see inSteps.
	// A step appends to the streams through Writers, and may change Counts.
	Writers []io.Writer
	// Steps counts the steps that are done, also those of earlier runs.
	Steps int
	// Stepped reports that Steps has grown. It takes the number of steps that there will be in all.
	Stepped func(all int) error
}

// endStep counts a step as done.
func (file *PartialFile) endStep(all int) error {
	file.Steps++
	return file.Stepped(all)
}

// inSteps does the steps that are left before step end on all threads, and commits them in order.
func inSteps[T any](ctx context.Context, file *PartialFile, end, all int, newWorker func() pipeline.Work[T], commit func(*T) error) error {
	first := file.Steps
	return pipeline.Run(ctx, max(end-first, 0), file.Threads, func(context.Context) pipeline.Work[T] {
		work := newWorker()
		return func(i int, result *T) error { return work(first+i, result) }
	}, func(_ int, result *T) error {
		if err := commit(result); err != nil {
			return err
		}
		return file.endStep(all)
	})
}

// stepWriter counts each write to a stream as a step of Finish, after which a checkpoint may be saved.
type stepWriter struct {
	file   *PartialFile
	stream io.Writer
	steps  int
}

func (w stepWriter) Write(p []byte) (int, error) {
	n, err := w.stream.Write(p)
	if err == nil {
		err = w.file.endStep(w.steps)
	}
	return n, err
}

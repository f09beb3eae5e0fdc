package fieldfiles

import (
	"context"
	"io"
	"time"

	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/journal"
	"github.com/clast-rocks/clast/internal/timing"
)

// finish has each sink in turn complete its file, which then becomes a draft without being copied.
func (p *Plan) finish(ctx context.Context, w *workspace.Workspace, j *journal.Journal, m *manifest.Field) error {
	watch := timing.NewWatch(ctx)
	defer watch.Stop()
	for _, s := range p.sinks {
		watch.Enter("finish " + s.name)
		file := s.partialFile(w, j)
		file.Manifest, file.Beside, file.Scratch = m, w.Folder.WriteBytes, w.Folder.Scratch()
		if _, err := file.File.Seek(0, io.SeekEnd); err != nil {
			return err
		}
		if err := s.Finish(ctx, file); err != nil {
			return err
		}
		if err := j.Save(); err != nil {
			return err
		}
		w.Folder.Adopt(s.name, journal.Stream{Name: shard.StreamName(s.name, 0)}.FileName(), j.Spans(s.firstStream))
	}
	return nil
}

func (s sink) partialFile(w *workspace.Workspace, j *journal.Journal) *export.PartialFile {
	counts := j.Counts[s.firstCounter:]
	steps := &counts[s.layout.Counters]
	file := &export.PartialFile{File: j.File(s.firstStream), Counts: counts[:s.layout.Counters], Threads: w.Threads, Steps: int(*steps)}
	for i, stream := range s.layout.Streams {
		i += s.firstStream
		file.Streams = append(file.Streams, io.NewSectionReader(j.File(i), stream.HeaderBytes, j.Lengths[i]))
		file.Writers = append(file.Writers, j.Writer(i))
	}
	pace := journal.NewPace(file.Steps, time.Now())
	file.Stepped = func(all int) (err error) {
		if *steps = int64(file.Steps); pace.Due(file.Steps, time.Now()) {
			err = j.Save()
		}
		w.Finishing(s.name, *steps, int64(all))
		return err
	}
	return file
}

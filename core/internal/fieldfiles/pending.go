package fieldfiles

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/workspace"
)

// encodedTile is what one tile gives the sinks, while it waits for the earlier tiles to be written.
type encodedTile struct {
	tally   *export.Chunk
	chunks  []*export.Chunk
	streams []*pending // in the journal's order
}

// pending is a tile's part of a stream. It lies in memory. If it grew too large, its beginning has
// been moved to a scratch file.
type pending struct {
	spilt  string
	memory *[]byte
}

// allocate gives a new tile its chunks, which later tiles reuse.
func (p *Plan) allocate(r *encodedTile) {
	r.tally = export.Layout{Counters: tallyCounters(p.Job)}.NewChunk()
	for _, s := range p.sinks {
		out := s.layout.NewChunk()
		r.chunks = append(r.chunks, out)
		for i := range out.Streams {
			r.streams = append(r.streams, &pending{memory: &out.Streams[i]})
		}
	}
}

// held counts the bytes that the tile has in memory.
func (r *encodedTile) held() (bytes int) {
	for _, s := range r.streams {
		bytes += len(*s.memory)
	}
	return bytes
}

// spill moves the streams to scratch. It keeps no file open, so a failed run has none to close.
func (r *encodedTile) spill(scratch string) error {
	for _, s := range r.streams {
		if len(*s.memory) == 0 {
			continue
		}
		var f *os.File
		var err error
		if s.spilt == "" {
			f, err = os.CreateTemp(scratch, "tile")
		} else {
			f, err = os.OpenFile(s.spilt, os.O_WRONLY|os.O_APPEND, 0)
		}
		if err != nil {
			return err
		}
		s.spilt = f.Name()
		if err := errors.Join(s.writeMemory(f), f.Close()); err != nil {
			return err
		}
	}
	return nil
}

// drain moves all of a tile's streams to the journal.
func (d *tileWriter) drain(ctx context.Context, r *encodedTile) error {
	for i, s := range r.streams {
		w := d.journal.Writer(i)
		if s.spilt != "" {
			if err := errors.Join(workspace.CopyFile(ctx, w, s.spilt, d.buffer), os.Remove(s.spilt)); err != nil {
				return err
			}
			s.spilt = ""
		}
		if err := s.writeMemory(w); err != nil {
			return err
		}
	}
	return nil
}

func (s *pending) writeMemory(w io.Writer) error {
	_, err := w.Write(*s.memory)
	*s.memory = (*s.memory)[:0]
	return err
}

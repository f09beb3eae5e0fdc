package run

import (
	"errors"
	"io"
	"os"

	"github.com/clast-rocks/clast/core/export"
)

// drawnTile is what one tile gives the sinks, while it waits for its turn.
type drawnTile struct {
	tally   *export.Output
	outputs []*export.Output
	streams []*pending // in the journal's order
}

// pending is a tile's part of a stream: a scratch file, if it overflowed, and then memory.
type pending struct {
	spilt  string
	memory *[]byte
}

// allocate gives a new tile its outputs, which later tiles reuse.
func (p *plan) allocate(r *drawnTile) {
	r.tally = export.Layout{Counters: tallyCounters(p.Job)}.NewOutput()
	for _, s := range p.sinks {
		out := s.layout.NewOutput()
		r.outputs = append(r.outputs, out)
		for i := range out.Streams {
			r.streams = append(r.streams, &pending{memory: &out.Streams[i]})
		}
	}
}

// held is the bytes in memory.
func (r *drawnTile) held() (bytes int) {
	for _, s := range r.streams {
		bytes += len(*s.memory)
	}
	return bytes
}

// spill moves the streams to scratch. It keeps no file open, so a failed run has none to close.
func (r *drawnTile) spill(scratch string) error {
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
func (d *drawing) drain(r *drawnTile) error {
	for i, s := range r.streams {
		w := d.journal.Writer(i)
		if s.spilt != "" {
			if err := errors.Join(copyFile(w, s.spilt, d.buffer, d.stopped), os.Remove(s.spilt)); err != nil {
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

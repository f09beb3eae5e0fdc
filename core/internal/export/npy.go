package export

import (
	"context"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/rasterfile/npy"
)

type npySink struct {
	job    *Job
	layer  layer
	header []byte
}

func (l layer) newNPY(job *Job) (Sink, error) {
	kind := npy.Float32
	if l == ids {
		kind = npy.Uint32
	}
	return &npySink{job, l, npy.MatrixHeader(kind, job.Window.Dy(), job.Window.Dx())}, nil
}

func (s *npySink) Layout() Layout {
	bytes := float64(int64(len(s.header)) + 4*s.job.Cells())
	return Layout{
		Streams: []Stream{{HeaderBytes: int64(len(s.header)), Matrix: s.layer.matrix(s.job)}},
		Rasters: true, Bytes: bytes, Seconds: 0.4e-9 * bytes,
	}
}

func (s *npySink) NewEncoder(context.Context) Encoder {
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		out.Streams[0] = s.layer.appendRows(out.Streams[0], t)
		return nil
	}}
}

func (s *npySink) Finish(_ context.Context, file *PartialFile) error {
	_, err := file.File.WriteAt(s.header, 0)
	return err
}

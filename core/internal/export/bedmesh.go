package export

import (
	"context"
	"io"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

const maxPostsInMemory = 3 * maxPostsSide // in the rows of all threads

// bedMesh is bed.obj, .ply, .stl or .glb. Tiles spool only the heights of their vertices, and the
// triangles are made at the end, so the surface has no seams.
type bedMesh struct {
	meshFile
	grid *postGrid
}

// countSpool has the vertices and triangles in each row of posts.
const countSpool = postSpool + 1

func newBedMesh(format meshfile.Format) func(*Job) (Sink, error) {
	return func(job *Job) (Sink, error) {
		grid, err := job.newPostGrid(beds, onCells, job.postStep(defaultPosts))
		if err != nil {
			return nil, err
		}
		s := &bedMesh{meshFile{job: job, format: format, name: "bed", vertices: float64(grid.count()), remedy: coarserBed}, grid}
		return s, s.open(1)
	}
}

func (s *bedMesh) Layout() Layout {
	const spoolBytes, seconds = 4, 20e-9
	l := s.layout(spoolBytes, seconds)
	l.LateBytes, l.Bed = l.Bytes, true
	return l
}

func (s *bedMesh) NewEncoder(ctx context.Context) Encoder {
	return Encoder{Tile: s.grid.newSpooler(ctx)}
}

// Finish goes through the rows of posts three times: to count the vertices and triangles,
// to write the vertices, and to write the triangles.
func (s *bedMesh) Finish(ctx context.Context, file *PartialFile) error {
	file.Threads = min(file.Threads, maxPostsInMemory/len(s.grid.cols.at))
	counted, err := s.countRows(ctx, file)
	if err != nil {
		return err
	}
	var summary meshfile.Summary
	rows, before := len(counted), make([]int64, len(counted)) // the vertices before each row
	for row, more := range counted {
		before[row] = summary.Vertices
		summary.Add(more)
	}
	return s.finish(ctx, file, summary, 3*rows, func() pipeline.Work[[]byte] {
		b := s.grid.newRow(file.Streams[postSpool])
		return func(step int, data *[]byte) error {
			row, vertices := step%rows, step < 2*rows
			err := b.load(row)
			if err == nil && vertices && s.hasNormals() {
				err = b.addNormals(row)
			}
			if err != nil {
				return err
			}
			if s.encoder.Transform(&b.Batch); vertices {
				*data = s.encoder.AppendBody((*data)[:0], &b.Batch)
			} else {
				*data = s.encoder.AppendTail((*data)[:0], &b.Batch, before[row]-int64(b.Shared))
			}
			return nil
		}
	})
}

func (s *bedMesh) countRows(ctx context.Context, file *PartialFile) ([]meshfile.Summary, error) {
	rows := len(s.grid.rows.at)
	counted := make([]meshfile.Summary, rows)
	if _, err := io.ReadFull(file.Streams[countSpool], mem.View[byte](counted[:min(file.Steps, rows)])); err != nil {
		return nil, err
	}
	return counted, inSteps(ctx, file, rows, 3*rows, func() pipeline.Work[meshfile.Summary] {
		b := s.grid.newRow(file.Streams[postSpool])
		return func(row int, summary *meshfile.Summary) error {
			err := b.load(row)
			s.encoder.Transform(&b.Batch)
			*summary = b.Summary()
			return err
		}
	}, func(row *meshfile.Summary) error {
		counted[file.Steps] = *row
		_, err := file.Writers[countSpool].Write(mem.View[byte](counted[file.Steps:][:1]))
		return err
	})
}

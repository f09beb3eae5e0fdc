package export

import (
	"context"
	"io"
	"math"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

const (
	defaultBedVertices     = 1 << 20
	maxBedSide             = 100_000        // vertices, of which a batch holds two rows
	maxBedVerticesInMemory = 3 * maxBedSide // in the rows of all threads
)

// bedMesh is bed.obj, .ply, .stl or .glb. Tiles spool only the heights of their vertices, and the
// triangles are made at the end, so the surface has no seams.
type bedMesh struct {
	meshFile
	cols, rows posts
}

// The spools of bedMesh.
const (
	heightSpool = 1 + iota
	countSpool  // of the vertices and triangles in each row of posts
)

// posts are the cells along one side of the window that hold vertices: every step-th, and the last.
type posts struct{ cells, step int }

func (p posts) count() int     { return exact.CeilDiv(p.cells-1, p.step) + 1 }
func (p posts) cell(i int) int { return min(i*p.step, p.cells-1) }

// inTile gives the range of the posts in the same row or column of tiles as a cell.
func (p posts) inTile(cell int) (first, end int) {
	start := cell / field.TileSize * field.TileSize
	if start+field.TileSize >= p.cells {
		return exact.CeilDiv(start, p.step), p.count()
	}
	return exact.CeilDiv(start, p.step), exact.CeilDiv(start+field.TileSize, p.step)
}

func newBedMesh(format meshfile.Format) func(*Job) (Sink, error) {
	return func(job *Job) (Sink, error) {
		size, cell := job.Window.Size(), job.Scene.Cell
		step := max(int(math.Ceil(math.Sqrt(float64(job.Cells())/defaultBedVertices))), exact.CeilDiv(max(size.X, size.Y), maxBedSide-1))
		if job.BedMeshCell > 0 {
			// 0.15 / 0.05 is a little under 3.
			if step = int(job.BedMeshCell/cell + 1e-6); step == 0 {
				return nil, input.Errorf("FieldOptions.BedMeshCell is %g, finer than the cells of %g m: raise it, or lower scene.Options.Cell", job.BedMeshCell, cell)
			}
		}
		s := &bedMesh{meshFile{job: job, format: format, name: "bed", remedy: "FieldOptions.Window or a larger FieldOptions.BedMeshCell"}, posts{size.X, step}, posts{size.Y, step}}
		if side := max(s.cols.count(), s.rows.count()); side > maxBedSide {
			return nil, input.Errorf("the bed's mesh would have %d vertices along a side, over the limit of %d: use %s", side, maxBedSide, s.remedy)
		}
		s.vertices = float64(s.cols.count() * s.rows.count())
		return s, s.open(1)
	}
}

func (s *bedMesh) Layout() Layout {
	const spoolBytes, seconds = 4, 20e-9
	l := s.layout(spoolBytes, seconds)
	l.LateBytes, l.Bed = l.Bytes, true
	return l
}

func (s *bedMesh) NewEncoder(context.Context) Encoder {
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		corner := t.Cells.Min.Sub(s.job.Window.Min)
		left, right := s.cols.inTile(corner.X)
		for row, end := s.rows.inTile(corner.Y); row < end; row++ {
			heights := t.Bed[(s.rows.cell(row)-corner.Y)*field.TileSize:]
			for col := left; col < right; col++ {
				out.Streams[heightSpool] = append(out.Streams[heightSpool], mem.View[byte](heights[s.cols.cell(col)-corner.X:][:1])...)
			}
		}
		return nil
	}}
}

// Finish goes through the rows of posts three times: to count the vertices and triangles,
// to write the vertices, and to write the triangles.
func (s *bedMesh) Finish(ctx context.Context, file *PartialFile) error {
	file.Threads = min(file.Threads, maxBedVerticesInMemory/s.cols.count())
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
		b := s.newRow(file.Streams[heightSpool])
		return func(step int, data *[]byte) error {
			row := step % rows
			if err := b.load(row); err != nil {
				return err
			}
			if step < 2*rows {
				*data = s.encoder.AppendBody((*data)[:0], &b.Batch)
			} else {
				*data = s.encoder.AppendTail((*data)[:0], &b.Batch, before[row]-int64(b.Shared))
			}
			return nil
		}
	})
}

func (s *bedMesh) countRows(ctx context.Context, file *PartialFile) ([]meshfile.Summary, error) {
	rows := s.rows.count()
	counted := make([]meshfile.Summary, rows)
	if _, err := io.ReadFull(file.Streams[countSpool], mem.View[byte](counted[:min(file.Steps, rows)])); err != nil {
		return nil, err
	}
	return counted, inSteps(ctx, file, rows, 3*rows, func() pipeline.Work[meshfile.Summary] {
		b := s.newRow(file.Streams[heightSpool])
		return func(row int, summary *meshfile.Summary) error {
			err := b.load(row)
			*summary = b.Summary()
			return err
		}
	}, func(row *meshfile.Summary) error {
		counted[file.Steps] = *row
		_, err := file.Writers[countSpool].Write(mem.View[byte](counted[file.Steps:][:1]))
		return err
	})
}

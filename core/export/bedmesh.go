package export

import (
	"context"
	"io"
	"math"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

const (
	defaultBedVertices = 1 << 20
	maxBedSide         = 100_000 // vertices, of which a batch holds two rows
)

// bedMesh is bed.obj, .ply, .stl or .glb. Tiles spool only the heights of their vertices, and the
// triangles are laid at the end, so the surface has no seams.
type bedMesh struct {
	meshFile
	cols, rows posts
}

// posts are the cells along one side of the window that hold vertices: every step-th, and the last.
type posts struct{ cells, step int }

func (p posts) count() int     { return ceilDiv(p.cells-1, p.step) + 1 }
func (p posts) cell(i int) int { return min(i*p.step, p.cells-1) }

// inTile gives the range of the posts in the same row or column of tiles as a cell.
func (p posts) inTile(cell int) (first, end int) {
	start := cell / field.TileSize * field.TileSize
	if start+field.TileSize >= p.cells {
		return ceilDiv(start, p.step), p.count()
	}
	return ceilDiv(start, p.step), ceilDiv(start+field.TileSize, p.step)
}

func newBedMesh(format meshfile.Format) func(*Job) (Sink, error) {
	return func(job *Job) (Sink, error) {
		size, cell := job.Window.Size(), job.Scene.Cell
		step := max(int(math.Ceil(math.Sqrt(float64(job.Cells())/defaultBedVertices))), ceilDiv(max(size.X, size.Y), maxBedSide-1))
		if job.BedMeshCell > 0 {
			// 0.15 / 0.05 is a little under 3.
			if step = int(job.BedMeshCell/cell + 1e-6); step == 0 {
				return nil, input.Errorf("--bed-mesh-cell is %g, finer than the cells of %g m: raise it, or lower --cell", job.BedMeshCell, cell)
			}
		}
		s := bedMesh{meshFile{job: job, format: format, name: "bed", remedy: "--window or a larger --bed-mesh-cell"}, posts{size.X, step}, posts{size.Y, step}}
		if side := max(s.cols.count(), s.rows.count()); side > maxBedSide {
			return nil, input.Errorf("the bed's mesh would have %d vertices along a side, over the limit of %d: use %s", side, maxBedSide, s.remedy)
		}
		s.vertices = float64(s.cols.count() * s.rows.count())
		return s, s.check(1)
	}
}

func (s bedMesh) Layout() Layout {
	const spoolBytes, seconds = 4, 40e-9
	l := s.layout(spoolBytes, seconds)
	l.Streams, l.Rasters, l.Bed = []Stream{{}, {}}, true, true
	return l
}

func (s bedMesh) NewEncoder(context.Context) Encoder {
	return Encoder{Tile: func(out *Output, t *field.Tile) error {
		corner := t.Cells.Min.Sub(s.job.Window.Min)
		left, right := s.cols.inTile(corner.X)
		for row, end := s.rows.inTile(corner.Y); row < end; row++ {
			heights := t.Bed[(s.rows.cell(row)-corner.Y)*field.TileSize:]
			for col := left; col < right; col++ {
				out.Streams[1] = append(out.Streams[1], view[byte](heights[s.cols.cell(col)-corner.X:][:1])...)
			}
		}
		return nil
	}}
}

// readRow gathers the heights of a row of posts from the tiles that it crosses.
func (s bedMesh) readRow(heights []float32, spool io.ReaderAt, row int) error {
	top, bottom := s.rows.inTile(s.rows.cell(row))
	for col := 0; col < len(heights); {
		left, right := s.cols.inTile(s.cols.cell(col))
		at := top*len(heights) + (bottom-top)*left + (row-top)*(right-left)
		if _, err := spool.ReadAt(view[byte](heights[left:right]), 4*int64(at)); err != nil {
			return err
		}
		col = right
	}
	return nil
}

// Finish makes a batch of each row of posts, with the triangles that join it to the row before.
func (s bedMesh) Finish(ctx context.Context, g *Gathered) error {
	n := s.cols.count()
	return s.write(ctx, g, s.rows.count(), func(row int, b *meshfile.Batch, scratch *[]byte) error {
		room := view[uint32](extend(scratch, 3*4*n))
		heights, north, south := view[float32](room[:n]), room[n:2*n], room[2*n:]
		for r := max(row-1, 0); r <= row; r++ {
			if err := s.readRow(heights, g.Streams[1], r); err != nil {
				return err
			}
			north, south, b.Shared = south, north, len(b.Vertices)
			s.addRow(b, south, heights, r)
		}
		if row > 0 {
			joinRows(b, north, south)
		}
		return nil
	})
}

const noVertex = math.MaxUint32

// addRow adds the vertices of a row of posts, and notes the index of each.
func (s bedMesh) addRow(b *meshfile.Batch, indices []uint32, heights []float32, row int) {
	grid, corner := s.job.Scene.Grid(), s.job.Window.Min
	for col, z := range heights {
		if indices[col] = noVertex; isHeight(z) {
			x, y := grid.World(float64(corner.X+s.cols.cell(col))+0.5, float64(corner.Y+s.rows.cell(row))+0.5)
			indices[col] = uint32(len(b.Vertices))
			b.Vertices = append(b.Vertices, [3]float64{x, y, float64(z)})
		}
	}
}

// joinRows gives a square two upward triangles, or one if a corner has no data.
func joinRows(b *meshfile.Batch, north, south []uint32) {
	for col := 1; col < len(north); col++ {
		corners := make([]uint32, 0, 4)
		for _, v := range [4]uint32{north[col-1], south[col-1], south[col], north[col]} {
			if v != noVertex {
				corners = append(corners, v)
			}
		}
		for i := 2; i < len(corners); i++ {
			b.Triangles = append(b.Triangles, [3]uint32{corners[0], corners[i-1], corners[i]})
		}
	}
}

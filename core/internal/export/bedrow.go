package export

import (
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// bedRow is a row of posts, with the row before and the triangles that join them. Vertices and
// triangles are filled where they lie: appending whole arrays makes bed.glb take half as long again.
type bedRow struct {
	meshfile.Batch
	bed          *bedMesh
	spool        io.ReaderAt
	heights      []float32
	north, south []uint32
}

func (s *bedMesh) newRow(spool io.ReaderAt) *bedRow {
	n := s.cols.count()
	return &bedRow{bed: s, spool: spool, heights: make([]float32, n), north: make([]uint32, n), south: make([]uint32, n)}
}

func (b *bedRow) load(row int) error {
	b.Reset()
	for r := max(row-1, 0); r <= row; r++ {
		if err := b.bed.readRow(b.heights, b.spool, r); err != nil {
			return err
		}
		b.north, b.south, b.Shared = b.south, b.north, len(b.Vertices)
		b.addRow(r)
	}
	if row > 0 {
		b.joinRows()
	}
	b.bed.encoder.Transform(&b.Batch)
	return nil
}

// readRow gathers the heights of a row of posts from the tiles that it crosses.
func (s *bedMesh) readRow(heights []float32, spool io.ReaderAt, row int) error {
	top, bottom := s.rows.inTile(s.rows.cell(row))
	for col := 0; col < len(heights); {
		left, right := s.cols.inTile(s.cols.cell(col))
		at := top*len(heights) + (bottom-top)*left + (row-top)*(right-left)
		if _, err := spool.ReadAt(mem.View[byte](heights[left:right]), 4*int64(at)); err != nil {
			return err
		}
		col = right
	}
	return nil
}

const noVertex = math.MaxUint32

// addRow adds the vertices of the southern row of posts, and notes the index of each.
func (b *bedRow) addRow(row int) {
	s := b.bed
	grid, corner := s.job.Scene.Grid(), s.job.Window.Min
	for col, z := range b.heights {
		if b.south[col] = noVertex; isHeight(z) {
			b.south[col] = uint32(len(b.Vertices))
			b.Vertices = append(b.Vertices, [3]float64{})
			p := &b.Vertices[len(b.Vertices)-1]
			p[0], p[1] = grid.World(float64(corner.X+s.cols.cell(col))+0.5, float64(corner.Y+s.rows.cell(row))+0.5)
			p[2] = float64(z)
		}
	}
}

// joinRows gives a square two upward triangles, or one if a corner has no data.
func (b *bedRow) joinRows() {
	for col := 1; col < len(b.north); col++ {
		corners := make([]uint32, 0, 4)
		for _, v := range &[4]uint32{b.north[col-1], b.south[col-1], b.south[col], b.north[col]} {
			if v != noVertex {
				corners = append(corners, v)
			}
		}
		for i := 2; i < len(corners); i++ {
			b.Triangles = append(b.Triangles, [3]uint32{})
			t := &b.Triangles[len(b.Triangles)-1]
			t[0], t[1], t[2] = corners[0], corners[i-1], corners[i]
		}
	}
}

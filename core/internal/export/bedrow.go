package export

import (
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// bedRow is a row of posts, with the row before and the triangles that join them. Vertices and
// triangles are filled where they lie: appending whole arrays makes bed.glb take half as long again.
type bedRow struct {
	meshfile.Batch
	grid  *postGrid
	spool io.ReaderAt
	// floor takes the place of nodata. If it is NaN, nodata leaves a hole.
	floor float32

	xs           []float64 // of the posts
	heights      []float32
	north, south []uint32 // the index of each post's vertex
	before, next []float32
}

func (g *postGrid) newRow(spool io.ReaderAt) *bedRow {
	n := len(g.cols.at)
	b := &bedRow{grid: g, spool: spool, floor: float32(math.NaN()), heights: make([]float32, n), north: make([]uint32, n), south: make([]uint32, n)}
	b.xs, b.before, b.next = make([]float64, n), make([]float32, n), make([]float32, n)
	for col := range b.xs {
		b.xs[col], _ = g.place(col, 0)
	}
	return b
}

// load leaves the batch in the scene's coordinates.
func (b *bedRow) load(row int) error {
	b.Reset()
	for r := max(row-1, 0); r <= row; r++ {
		if err := b.grid.readRow(b.heights, b.spool, r); err != nil {
			return err
		}
		b.north, b.south, b.Shared = b.south, b.north, len(b.Vertices)
		b.addRow(r)
	}
	if row > 0 {
		b.joinRows()
	}
	return nil
}

const noVertex = math.MaxUint32

// addRow adds the vertices of the southern row of posts, and notes the index of each.
func (b *bedRow) addRow(row int) {
	_, y := b.grid.place(0, row)
	for col, z := range b.heights {
		if !isHeight(z) {
			z = b.floor
		}
		if b.south[col] = noVertex; isHeight(z) {
			b.south[col] = uint32(len(b.Vertices))
			b.Vertices = append(b.Vertices, [3]float64{})
			p := &b.Vertices[len(b.Vertices)-1]
			p[0], p[1], p[2] = b.xs[col], y, float64(z)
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

// addNormals gives those of the row just loaded, from the slopes between each post's neighbours.
func (b *bedRow) addNormals(row int) error {
	g, lastCol := b.grid, len(b.heights)-1
	before, next := max(row-1, 0), min(row+1, len(g.rows.at)-1)
	if err := g.readRow(b.before, b.spool, before); err != nil {
		return err
	}
	if err := g.readRow(b.next, b.spool, next); err != nil {
		return err
	}
	cell := g.job.Scene.Cell
	toNorth, toSouth := float32((g.rows.at[row]-g.rows.at[before])*cell), float32((g.rows.at[next]-g.rows.at[row])*cell)
	b.Normals = append(b.Normals, make([]mesh.Vec, b.Shared)...)
	for col, z := range b.heights {
		if west, east := max(col-1, 0), min(col+1, lastCol); isHeight(z) {
			b.Normals = append(b.Normals, shading.Unit(mesh.Vec{
				X: slope(b.heights[east], z, b.heights[west], float32(b.xs[east]-b.xs[col]), float32(b.xs[col]-b.xs[west])),
				Y: slope(b.before[col], z, b.next[col], toNorth, toSouth), Z: 1,
			}))
		}
	}
	return nil
}

// slope is the rise from one neighbour of a post to the other, which lie at some distances from it.
func slope(from, z, to, back, forth float32) float32 {
	if !isHeight(from) {
		from, back = z, 0
	}
	if !isHeight(to) {
		to, forth = z, 0
	}
	if back+forth == 0 {
		return 0
	}
	return (to - from) / (back + forth)
}

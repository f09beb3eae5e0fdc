package view

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

// bedThickness is that of the slab as which the bed is drawn, in widths of the picture.
const bedThickness = 0.025

// bed is the scoured bed, as a vertex at the centre of each cell.
type bed struct {
	grid     raster.Grid
	vertices mesh.Mesh
}

// drawBed takes the ground to cover, and its rough elevation.
func drawBed(w *field.Worker, ground core.Box, z float64) (*bed, error) {
	const (
		cellsAcross = 400
		// Heights are float32. On a deep bed, finer cells than this share of the depth would show their steps.
		finest = 4e-6
	)
	cell := max(max(ground.Width(), ground.Height())/cellsAcross, math.Abs(z)*finest)
	b := &bed{grid: gridOver(ground, max(int(ground.Width()/cell), 8), max(int(ground.Height()/cell), 8))}
	n := b.grid.Cols * b.grid.Rows
	b.vertices = mesh.Mesh{Origin: [3]float64{b.grid.X, b.grid.Y, 0}, X: make([]float32, n), Y: make([]float32, n), Z: make([]float32, n)}
	for cells := range (lattice.Tiles{Cells: b.grid.Cells(), Side: field.TileSize}).All() {
		tile, err := w.Draw(field.Request{Grid: b.grid, Cells: cells, Bed: true})
		if err != nil {
			return nil, err
		}
		b.take(tile)
	}
	return b, nil
}

func (b *bed) take(t *field.Tile) {
	v := &b.vertices
	for row := t.Cells.Min.Y; row < t.Cells.Max.Y; row++ {
		for col := t.Cells.Min.X; col < t.Cells.Max.X; col++ {
			i := row*b.grid.Cols + col
			v.X[i], v.Y[i] = float32((float64(col)+0.5)*b.grid.ColX), float32((float64(row)+0.5)*b.grid.RowY)
			v.Z[i] = t.Bed[(row-t.Cells.Min.Y)*field.TileSize+col-t.Cells.Min.X]
		}
	}
}

// surface has a hole wherever the bed has no data.
func (b *bed) surface() *mesh.Mesh {
	m, cols, most := b.vertices, b.grid.Cols, 2*len(b.vertices.X)
	m.A, m.B, m.C = make([]uint32, 0, most), make([]uint32, 0, most), make([]uint32, 0, most)
	for row := range b.grid.Rows - 1 {
		for i := row * cols; i < (row+1)*cols-1; i++ {
			addQuad(&m, i, i+cols, i+cols+1, i+1)
		}
	}
	return &m
}

// sides hangs a wall from each edge of the surface.
func (b *bed) sides(depth float64) *mesh.Mesh {
	v, cols, rows := &b.vertices, b.grid.Cols, b.grid.Rows
	m := &mesh.Mesh{Origin: v.Origin}
	// The edges run anticlockwise, from the north-west corner.
	for _, edge := range []struct{ first, step, count int }{{0, cols, rows}, {(rows - 1) * cols, 1, cols}, {rows*cols - 1, -cols, rows}, {cols - 1, -1, cols}} {
		for k := range edge.count {
			i, top := edge.first+k*edge.step, len(m.X)
			m.X, m.Y, m.Z = append(m.X, v.X[i], v.X[i]), append(m.Y, v.Y[i], v.Y[i]), append(m.Z, v.Z[i], v.Z[i]-float32(depth))
			if k > 0 {
				addQuad(m, top-2, top-1, top+1, top)
			}
		}
	}
	return m
}

// addQuad joins four vertices, given anticlockwise, unless one has no height.
func addQuad(m *mesh.Mesh, a, b, c, d int) {
	if !math.IsNaN(float64(m.Z[a] + m.Z[b] + m.Z[c] + m.Z[d])) {
		m.A, m.B, m.C = append(m.A, uint32(a), uint32(a)), append(m.B, uint32(b), uint32(c)), append(m.C, uint32(c), uint32(d))
	}
}

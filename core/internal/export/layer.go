package export

import (
	"math"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// layer is one of a tile's rasters. All have four bytes to a cell.
type layer uint8

const (
	heights layer = iota
	beds
	ids
	bottoms // which sedimentSink puts in the place of the ids
)

func (l layer) cells(t *field.Tile) []uint32 {
	switch l {
	case heights:
		return mem.View[uint32](t.Height)
	case beds:
		return mem.View[uint32](t.Bed)
	default:
		return t.ID
	}
}

// matrix describes the layer as a whole raster in row order, to which appendRows adds tiles.
func (l layer) matrix(job *Job) *Matrix {
	return &Matrix{Cols: job.Window.Dx(), Rows: job.Window.Dy(), TileSize: field.TileSize, CellBytes: 4}
}

func (l layer) appendRows(dst []byte, t *field.Tile) []byte {
	cells := l.cells(t)
	for y := range t.Cells.Dy() {
		dst = append(dst, mem.View[byte](cells[y*field.TileSize:][:t.Cells.Dx()])...)
	}
	return dst
}

// extremes gives the least and the greatest value. It passes over NaN, and gives NaN if there is nothing else.
func extremes(values []float32) (low, high float32) {
	low, high = float32(math.Inf(1)), float32(math.Inf(-1))
	for _, v := range values {
		if v < low {
			low = v
		}
		if v > high {
			high = v
		}
	}
	if low > high {
		return simd.Nodata(), simd.Nodata()
	}
	return low, high
}

func isHeight(h float32) bool { return !math.IsNaN(float64(h)) }

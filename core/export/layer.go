package export

import (
	"unsafe"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// layer is one of a tile's rasters. All have four bytes to a cell.
type layer uint8

const (
	heights layer = iota
	beds
	ids
)

func (l layer) cells(t *field.Tile) []uint32 {
	switch l {
	case heights:
		return view[uint32](t.Height)
	case beds:
		return view[uint32](t.Bed)
	default:
		return t.ID
	}
}

// matrix is the layer as a stream for appendRows.
func (l layer) matrix(job *Job) *Matrix {
	return &Matrix{Cols: job.Window.Dx(), Rows: job.Window.Dy(), TileSize: field.TileSize, CellBytes: 4}
}

func (l layer) appendRows(dst []byte, t *field.Tile) []byte {
	cells := l.cells(t)
	for y := range t.Cells.Dy() {
		dst = append(dst, view[byte](cells[y*field.TileSize:][:t.Cells.Dx()])...)
	}
	return dst
}

// view gives the memory of a slice as another type. Every platform that clast builds for is
// little-endian, as its files are, and reads values at any alignment.
func view[To, From byte | uint32 | float32 | float64 | lot | meshfile.Census](s []From) []To {
	var from From
	var to To
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(from))/int(unsafe.Sizeof(to)))
}

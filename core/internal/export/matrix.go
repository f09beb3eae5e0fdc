package export

import (
	"slices"

	"github.com/clast-rocks/clast/internal/journal"
)

// Matrix describes a stream to which each tile appends its own rows, cut at the raster's edges.
type Matrix struct{ Cols, Rows, TileSize, CellBytes int }

// Arrange returns a medium that takes the stream in tile order and keeps it in file in row order.
// That is how a row-major file is written once, with no spool and no band of tiles in memory.
func (m *Matrix) Arrange(file journal.Medium) journal.Medium {
	return &arranged{Matrix: *m, file: file}
}

type arranged struct {
	Matrix
	file journal.Medium
	run  []byte
}

func (a *arranged) ReadAt(p []byte, at int64) (int, error)  { return a.transfer(p, at, false) }
func (a *arranged) WriteAt(p []byte, at int64) (int, error) { return a.transfer(p, at, true) }

// transfer moves a range of the stream. A band, which is one row of tiles, takes up the same bytes of
// the file in either order, so only the order within a band changes.
func (a *arranged) transfer(p []byte, at int64, write bool) (done int, err error) {
	stride := a.Cols * a.CellBytes
	for done < len(p) {
		top := int((at+int64(done))/int64(stride)) / a.TileSize * a.TileSize
		b := band{stride: stride, tileStride: a.TileSize * a.CellBytes, rows: min(a.TileSize, a.Rows-top)}
		start := int64(top) * int64(stride)
		from := int(at + int64(done) - start)
		part := p[done:min(len(p), done+b.rows*stride-from)]
		rowsAtOnce := 1
		if len(part) == b.rows*stride { // whole rows adjoin in the file, and fewer calls are quicker
			const mostBytes = 256 << 10
			rowsAtOnce = max(mostBytes/stride, 1)
		}
		for y := 0; y < b.rows; y += rowsAtOnce {
			if err := a.transferRows(part, b, from, y, min(rowsAtOnce, b.rows-y), start+int64(y*stride), write); err != nil {
				return done, err
			}
		}
		done += len(part)
	}
	return done, nil
}

// transferRows moves the bytes of some rows from top that lie in part, which starts at offset from of the
// band. They are one run in the file, however many tiles they come from, if the rows are whole or only one.
func (a *arranged) transferRows(part []byte, b band, from, top, rows int, topAt int64, write bool) (err error) {
	left, right := b.before(from, top), b.before(from+len(part), top)
	if left == right {
		return nil
	}
	a.run = slices.Grow(a.run[:0], rows*(right-left))[:rows*(right-left)]
	if !write {
		_, err = a.file.ReadAt(a.run, topAt+int64(left))
	}
	for row := range rows {
		for x := left; x < right; {
			edge := x / b.tileStride * b.tileStride
			width := b.width(edge)
			n := min(edge+width, right) - x
			inFile, inStream := a.run[row*b.stride+x-left:][:n], part[edge*b.rows+(top+row)*width+x-edge-from:][:n]
			if write {
				copy(inFile, inStream)
			} else {
				copy(inStream, inFile)
			}
			x += n
		}
	}
	if write {
		_, err = a.file.WriteAt(a.run, topAt+int64(left))
	}
	return err
}

// band measures one row of tiles, with widths in bytes.
type band struct{ stride, tileStride, rows int }

// width is that of the tile whose left edge is given.
func (b band) width(edge int) int { return min(b.tileStride, b.stride-edge) }

// before counts the bytes of row y that come before an offset of the band in tile order.
func (b band) before(offset, y int) int {
	edge := offset / (b.tileStride * b.rows) * b.tileStride
	width := b.width(edge)
	return edge + min(max(offset-edge*b.rows-y*width, 0), width)
}

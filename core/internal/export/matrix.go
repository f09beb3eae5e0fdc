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
	line []byte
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
		for y := range b.rows {
			if err := a.transferRow(part, b, from, y, start+int64(y*stride), write); err != nil {
				return done, err
			}
		}
		done += len(part)
	}
	return done, nil
}

// transferRow moves the bytes of row y that lie in part, which starts at offset from of the band.
// They are one run in the file, however many tiles they come from.
func (a *arranged) transferRow(part []byte, b band, from, y int, rowAt int64, write bool) (err error) {
	left, right := b.before(from, y), b.before(from+len(part), y)
	if left == right {
		return nil
	}
	a.line = slices.Grow(a.line[:0], right-left)[:right-left]
	if !write {
		_, err = a.file.ReadAt(a.line, rowAt+int64(left))
	}
	for x := left; x < right; {
		edge := x / b.tileStride * b.tileStride
		width := b.width(edge)
		n := min(edge+width, right) - x
		inFile, inStream := a.line[x-left:][:n], part[edge*b.rows+y*width+x-edge-from:][:n]
		if write {
			copy(inFile, inStream)
		} else {
			copy(inStream, inFile)
		}
		x += n
	}
	if write {
		_, err = a.file.WriteAt(a.line, rowAt+int64(left))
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

package geotiff

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/raster"
)

// RowWriter writes an uncompressed GeoTIFF of float32 or complex64 from whole rows. The file holds them as memory
// does, so they need no copying, and may come in any order and from many goroutines.
type RowWriter struct {
	file         io.WriterAt
	layout       Layout
	classicLimit int64
	cellFloats   int // 2 if the cells are complex
}

// NewRowWriter starts a GeoTIFF in an empty file.
func NewRowWriter(f io.WriterAt, g raster.Grid, crs geo.CRS) (*RowWriter, error) {
	if min(g.Cols, g.Rows) < 1 || max(g.Cols, g.Rows) > math.MaxInt32 {
		return nil, fmt.Errorf("a GeoTIFF cannot hold %d × %d cells", g.Cols, g.Rows)
	}
	return &RowWriter{f, Layout{Format: Format{Compression: raster.Uncompressed}, Grid: g, CRS: crs}, math.MaxUint32, 1}, nil
}

// NewComplexRowWriter is NewRowWriter for cells that have a real and then an imaginary part.
func NewComplexRowWriter(f io.WriterAt, g raster.Grid, crs geo.CRS) (*RowWriter, error) {
	r, err := NewRowWriter(f, g, crs)
	if err == nil {
		r.cellFloats = 2
	}
	return r, err
}

func (r *RowWriter) rowAt(row int) int64 {
	return headerSize + 4*int64(row)*int64(r.layout.Grid.Cols*r.cellFloats)
}

// WriteRows writes rows from top on, which follow each other in cells without gaps.
func (r *RowWriter) WriteRows(top int, cells []float32) error {
	g := r.layout.Grid
	if perRow := g.Cols * r.cellFloats; top < 0 || top+len(cells)/perRow > g.Rows || len(cells)%perRow != 0 {
		return fmt.Errorf("%d cells from row %d are not whole rows of a raster of %d × %d", len(cells)/r.cellFloats, top, g.Cols, g.Rows)
	}
	_, err := r.file.WriteAt(mem.View[byte](cells), r.rowAt(top))
	return err
}

// Close completes the GeoTIFF, in which rows that were never written are zero. It leaves the file open.
func (r *RowWriter) Close() error {
	d, at := classic, align(r.rowAt(r.layout.Grid.Rows))
	if at+int64(len(r.directory(d, at))) > r.classicLimit {
		d = big
	}
	if _, err := r.file.WriteAt(r.directory(d, at), at); err != nil {
		return err
	}
	_, err := r.file.WriteAt(d.appendWord([]byte(d.magic), at), 0)
	return err
}

// directory divides the rows into strips that are small to read, and few enough to list in memory.
func (r *RowWriter) directory(d dialect, at int64) []byte {
	const stripCells, mostStrips = 1 << 14, 1 << 18
	g := r.layout.Grid
	rows := max(stripCells/g.Cols, exact.CeilDiv(g.Rows, mostStrips))
	count := int64(exact.CeilDiv(g.Rows, rows))
	offsets, sizes := entry{tag: tagStripOffsets, kind: d.offsetType, count: count}, entry{tag: tagStripSizes, kind: d.offsetType, count: count}
	for top := 0; top < g.Rows; top += rows {
		offsets.data = d.appendWord(offsets.data, r.rowAt(top))
		sizes.data = d.appendWord(sizes.data, r.rowAt(min(top+rows, g.Rows))-r.rowAt(top))
	}
	entries := slices.DeleteFunc(r.layout.imageEntries(level{cols: g.Cols, rows: g.Rows}, false), func(e entry) bool {
		return e.tag == tagTileWidth || e.tag == tagTileHeight || r.cellFloats == 2 && (e.tag == tagBitsPerSample || e.tag == tagSampleFormat)
	})
	if r.cellFloats == 2 {
		const formatComplexFloat = 6
		entries = append(entries, shortEntry(tagBitsPerSample, 64), shortEntry(tagSampleFormat, formatComplexFloat))
	}
	return d.directory(append(entries, longEntry(tagRowsPerStrip, rows), offsets, sizes), at, false)
}

package geotiff

import (
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/raster"
)

// RowWriter writes an uncompressed float32 GeoTIFF from whole rows. Every cell has a fixed place in
// such a file, so rows may come in any order and from many goroutines, and none waits in memory.
type RowWriter struct {
	w     *Writer
	tiles sync.Pool
}

// NewRowWriter starts a GeoTIFF in an empty file.
func NewRowWriter(f File, g raster.Grid, crs raster.CRS) (*RowWriter, error) {
	w, err := NewWriter(f, Layout{Format: Format{Compression: None}, Grid: g, CRS: crs})
	if err != nil {
		return nil, err
	}
	return &RowWriter{w: w, tiles: sync.Pool{New: func() any { return new([tileCells]float32) }}}, nil
}

// WriteRows writes rows from top on, which follow each other in cells without gaps.
func (r *RowWriter) WriteRows(top int, cells []float32) error {
	l := r.w.last()
	bottom := top + len(cells)/l.cols
	if top < 0 || bottom > l.rows || len(cells)%l.cols != 0 {
		return fmt.Errorf("%d cells from row %d are not whole rows of a raster of %d × %d", len(cells), top, l.cols, l.rows)
	}
	tile := r.tiles.Get().(*[tileCells]float32)
	defer r.tiles.Put(tile)
	for row := top; row < bottom; {
		rows := min(bottom-row, TileSize-row%TileSize)
		for col := 0; col < l.cols; col += TileSize {
			for i := range rows {
				line := tile[i*TileSize:][:TileSize]
				clear(line[copy(line, cells[(row-top+i)*l.cols:][col:l.cols]):])
			}
			index := int64(row/TileSize)*int64(tilesAlong(l.cols)) + int64(col/TileSize)
			at := l.firstTileAt() + index*tileBytes + int64(row%TileSize)*4*TileSize
			if _, err := r.w.file.WriteAt(mem.View[byte](tile[:rows*TileSize]), at); err != nil {
				return err
			}
		}
		row += rows
	}
	return nil
}

// Close completes the GeoTIFF, in which rows that were never written are zero. It leaves the file open.
func (r *RowWriter) Close() error {
	w, size := r.w, binary.LittleEndian.AppendUint32(nil, tileBytes)
	for ; w.appended < w.last().tiles(); w.appended, w.end = w.appended+1, w.end+tileBytes {
		if _, err := w.sizes.Write(size); err != nil {
			return err
		}
	}
	return w.Close()
}

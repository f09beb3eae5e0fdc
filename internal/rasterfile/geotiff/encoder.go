package geotiff

import (
	"bytes"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff/internal/deflate"
	"github.com/clast-rocks/clast/raster"
)

// Encoder compresses tiles. It serves one goroutine, and allocates nothing once it is warm.
type Encoder struct {
	format    Format
	padded    []uint32
	predictor *predictor

	constant     []byte // the last tile whose cells were all the same
	constantCell uint32

	deflate *deflate.Encoder
	zstd    *zstd.Encoder
}

// NewEncoder returns an encoder for the tiles of files in a format.
func NewEncoder(f Format) *Encoder {
	e := &Encoder{format: f}
	if f.predicted() {
		e.predictor = new(predictor)
	}
	switch f.Compression {
	case raster.Deflate:
		e.deflate = new(deflate.Encoder)
	case raster.Zstd:
		// This fails only on an invalid option.
		e.zstd, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(tileBytes), zstd.WithEncoderCRC(false))
	case raster.Uncompressed:
	}
	return e
}

// AppendFloat32 appends a compressed tile to dst. Rows start [TileSize] cells apart, and only the
// first cols cells of the first rows rows are read. Both counts are from 1 to TileSize.
func (e *Encoder) AppendFloat32(dst []byte, cells []float32, cols, rows int) []byte {
	return e.AppendUint32(dst, mem.View[uint32](cells), cols, rows)
}

// AppendUint32 is [Encoder.AppendFloat32] for uint32 cells.
func (e *Encoder) AppendUint32(dst []byte, cells []uint32, cols, rows int) []byte {
	if cols < TileSize || rows < TileSize {
		cells = e.pad(cells, cols, rows)
	}
	cells = cells[:tileCells]
	if !bytes.Equal(mem.View[byte](cells[1:]), mem.View[byte](cells[:tileCells-1])) {
		return e.compress(dst, cells)
	}
	if e.constant == nil || e.constantCell != cells[0] {
		e.constant, e.constantCell = e.compress(e.constant[:0], cells), cells[0]
	}
	return append(dst, e.constant...)
}

// pad fills a tile at the raster's edge with its first cell, so a constant tile stays constant.
func (e *Encoder) pad(cells []uint32, cols, rows int) []uint32 {
	e.padded = slices.Grow(e.padded[:0], tileCells)[:tileCells]
	e.padded[0] = cells[0]
	for filled := 1; filled < tileCells; filled *= 2 {
		copy(e.padded[filled:], e.padded[:filled])
	}
	for r := range rows {
		copy(e.padded[r*TileSize:], cells[r*TileSize:][:cols])
	}
	return e.padded
}

func (e *Encoder) compress(dst []byte, cells []uint32) []byte {
	raw, unit := mem.View[byte](cells), uint(4)
	if e.predictor != nil {
		raw, unit = e.predictor.apply(cells), 1
	}
	switch e.format.Compression {
	case raster.Deflate:
		return e.deflate.Append(dst, (*deflate.Tile)(raw), unit)
	case raster.Zstd:
		return e.zstd.EncodeAll(raw, dst)
	default:
		return append(dst, raw...)
	}
}

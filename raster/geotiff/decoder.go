package geotiff

import (
	"bytes"
	"fmt"
	"io"
)

// Decoder is the inverse of [Encoder]. It serves one goroutine.
type Decoder struct {
	format   Format
	tile     bytes.Reader
	expander expander
	row      [4 * TileSize]byte
}

// NewDecoder returns a decoder for the tiles of files in a format.
func NewDecoder(f Format) *Decoder { return &Decoder{format: f} }

// Float32 expands a tile into dst, which has room for [TileSize]² cells.
func (d *Decoder) Float32(dst []float32, tile []byte) error { return d.Uint32(view[uint32](dst), tile) }

// Uint32 is [Decoder.Float32] for uint32 cells.
func (d *Decoder) Uint32(dst []uint32, tile []byte) error {
	raw := view[byte](dst[:tileCells])
	d.tile.Reset(tile)
	r, err := d.expander.open(d.format.Compression.scheme(), &d.tile)
	if err == nil {
		_, err = io.ReadFull(r, raw)
	}
	if err != nil {
		return fmt.Errorf("damaged tile: %w", err)
	}
	if d.format.predicted() {
		for ; len(raw) > 0; raw = raw[len(d.row):] {
			copy(d.row[:], raw)
			unpredictFloats(raw, d.row[:], 4, 1)
		}
	}
	return nil
}

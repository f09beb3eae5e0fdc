package geotiff

import (
	"bytes"
	"fmt"
	"io"

	"github.com/klauspost/compress/flate"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/raster"
)

// decoder is the inverse of [Encoder]. It serves one goroutine.
type decoder struct {
	format   Format
	tile     bytes.Reader
	expander expander
	inflater io.ReadCloser
	row      [4 * TileSize]byte
}

// open passes over zlib's header and checksum, since summing takes longer than inflating, and the tile is our own.
func (d *decoder) open(tile []byte) (io.Reader, error) {
	const headerBytes = 2
	if d.tile.Reset(tile); d.format.Compression != raster.Deflate {
		return d.expander.open(schemeOf(d.format.Compression), &d.tile)
	}
	if d.tile.Reset(tile[min(headerBytes, len(tile)):]); d.inflater == nil {
		d.inflater = flate.NewReader(&d.tile)
		return d.inflater, nil
	}
	return d.inflater, d.inflater.(flate.Resetter).Reset(&d.tile, nil)
}

// decode expands a tile into dst.
func (d *decoder) decode(dst []uint32, tile []byte) error {
	raw := mem.View[byte](dst[:tileCells])
	r, err := d.open(tile)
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

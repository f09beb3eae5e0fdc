package geotiff

import (
	"bytes"
	"fmt"
	"io"

	"github.com/clast-rocks/clast/internal/mem"
)

// decoder is the inverse of [Encoder]. It serves one goroutine.
type decoder struct {
	format   Format
	tile     bytes.Reader
	expander expander
	row      [4 * TileSize]byte
}

// decode expands a tile into dst.
func (d *decoder) decode(dst []uint32, tile []byte) error {
	raw := mem.View[byte](dst[:tileCells])
	d.tile.Reset(tile)
	r, err := d.expander.open(schemeOf(d.format.Compression), &d.tile)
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

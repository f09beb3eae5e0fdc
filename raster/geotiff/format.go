package geotiff

import (
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// TileSize is the number of cells along a tile's side.
const TileSize = 256

const (
	tileCells = TileSize * TileSize
	tileBytes = 4 * tileCells
)

// Format says how a file's tiles are stored. The zero value is deflated float32.
type Format struct {
	Type        Type
	Compression Compression
	// Predictor stores float32 cells as differences, which halves a rough surface and enlarges a
	// mostly level one. It has no effect on uint32 or uncompressed tiles.
	Predictor bool
}

func (f Format) predicted() bool { return f.Predictor && f.Type == Float32 && f.Compression != None }

// Type is the type of a cell.
type Type uint8

// The cell types that can be written.
const (
	Float32 Type = iota // NaN is nodata
	Uint32
)

// Compression is a way to shrink tiles.
type Compression uint8

// The compressions that can be written.
const (
	Deflate Compression = iota
	Zstd
	None
)

var compressionNames = []string{"deflate", "zstd", "none"}

func (c Compression) String() string { return compressionNames[c] }

// ParseCompression is the inverse of [Compression.String].
func ParseCompression(name string) (Compression, error) {
	i := slices.Index(compressionNames, strings.ToLower(name))
	if i < 0 {
		return 0, input.Errorf("unknown compression %q: use one of %s", name, strings.Join(compressionNames, ", "))
	}
	return Compression(i), nil
}

func (c Compression) scheme() uint16 {
	return [...]uint16{Deflate: schemeDeflate, Zstd: schemeZstd, None: schemeNone}[c]
}

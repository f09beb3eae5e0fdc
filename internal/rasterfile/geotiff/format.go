package geotiff

import "github.com/clast-rocks/clast/raster"

// TileSize is the number of cells along a tile's side.
const TileSize = 256

const (
	tileCells = TileSize * TileSize
	tileBytes = 4 * tileCells
)

// Format says how a file's tiles are stored. The zero value is deflated float32.
type Format struct {
	Type        Type
	Compression raster.Compression
	// Predictor stores float32 cells as differences, which halves a rough surface and enlarges a
	// mostly level one. It has no effect on uint32 or uncompressed tiles.
	Predictor bool
}

func (f Format) predicted() bool {
	return f.Predictor && f.Type == Float32 && f.Compression != raster.Uncompressed
}

// Type is the type of a cell.
type Type uint8

// The cell types that can be written.
const (
	Float32 Type = iota // NaN is nodata
	Uint32
)

func schemeOf(c raster.Compression) uint16 {
	return [...]uint16{raster.Deflate: schemeDeflate, raster.Zstd: schemeZstd, raster.Uncompressed: schemeNone}[c]
}

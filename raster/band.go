package raster

import "github.com/clast-rocks/clast/internal/enum"

// Band is a grid of values in memory.
type Band struct {
	Grid Grid
	// CRS is the reference system of the grid's coordinates: "EPSG:n", or empty if it has no such code.
	CRS string
	// Cells has the grid's rows in order, without gaps. NaN is nodata.
	Cells []float32
}

// Compression is a way to shrink a GeoTIFF's tiles.
type Compression uint8

// The compressions that clast writes.
const (
	Deflate Compression = iota
	Zstd
	Uncompressed
)

// String is the compression's name: deflate, zstd or none.
func (c Compression) String() string { return enum.Name(c, "deflate", "zstd", "none") }

// Package ascii reads Esri ASCII grids.
package ascii

import (
	"context"
	"io"

	"github.com/clast-rocks/clast/internal/rasterfile"
	format "github.com/clast-rocks/clast/internal/rasterfile/ascii"
	"github.com/clast-rocks/clast/raster"
)

// Read gives the grid in a file of the given size.
func Read(ctx context.Context, file io.ReaderAt, size int64) (*raster.Band, error) {
	source, err := format.Open(file, size)
	if err != nil {
		return nil, err
	}
	return rasterfile.ReadBand(ctx, source)
}

// Package xyz reads tables of x, y and z whose points lie on a lattice.
package xyz

import (
	"context"
	"io"

	"github.com/clast-rocks/clast/internal/rasterfile"
	format "github.com/clast-rocks/clast/internal/rasterfile/xyz"
	"github.com/clast-rocks/clast/raster"
)

// Read gives the lattice in a file of the given size. Messages call the file by name.
func Read(ctx context.Context, file io.ReaderAt, size int64, name string) (*raster.Band, error) {
	source, err := format.Open(ctx, file, size, name)
	if err != nil {
		return nil, err
	}
	return rasterfile.ReadBand(ctx, source)
}

// Package geotiff reads and writes GeoTIFF files that fit in memory.
package geotiff

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	format "github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/raster"
)

// Read gives the first band of a file of the given size, with the file's nodata, mask, scale and offset
// applied.
func Read(ctx context.Context, file io.ReaderAt, size int64) (*raster.Band, error) {
	source, err := format.Open(file, size, format.Sidecars{})
	if err != nil {
		return nil, err
	}
	return rasterfile.ReadBand(ctx, source)
}

// Write stores a band in an empty file, as tiles of float32.
func Write(file *os.File, band raster.Band, compression raster.Compression) error {
	g := band.Grid
	if err := rasterfile.CheckGrid(g); err != nil {
		return fmt.Errorf("the band's grid: %w", err)
	}
	if len(band.Cells) != g.Cols*g.Rows {
		return input.Errorf("the band has %d cells, and its grid %d × %d: give a value for each", len(band.Cells), g.Cols, g.Rows)
	}
	if compression > raster.Uncompressed {
		return input.Errorf("%v is no compression: use one of the constants of package raster", compression)
	}
	crs, err := geo.ParseCRS(band.CRS)
	if err != nil {
		return err
	}
	layout := format.Layout{Format: format.Format{Compression: compression}, Grid: g, CRS: crs}
	w, err := format.NewWriter(file, layout)
	if err != nil {
		return err
	}
	const side = format.TileSize
	encoder, cells := format.NewEncoder(layout.Format), make([]float32, side*side)
	var tile []byte
	for top := 0; top < g.Rows; top += side {
		for left := 0; left < g.Cols; left += side {
			cols, rows := min(side, g.Cols-left), min(side, g.Rows-top)
			for row := range rows {
				copy(cells[row*side:][:cols], band.Cells[(top+row)*g.Cols+left:])
			}
			tile = encoder.AppendFloat32(tile[:0], cells, cols, rows)
			if err := w.Append(tile); err != nil {
				return err
			}
		}
	}
	return w.Close()
}

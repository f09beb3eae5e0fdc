package weight

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

// maxPixels bounds a PNG, which is decoded whole.
const maxPixels = 1 << 24

// Frame is how a scene lies on the map.
type Frame struct {
	CRS   string // "EPSG:n", or empty
	ToCRS geo.Transform
}

// Read reads the weights under some ground, from a file that could be a bed, or from a PNG, which is
// stretched over that ground.
func Read(ctx context.Context, path string, ground core.Box, frame Frame) (m *Map, err error) {
	err = withFile(ctx, path, ground, frame, func(grid raster.Grid, scan scanner) (err error) {
		m, err = newMap(grid, ground, scan)
		return err
	})
	return m, err
}

// CountValues gives the number of weights that [Read] would keep, from the file's header.
func CountValues(ctx context.Context, path string, ground core.Box, frame Frame) (values int, err error) {
	err = withFile(ctx, path, ground, frame, func(grid raster.Grid, _ scanner) error {
		m, err := layOut(grid, ground)
		if err == nil {
			values = m.levels[0].cols * m.levels[0].rows
		}
		return err
	})
	return values, err
}

// useFunc takes a file's grid, in the scene's metres, and the way to its values.
type useFunc func(raster.Grid, scanner) error

// withFile keeps a file open while it is used, and names it in any error.
func withFile(ctx context.Context, path string, ground core.Box, frame Frame, use useFunc) error {
	file, err := os.Open(path)
	if err != nil {
		return input.Errorf("cannot read the map: %w; its path starts from the scene's folder", err)
	}
	defer file.Close()
	const pngSignature = "\x89PNG"
	if head, _ := bufio.NewReader(file).Peek(len(pngSignature)); string(head) == pngSignature {
		err = withPNG(file, ground, use)
	} else if grid, failed := survey.Open(ctx, survey.Spec{File: path, PositiveDown: new(false), ZScale: 1}, frame.CRS); errors.Is(failed, rasterfile.ErrPicture) {
		err = input.Errorf("it is a colour picture or a JPEG; save it as a grey PNG, or as a GeoTIFF of one band")
	} else if failed != nil {
		return failed
	} else {
		defer grid.Close()
		err = withGrid(ctx, grid, frame, use)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func withGrid(ctx context.Context, file *survey.Survey, frame Frame, use useFunc) error {
	if frame.ToCRS == geo.Identity() && file.CRS.Unit != geo.Metre {
		return input.Errorf("its coordinates are in %v, and the scene's are in metres; project it to the scene's CRS, as gdalwarp -t_srs does", file.CRS.Unit)
	}
	return use(frame.ToCRS.SceneGrid(file.ToCRS.Grid(file.CellGrid())), func(cells image.Rectangle, put rasterfile.PutFunc) error {
		return file.Scan(ctx, cells, put)
	})
}

func withPNG(file *os.File, ground core.Box, use useFunc) error {
	const anySize, damaged = 1 << 62, "it is not a whole PNG (%w); save it again"
	size, err := png.DecodeConfig(io.NewSectionReader(file, 0, anySize))
	if err != nil {
		return input.Errorf(damaged, err)
	} else if size.Width*size.Height > maxPixels {
		return input.Errorf("its %d × %d pixels are over the limit of %d; scale it down", size.Width, size.Height, maxPixels)
	}
	grid := raster.Grid{
		X: ground.XMin, Y: ground.YMax, Cols: size.Width, Rows: size.Height,
		ColX: ground.Width() / float64(size.Width), RowY: -ground.Height() / float64(size.Height),
	}
	return use(grid, func(cells image.Rectangle, put rasterfile.PutFunc) error {
		picture, err := png.Decode(bufio.NewReader(io.NewSectionReader(file, 0, anySize)))
		if err != nil {
			return input.Errorf(damaged, err)
		}
		run := make([]float32, cells.Dx())
		for row := cells.Min.Y; row < cells.Max.Y; row++ {
			for i := range run {
				grey, ok := greyOf(picture.(image.RGBA64Image).RGBA64At(cells.Min.X+i, row))
				if !ok {
					return input.Errorf("the pixel in column %d, row %d is coloured, and colours have no order; paint the map in greys, with white for the most rocks", cells.Min.X+i+1, row+1)
				}
				run[i] = grey
			}
			if err := put(cells.Min.X, row, run); err != nil {
				return err
			}
		}
		return nil
	})
}

// greyOf takes what is transparent for black, and allows the tint that a colour profile may leave.
func greyOf(c color.RGBA64) (grey float32, ok bool) {
	const tint = 0xffff / 16
	return float32(c.G) / 0xffff, max(c.R, c.G, c.B)-min(c.R, c.G, c.B) <= tint
}

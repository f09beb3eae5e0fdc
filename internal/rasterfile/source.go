// Package rasterfile is what the readers of grid files have in common. Each format is a package under
// it, which reads or writes a file of any size in pieces. Package raster has the public front.
package rasterfile

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// Source is a grid of heights in a file. It is safe for concurrent use.
type Source interface {
	Header() Header
	// Scan hands put the cells of an area within the grid, as runs along rows, in any order. Cells
	// that are NaN or left out are nodata.
	Scan(ctx context.Context, area image.Rectangle, put PutFunc) error
}

// PutFunc takes a run of cells that starts at a column and row. It may change the run, but not keep it.
type PutFunc func(col, row int, run []float32) error

// Header is what a Source says of itself. A Source only reports: its values are as the file has
// them, and package survey decides what they mean.
type Header struct {
	Grid   raster.Grid // in the coordinates of CRS
	CRS    geo.CRS
	Axes   Axes
	Values Values
	// Notes tell the user how the file was read, and Warnings what may be wrong with it.
	Notes, Warnings []string
	// Block is the size of the rectangles, laid from the first cell, that are cheap to scan one by
	// one. It is zero if the source is better scanned once.
	Block image.Point
}

// Axes is what a file says of its x and y short of naming a CRS, as the names of a table's columns
// do. The zero value says nothing.
type Axes struct {
	Degrees bool    // they are longitude and latitude
	Metres  float64 // or else the length of their unit, if it is stated
}

// Values is what a file says of its cells. The zero value says nothing.
type Values struct {
	Depths bool    // the file calls them depths, whatever their sign
	Metres float64 // the length of their unit, if it is stated and known
	// UnknownUnit is the name of a unit that is stated but not known.
	UnknownUnit string
	// Scale and Offset are what the Source has applied to the stored values. A Scale of 0 stands for 1.
	Scale, Offset float64
}

// ReadBand reads the whole of a source into memory.
func ReadBand(ctx context.Context, source Source) (*raster.Band, error) {
	const maxBandCells = 1 << 30
	header := source.Header()
	g := header.Grid
	if g.Cols*g.Rows > maxBandCells {
		return nil, input.Errorf("%d × %d cells are over the limit of %d for a band in memory: sample the file with bed.Open", g.Cols, g.Rows, maxBandCells)
	}
	band := &raster.Band{Grid: g, CRS: header.CRS.String(), Cells: slices.Repeat([]float32{simd.Nodata()}, g.Cols*g.Rows)}
	err := source.Scan(ctx, g.Cells(), func(col, row int, run []float32) error {
		copy(band.Cells[row*g.Cols+col:], run)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return band, nil
}

// The largest Source.
const (
	MaxSide  = 1 << 21
	maxCells = 1e11
)

// CheckGrid refuses a file's grid if it is empty, too large, or not on the ground.
func CheckGrid(g raster.Grid) error {
	if min(g.Cols, g.Rows) < 1 || max(g.Cols, g.Rows) > MaxSide || g.Cols*g.Rows > maxCells {
		return input.Errorf("it claims %d × %d cells, and the limits are %d a side and %.0e in all: export only the part that you need",
			g.Cols, g.Rows, MaxSide, maxCells)
	}
	const farthest = 1e10 // no coordinate on Earth is larger, even in millimetres
	for _, corner := range [][2]float64{{0, 0}, {float64(g.Cols), 0}, {0, float64(g.Rows)}, {float64(g.Cols), float64(g.Rows)}} {
		x, y := g.World(corner[0], corner[1])
		col, row := g.Locate(x, y)
		// Put this way round, the test also catches NaN.
		if !(max(math.Abs(x), math.Abs(y)) < farthest && max(math.Abs(col-corner[0]), math.Abs(row-corner[1])) < 0.01) {
			return input.Errorf("its origin and cell size do not place it on the ground: correct them, or export it again")
		}
	}
	return nil
}

// ErrPicture refuses a file of colours.
var ErrPicture = input.Errorf("it is a colour picture, not a grid of heights: name the survey's elevation model, not a photograph or a shaded map of it")

// UnsupportedError reports a sound file of a kind that is not read. It counts as bad input.
type UnsupportedError struct {
	What string
	// Command converts the file, %[1]s, into the GeoTIFF %[2]s. No file's name starts with %[2]s yet,
	// so a step on the way may write to %[2]s.gpkg or the like. Empty means a plain gdal_translate.
	Command string
}

func (e *UnsupportedError) Error() string { return e.Advice("FILE", "bed.tif") }

func (e *UnsupportedError) Unwrap() error { return input.ErrBad }

// Advice is the error's message with the command's two files, written as a shell needs them.
func (e *UnsupportedError) Advice(from, to string) string {
	command := e.Command
	if command == "" {
		command = "gdal_translate -ot Float32 -co TILED=YES %[1]s %[2]s" // with every band, since one may be the mask
	}
	return fmt.Sprintf("clast does not read %s; convert it with: %s", e.What, fmt.Sprintf(command, from, to))
}

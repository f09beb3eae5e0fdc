package survey

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile/xyz"
	"github.com/clast-rocks/clast/raster"
)

// Spec is what a scene says of its bed file.
type Spec struct {
	File         string
	PositiveDown *bool   // whether the values are depths; nil leaves it to the file
	ZScale       float64 // metres per unit of the file's heights; 0 leaves it to the file
}

// Description is what a bed file says of itself.
type Description struct {
	// Extent is the box round the file, and Cell the shorter side of its cells, in the scene's metres.
	Extent core.Box
	Cell   float64
	// CRS is the file's, or the label that it was given, and ToCRS leads there from the scene's metres.
	CRS   geo.CRS
	ToCRS geo.Transform
	// PositiveDown says which way the values count, if the file calls them depths.
	PositiveDown *bool
	// Notes tell the user how the file was read, and Warnings what may be wrong with it.
	Notes, Warnings []string
}

// Survey is an open bed file. Package bed documents how it is sampled.
type Survey struct {
	Description

	file    *os.File
	mask    *os.File    // or nil
	table   *xyz.Reader // or nil
	system  crs.System
	heights *heights
	grid    raster.Grid // of the file's cells, in the scene's metres
	oblique bool
	blocks  *blockCache
}

// Open reads as much of a file as it takes to know what it means. The crs, "EPSG:n" or empty, is the scene's.
func Open(ctx context.Context, spec Spec, crs string) (*Survey, error) {
	file, err := os.Open(spec.File)
	if err != nil {
		return nil, input.Errorf("cannot read the bed: %w", err)
	}
	s := &Survey{file: file}
	if err := s.readHeader(ctx, spec, crs); err != nil {
		return nil, errors.Join(blame(spec.File, err), s.closeFiles())
	}
	return s, nil
}

// readHeader is the one place that decides what a file's coordinates and heights mean, whatever its format.
func (s *Survey) readHeader(ctx context.Context, spec Spec, code string) error {
	labelled, err := geo.ParseCRS(code)
	if err != nil {
		return err
	}
	label := crs.FromCode(labelled.EPSG)
	source, header, err := s.openSource(ctx)
	if err != nil {
		return err
	}
	s.Notes, s.Warnings = header.Notes, header.Warnings
	if s.system, err = s.ownSystem(header, label); err != nil {
		return err
	}
	if err = s.readHeights(ctx, source, header.Values, spec); err != nil {
		return err
	}
	if err = s.takeLabel(ctx, label); err != nil {
		return err
	}
	if s.ToCRS, err = newTransform(header.Grid, &s.system); err != nil {
		return err
	}
	s.CRS, s.grid = s.system.CRS, s.ToCRS.SceneGrid(header.Grid)
	s.oblique = s.grid.ColX != 0 && s.grid.ColY != 0 || s.grid.RowX != 0 && s.grid.RowY != 0
	s.Extent = core.GroundOf(s.grid, s.grid.Cells())
	s.Cell = min(exact.Hypot(s.grid.ColX, s.grid.ColY), exact.Hypot(s.grid.RowX, s.grid.RowY))
	if s.heights.calledDepths {
		s.PositiveDown = new(s.heights.down)
	}
	s.blocks = newBlockCache(s.heights)
	return nil
}

func (s *Survey) note(text string) { s.Notes = append(s.Notes, text) }

func (s *Survey) warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

// CheckExtent says why the file cannot serve a scene of some extent, or what the user should know of it there.
func (s *Survey) CheckExtent(ctx context.Context, extent core.Box) ([]string, error) {
	ofScale, err := s.checkScale(ctx, extent)
	if err != nil {
		return nil, blame(s.file.Name(), err)
	}
	ofHeights, err := s.heights.inspect(ctx, s.cellsHolding(extent))
	return append(ofScale, ofHeights...), blame(s.file.Name(), err)
}

// cellsHolding gives the file's cells in which the points of a box lie, or the nearest ones.
func (s *Survey) cellsHolding(box core.Box) (cells image.Rectangle) {
	for _, corner := range box.Grow(-min(s.Cell, box.Width(), box.Height()) / 1000).Corners() { // an edge on a cell's edge leaves that cell out
		col, row := s.grid.Locate(corner[0], corner[1])
		at := image.Pt(int(min(max(col, 0), float64(s.grid.Cols-1))), int(min(max(row, 0), float64(s.grid.Rows-1))))
		cells = cells.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
	}
	return cells
}

// Load streams the part of the file round a box into a scratch copy in dir, unless the file can be read in pieces.
func (s *Survey) Load(ctx context.Context, box core.Box, dir string) error {
	const reach = 20 // metres: rocks outside the box may lie partly in it
	var cells image.Rectangle
	for _, corner := range box.Grow(reach).Corners() {
		col, row := s.grid.Locate(corner[0], corner[1])
		cells = cells.Union(s.support(position{toFixed(col), toFixed(row)}))
	}
	return s.blocks.load(ctx, cells.Inset(-windowMargin), dir)
}

// Close releases the file and any temporary copy. Samplers must not be used afterwards.
func (s *Survey) Close() error { return errors.Join(s.blocks.close(), s.closeFiles()) }

func (s *Survey) closeFiles() error {
	if s.mask == nil {
		return s.file.Close()
	}
	return errors.Join(s.file.Close(), s.mask.Close())
}

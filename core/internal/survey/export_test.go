package survey

import (
	"context"
	"image"

	"github.com/clast-rocks/clast/raster"
)

// The tests are outside the package, since they import package scene, which imports this one.

const PageSide = pageSide

var IsNodata, CountHeights = isNodata, countHeights

func WorldFile(path string) string { return findSideFiles(path).world }

func (s *Survey) Grid() raster.Grid { return s.grid }

// Scratch gives the cells that have been streamed, and whether they are kept in a file.
func (s *Survey) Scratch() (cells image.Rectangle, inFile bool) {
	return s.blocks.scratch.area, s.blocks.scratch.file != nil
}

func (s *Survey) SampleHeights(ctx context.Context, cells image.Rectangle, enough int, see func([]float32) (int, error)) (bool, error) {
	return s.heights.sample(ctx, cells, enough, see)
}

func (s *Survey) DropScratch() error { return s.blocks.close() }

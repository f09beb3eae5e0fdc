package survey

import (
	"context"
	"image"

	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

// CellGrid lays the file's cells on the ground, in the metres of a scene that has the file as its bed.
func (s *Survey) CellGrid() raster.Grid { return s.grid }

// Scan hands put the values of some of the file's own cells, as [rasterfile.Source] does.
func (s *Survey) Scan(ctx context.Context, cells image.Rectangle, put rasterfile.PutFunc) error {
	return s.heights.Scan(ctx, cells, put)
}

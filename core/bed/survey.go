package bed

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/core/scene"
)

// Survey is a Bed read from a GeoTIFF, an Esri ASCII grid or an XYZ lattice, in bounded memory.
//
// It is bilinear between the centres of the file's cells, and beyond the outermost centres it keeps
// their heights. A point is nodata when the cell that holds it is, or when it lies outside a
// file that is oblique to north: the corners of such a file's extent were never surveyed.
type Survey struct {
	// Extent is the box round the file, and Cell the shorter side of its cells, in the scene's metres.
	Extent core.Box
	Cell   float64

	file *survey.Survey
}

// Open reads a bed file's header. It reads through an XYZ file, which has none, and a file that calls
// its values depths, unless the spec says which way they count. The crs, "EPSG:n" or empty, labels a
// file that does not name its own. Close the survey after use.
func Open(ctx context.Context, spec scene.Bed, crs string) (*Survey, error) {
	file, err := survey.Open(ctx, survey.Spec{File: spec.File, PositiveDown: spec.PositiveDown, ZScale: spec.ZScale}, crs)
	if err != nil {
		return nil, err
	}
	return &Survey{Extent: file.Extent, Cell: file.Cell, file: file}, nil
}

// NewSampler implements [Bed].
func (s *Survey) NewSampler() Sampler { return s.file.NewSampler() }

// Load readies the part of the file round a box, which is optional. A file that cannot be read in
// pieces is streamed now, and if the part is large it is kept in a temporary file in dir, or in the
// system's folder for those if dir is empty. Sampling elsewhere works too, but streams the file
// again. Without Load, the first sample streams and keeps all of it.
func (s *Survey) Load(ctx context.Context, box core.Box, dir string) error {
	return s.file.Load(ctx, box, dir)
}

// Close releases the file and any temporary copy. Samplers must not be used afterwards.
func (s *Survey) Close() error { return s.file.Close() }

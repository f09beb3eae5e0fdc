package bed

import (
	"image"

	"github.com/clast-rocks/clast/raster"
)

// Bed is a height function of position. It is safe for concurrent use.
type Bed interface {
	// NewSampler returns a reader for one goroutine.
	NewSampler() Sampler
}

// Sampler reads a Bed, giving NaN where it has no data. A height depends on its place alone, never
// on what else was asked for.
type Sampler interface {
	// Fill writes the heights at the centres of a rectangle of a grid's cells, in rows that start
	// stride apart. It may overwrite the rest of each stride, which is a multiple of 16.
	Fill(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error
	// Around writes the heights at (x+dx[i], y+dy[i]) as differences from the height that it
	// returns, which is near the bed at (x, y): a deep bed keeps its small slopes that way. The
	// slices have room for 16 elements past their ends.
	Around(dst []float32, x, y float64, dx, dy []float32) (float64, error)
}

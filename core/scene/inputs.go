package scene

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/core/internal/weight"
)

// inputs is what the groups of a scene share while it is resolved, so that no file is read twice.
type inputs struct {
	ctx      context.Context
	survey   *bedFile // or nil
	outlines map[outlineKey]*polygon.Shape
	weights  map[weightKey]*weight.Map
	sizes    map[SizesSpec][]float64
	bodies   map[string]body.Models // what the files of some bodies hold
	// What has been read so far, to hold against the limits.
	vertices, measurements int
}

type weightKey struct {
	path   string
	ground core.Box
}

func newInputs(ctx context.Context, survey *bedFile) *inputs {
	return &inputs{
		ctx: ctx, survey: survey, outlines: map[outlineKey]*polygon.Shape{}, weights: map[weightKey]*weight.Map{},
		sizes: map[SizesSpec][]float64{}, bodies: map[string]body.Models{},
	}
}

// draft is what resolving a group has read before the extent is known, and needs once it is.
type draft struct {
	parts    site.Parts
	measured []float64 // the sizes in its file
}

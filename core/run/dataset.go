package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/dataset"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
)

// DatasetOptions describe a data set. The zero value writes 100 chips of the built-in scene to "dataset".
type DatasetOptions struct {
	// Scene gives the first seed, and the pixel size. What it leaves unsaid of the sensor, the ripples and the
	// patches is drawn for each chip.
	Scene *scene.Scene
	Bed   bed.Bed // as in [FieldOptions]
	Count int     // 100 if 0
	Chip  int     // pixels along a side, or 640 if 0
	// Each chip has a random altitude, a ground range that lies within Range, and one of the sediments.
	// Those that are nil are the scene's, or if it has none 8 to 15 m and 20 to 120 m.
	Altitude, Range *core.Range
	Sediments       []scene.Sediment
	// Val is the share of chips to validate with, or a fifth if nil.
	Val *float64
	// MinPixels is the least width and height of a labelled box, or 3 if 0.
	MinPixels int
	// Task is "detect" for boxes in the label files, which is the default, or "segment" for outlines.
	Task string
	// Flip mirrors half of the chips, so that their shadows fall to the left.
	Flip bool
	Output
}

// Dataset writes sonar chips and their labels to a folder, in the layout of Ultralytics and as COCO.
// If the folder holds a data set of other seeds, the chips are added to it. A run that would lose a
// chip is refused, unless Overwrite is set.
func Dataset(ctx context.Context, o DatasetOptions) (*manifest.Dataset, error) {
	return withScene(ctx, o.workspace("dataset"), o.Scene, o.Bed, func(w *workspace.Workspace) (*manifest.Dataset, error) {
		return dataset.Write(ctx, w, dataset.Options{
			Count: o.Count, Chip: o.Chip, MinPixels: o.MinPixels, Altitude: o.Altitude, Range: o.Range, Sediments: o.Sediments, Val: o.Val,
			Task: o.Task, Flip: o.Flip,
		})
	})
}

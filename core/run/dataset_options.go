package run

import (
	"cmp"
	"fmt"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// The limits of docs/limits.md. The manifest lists every file, and is held in memory.
const (
	maxChips    = 200_000
	minChipSize = 16
	maxChipSize = 8192
)

// DatasetOptions describe a data set. The zero value writes 100 chips of the built-in scene to "dataset".
type DatasetOptions struct {
	// Scene gives the first seed, and its sonar block the pixel size, the side and the looks.
	Scene *scene.Scene
	Count int // 100 if 0
	Chip  int // pixels along a side, or 640 if 0
	// Each chip draws an altitude, a ground range that lies within Range, and one of the sediments.
	// Those that are nil are the scene's, or if it has none 8 to 15 m and 20 to 120 m.
	Altitude, Range *core.Range
	Sediments       []scene.Sediment
	// Val is the share of chips to validate with, or a fifth if nil.
	Val *float64
	// MinPixels is the least width and height of a labelled box, or 3 if 0.
	MinPixels int
	Output
}

func (o DatasetOptions) resolved() (_ DatasetOptions, err error) {
	o.Dir = cmp.Or(o.Dir, "dataset")
	o.Output = o.withDefaults()
	if o.Scene, err = sceneOrBuiltin(o.Scene); err != nil {
		return o, err
	}
	o.Count, o.Chip, o.MinPixels, o.Val = cmp.Or(o.Count, 100), cmp.Or(o.Chip, 640), cmp.Or(o.MinPixels, 3), cmp.Or(o.Val, new(0.2))
	altitude, ranges := core.Range{Min: 8, Max: 15}, core.Range{Min: 20, Max: 120}
	if a := o.Scene.Sonar.Altitude; a != nil {
		altitude = core.Range{Min: *a, Max: *a}
	}
	if r := o.Scene.Sonar.Range; r != nil {
		ranges = core.Range{Min: r[0], Max: r[1]}
	}
	o.Altitude, o.Range = cmp.Or(o.Altitude, &altitude), cmp.Or(o.Range, &ranges)
	if len(o.Sediments) == 0 {
		o.Sediments = []scene.Sediment{o.Scene.Sediment}
	}
	for _, s := range o.Sediments {
		if s > scene.Gravel {
			return o, input.Errorf("there is no sediment number %d", s)
		}
	}
	return o, cmp.Or(
		within("--count", o.Count, o.Count, 1, maxChips),
		within("--chip", o.Chip, o.Chip, minChipSize, maxChipSize),
		within("--min-px", o.MinPixels, o.MinPixels, 1, o.Chip),
		within("--val", *o.Val, *o.Val, 0, 0.5),
		within("--altitude-m", o.Altitude.Min, o.Altitude.Max, 0.01, 1e4),
		within("--range-m", o.Range.Min, o.Range.Max, 0, 1e5))
}

// within checks a number or an interval.
func within[T int | float64](flag string, from, to, least, most T) error {
	given := fmt.Sprint(from)
	if given != fmt.Sprint(to) {
		given = fmt.Sprint(from, "..", to)
	}
	switch {
	case from > to:
		return input.Errorf("%s is %s: give the lower value first", flag, given)
	case least <= from && to <= most:
		return nil
	}
	return input.Errorf("%s is %s: keep it from %v to %v", flag, given, least, most)
}

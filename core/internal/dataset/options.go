package dataset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// The limits of docs/limits.md. The manifest lists every file, and is held in memory.
const (
	maxChips    = 200_000
	minChipSize = 16
	maxChipSize = 8192
)

// Options are those of run.DatasetOptions, which documents them.
type Options struct {
	Count, Chip, MinPixels int
	Altitude, Range        *core.Range
	Sediments              []scene.Sediment
	Val                    *float64
	Task                   string
	Flip                   bool
}

// The tasks, by Ultralytics' names.
const (
	detect  = "detect"
	segment = "segment"
)

// resolved fills in the defaults, some of them from a scene, and checks the limits.
func (o Options) resolved(s *scene.Scene) (Options, error) {
	o.Count, o.Chip, o.MinPixels, o.Val = cmp.Or(o.Count, 100), cmp.Or(o.Chip, 640), cmp.Or(o.MinPixels, 3), cmp.Or(o.Val, new(0.2))
	if o.Task = cmp.Or(strings.ToLower(strings.TrimSpace(o.Task)), detect); o.Task != detect && o.Task != segment {
		return o, input.Errorf("DatasetOptions.Task is %q: give %s for boxes, or %s for outlines", o.Task, detect, segment)
	}
	altitude, ranges := core.Range{Min: 8, Max: 15}, core.Range{Min: 20, Max: 120}
	if a := s.Sonar.Altitude; a != nil {
		altitude = core.Range{Min: *a, Max: *a}
	}
	if r := s.Sonar.Range; r != nil {
		ranges = core.Range{Min: r[0], Max: r[1]}
	}
	o.Altitude, o.Range = cmp.Or(o.Altitude, &altitude), cmp.Or(o.Range, &ranges)
	if len(o.Sediments) == 0 {
		o.Sediments = []scene.Sediment{s.Sediment}
	}
	for _, sediment := range o.Sediments {
		if !slices.Contains(scene.Sediments(), sediment) {
			return o, input.Errorf("there is no sediment number %d: take one from scene.ParseSediment", sediment)
		}
	}
	return o, cmp.Or(
		within("DatasetOptions.Count", o.Count, o.Count, 1, maxChips),
		within("DatasetOptions.Chip", o.Chip, o.Chip, minChipSize, maxChipSize),
		within("DatasetOptions.MinPixels", o.MinPixels, o.MinPixels, 1, o.Chip),
		within("DatasetOptions.Val", *o.Val, *o.Val, 0, 0.5),
		within("DatasetOptions.Altitude", o.Altitude.Min, o.Altitude.Max, limits.Altitude.Min, limits.Altitude.Max),
		within("DatasetOptions.Range", o.Range.Min, o.Range.Max, limits.GroundRange.Min, limits.GroundRange.Max))
}

// within checks a number or an interval.
func within[T int | float64](option string, from, to, least, most T) error {
	given := fmt.Sprint(from)
	if given != fmt.Sprint(to) {
		given = fmt.Sprint(from, "..", to)
	}
	switch {
	case from > to:
		return input.Errorf("%s is %s: give the lower value first", option, given)
	case least <= from && to <= most:
		return nil
	}
	return input.Errorf("%s is %s: keep it from %v to %v", option, given, least, most)
}

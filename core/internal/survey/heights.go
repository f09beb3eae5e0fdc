package survey

import (
	"cmp"
	"context"
	"image"
	"math"
	"sync"

	"github.com/clast-rocks/clast/internal/fill"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/simd"
)

// heights is a file's values as metres upward, with NaN for nodata whether or not the file declares it.
type heights struct {
	rasterfile.Source
	path         string
	unit         float64 // metres in a unit of the values
	calledDepths bool
	down         bool
	// fills are the usual nodata values as the source gives them, and step is what it gives for a
	// difference of 1 in the stored values.
	fills [len(fill.Usual)]float32
	step  float64

	mu     sync.Mutex
	summed *summary
}

// readHeights decides what a file's values are. What the scene writes comes before what the band
// states, and that before the vertical CRS.
func (s *Survey) readHeights(ctx context.Context, source rasterfile.Source, values rasterfile.Values, spec Spec) (err error) {
	vertical := s.system.CRS.Vertical
	h := &heights{Source: source, path: spec.File, calledDepths: values.Depths || vertical.Depths, step: cmp.Or(values.Scale, 1)}
	for i, stored := range fill.Usual {
		h.fills[i] = float32(float64(stored*h.step) + values.Offset)
	}
	s.heights = h
	if h.unit = spec.ZScale; h.unit == 0 {
		if h.unit, err = s.statedUnit(values); err != nil {
			return err
		}
	}
	if spec.PositiveDown != nil {
		h.down = *spec.PositiveDown
		return nil
	}
	if !h.calledDepths {
		return nil
	}
	switch found, err := h.summary(ctx); {
	case err != nil:
		return err
	case found.low >= 0:
		h.down = true
		s.note("it calls its values depths, so the bed lies below zero; positive_down: false would take them as elevations")
	case found.high <= 0:
		s.note("it calls its values depths, but they are all negative, so they are taken as elevations")
	default:
		return input.Errorf("it calls its values depths, but they run from %g to %g: set the bed's positive_down to true if the positive ones lie under water, or to false if the negative ones do",
			found.low, found.high)
	}
	return nil
}

// statedUnit gives the metres in a unit of a file's values.
func (s *Survey) statedUnit(values rasterfile.Values) (float64, error) {
	system, vertical := &s.system, s.system.CRS.Vertical
	switch {
	case values.UnknownUnit != "":
		return 0, input.Errorf("its heights are in %.40q, an unknown unit: set the bed's z_scale to that unit's length in metres", values.UnknownUnit)
	case values.Metres != 0 && vertical.Metres != 0 && math.Abs(values.Metres/vertical.Metres-1) > 1e-5:
		s.warn("its values are said to be in units of %g m, but its vertical CRS has %g m; the first is taken, unless the bed's z_scale says otherwise", values.Metres, vertical.Metres)
		return values.Metres, nil
	case values.Metres != 0 || vertical.Metres != 0:
		return cmp.Or(vertical.Metres, values.Metres), nil
	case !system.Geographic && system.Unit != 1:
		return 0, input.Errorf("its coordinates are in %v, and it does not say what its heights are in: set the bed's z_scale to %.10g if they are too, or to 1 for metres",
			system.CRS.Unit, system.Unit)
	case vertical != geo.Vertical{}:
		s.warn("its vertical CRS does not give the size of its unit, so heights are taken as metres, as GDAL takes them; if they are not, set the bed's z_scale")
	}
	return 1, nil
}

func (h *heights) Scan(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	scale := float32(h.unit)
	if h.down {
		scale = -scale
	}
	// Most values lie between the same two fill values as the one before, or repeat the last fill value.
	var low, high float32
	lastFill := simd.Nodata()
	return blame(h.path, h.Source.Scan(ctx, area, func(col, row int, run []float32) error {
		for i := 0; ; i++ {
			if i += scaleBetween(run[i:], low, high, scale); i == len(run) {
				return put(col, row, run)
			}
			v := run[i]
			if isNodata(v) || v == lastFill {
				run[i] = simd.Nodata()
				continue
			}
			switch found, err := h.blankFills(ctx, run[i:i+1]); {
			case err != nil:
				return err
			case isNodata(found):
				low, high = h.fillsAround(v)
				run[i] = float32(v*scale) + 0
			default:
				lastFill = v
			}
		}
	}))
}

// scaleBetween scales values until it meets one that is not between two bounds, and says how many it did.
func scaleBetween(run []float32, low, high, scale float32) int {
	for i, v := range run {
		if !(low < v && v < high) {
			return i
		}
		run[i] = float32(v*scale) + 0 // adding 0 turns −0 into 0
	}
	return len(run)
}

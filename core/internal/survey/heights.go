package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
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

// fillsAround gives the nearest values below and above a height that may be nodata.
func (h *heights) fillsAround(v float32) (low, high float32) {
	low, high = -fill.Huge, fill.Huge
	for _, candidate := range h.fills {
		if candidate < v {
			low = max(low, candidate)
		} else if candidate > v {
			high = min(high, candidate)
		}
	}
	return low, high
}

// blankFills makes NaN of the undeclared nodata in a run, and gives one such value, or else NaN.
func (h *heights) blankFills(ctx context.Context, run []float32) (value float32, err error) {
	low, high, value := blankHuge(run)
	for i, candidate := range h.fills {
		if candidate < low || candidate > high || !slices.Contains(run, candidate) {
			continue
		}
		found, err := h.summary(ctx)
		if err != nil {
			return value, err
		}
		if h.isFill(i, found) {
			value = candidate
			blank(run, candidate)
		}
	}
	return value, nil
}

// isFill reports whether one of the usual nodata values stands apart from a file's other values. In a
// trench, or in a file of millimetres, −9999 is a height like any other.
func (h *heights) isFill(i int, found *summary) bool {
	const apart = 0.05
	gap := max(found.low-h.fills[i], h.fills[i]-found.high)
	return float64(gap) > math.Abs(apart*fill.Usual[i]*h.step)
}

// blankHuge makes NaN of the values that no height has, and gives the range of the others, and one that
// it found or else NaN.
func blankHuge(run []float32) (low, high, huge float32) {
	low, high, huge = fill.Huge, -fill.Huge, simd.Nodata()
	for i, v := range run {
		if v < low || v > high {
			if -fill.Huge < v && v < fill.Huge {
				low, high = min(low, v), max(high, v)
			} else {
				run[i], huge = simd.Nodata(), v
			}
		}
	}
	return low, high, huge
}

func blank(run []float32, value float32) {
	for i, v := range run {
		if v == value {
			run[i] = simd.Nodata()
		}
	}
}

// summary is the range of a file's values, leaving out any that may be nodata.
type summary struct {
	low, high float32
	hasFill   bool // whether any was left out that the file does not declare
}

// summary reads the file when it is first needed. It depends on the file alone, so that every window
// and shard comes to the same decisions.
func (h *heights) summary(ctx context.Context) (*summary, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.summed != nil {
		return h.summed, nil
	}
	enough := 64 << 20
	if h.Header().Block == (image.Point{}) {
		enough = math.MaxInt // the first rows would not stand for the rest
	}
	found := &summary{low: fill.Huge, high: -fill.Huge}
	_, err := h.sample(ctx, h.Header().Grid.Cells(), enough, func(run []float32) (int, error) {
		low, high, huge := blankHuge(run)
		found.hasFill = found.hasFill || !isNodata(huge)
		for _, value := range h.fills {
			if low <= value && value <= high && slices.Contains(run, value) {
				blank(run, value)
				low, high, _ = blankHuge(run)
				found.hasFill = true
			}
		}
		found.low, found.high = min(found.low, low), max(found.high, high)
		return countHeights(run), nil
	})
	if err == nil {
		h.summed = found
	}
	return found, err
}

// inspect refuses an area that has no height, and gives a note if it meets undeclared nodata there.
func (h *heights) inspect(ctx context.Context, area image.Rectangle) (notes []string, err error) {
	const enough = 1 << 20
	hasData, err := h.sample(ctx, area, enough, func(run []float32) (int, error) {
		value, err := h.blankFills(ctx, run)
		if notes == nil && !isNodata(value) {
			notes = []string{fmt.Sprintf("cells of %g are taken as nodata, though the file does not declare it", value)}
		}
		return countHeights(run), err
	})
	switch {
	case err != nil || hasData:
		return notes, err
	case area == h.Header().Grid.Cells():
		return nil, input.Errorf("all its cells are nodata: export it again, and check its nodata value and its mask")
	}
	return nil, input.Errorf("all its cells under the scene's extent are nodata: move the extent to where the file has heights")
}

var errEnough = errors.New("the sample is large enough")

func countHeights(run []float32) (n int) {
	for _, v := range run {
		if !isNodata(v) {
			n++
		}
	}
	return n
}

// sample shows visit the source's values in an area, until it has had enough cells and has counted a
// fair share of heights among them. Where it can, it takes blocks from all over the area.
func (h *heights) sample(ctx context.Context, area image.Rectangle, enough int, visit func(run []float32) (found int, err error)) (hasData bool, err error) {
	wanted := enough / 64 // heights: a cable route fills few of its file's blocks
	size := cmp.Or(h.Header().Block, area.Max)
	first := image.Pt(area.Min.X/size.X, area.Min.Y/size.Y)
	across, down := (area.Max.X-1)/size.X+1-first.X, (area.Max.Y-1)/size.Y+1-first.Y
	const stride = 1_000_000_007 // a prime above any count of blocks, so each is taken once
	for i, n := 0, 0; n < across*down && err == nil; i, n = (i+stride)%(across*down), n+1 {
		corner := image.Pt((first.X+i%across)*size.X, (first.Y+i/across)*size.Y)
		err = h.Source.Scan(ctx, image.Rectangle{corner, corner.Add(size)}.Intersect(area), func(_, _ int, run []float32) error {
			found, err := visit(run)
			if hasData, enough, wanted = hasData || found > 0, enough-len(run), wanted-found; err == nil && max(enough, wanted) <= 0 {
				return errEnough
			}
			return err
		})
	}
	if errors.Is(err, errEnough) {
		err = nil
	}
	return hasData, err
}

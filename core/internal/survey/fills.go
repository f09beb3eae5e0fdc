package survey

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/fill"
	"github.com/clast-rocks/clast/internal/simd"
)

// A fill is one of the usual values for nodata, which a file may have without declaring it.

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

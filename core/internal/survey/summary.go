package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/fill"
	"github.com/clast-rocks/clast/internal/input"
)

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

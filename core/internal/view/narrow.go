package view

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

// narrowDown halves a window until it should have no more than so many rocks. Each time it keeps the half in
// which the scene's laws promise the most rock, and the middle one if there is little to choose.
func narrowDown(ctx context.Context, p *plan.Plan, ground core.Box, rocks float64) (core.Box, error) {
	const smallest = 0.001 // metres; a list may put any number of rocks at one point
	for ctx.Err() == nil && expectedRocks(p.Scene(), ground) > rocks && max(ground.Width(), ground.Height()) > smallest {
		most := -1.0
		for _, half := range halves(ground) {
			area, err := expectedArea(p, half)
			if err != nil {
				return ground, err
			}
			if area > 1.05*most {
				most, ground = area, half
			}
		}
	}
	return ground, ctx.Err()
}

// halves gives the middle half of a box's longer side, and then those at its ends.
func halves(b core.Box) [3]core.Box {
	middle, first, last := b, b, b
	if x, y := b.Centre(); b.Width() > b.Height() {
		middle.XMin, middle.XMax, first.XMax, last.XMin = (b.XMin+x)/2, (x+b.XMax)/2, x, x
	} else {
		middle.YMin, middle.YMax, first.YMax, last.YMin = (b.YMin+y)/2, (y+b.YMax)/2, y, y
	}
	return [3]core.Box{middle, first, last}
}

func expectedRocks(s *scene.Scene, ground core.Box) (rocks float64) {
	for i := range s.Groups {
		rocks += place.Expect(&s.Groups[i], ground).Rocks
	}
	return rocks
}

// expectedArea is in proportion to the area of the rocks on some ground. The laws know nothing of
// exclusions and nodata, so those are tried at a few points.
func expectedArea(p *plan.Plan, ground core.Box) (area float64, err error) {
	const side, stride = 8, 16
	grid, heights := gridOver(ground, side, side), simd.Resize([]float32(nil), side*stride)
	if err := p.Bed().NewSampler().Fill(heights, stride, grid, grid.Cells()); err != nil {
		return 0, err
	}
	for i := range p.Scene().Groups {
		g, usable := &p.Scene().Groups[i], 0.01 // the points may all miss
		for k := range side * side {
			col, row := k%side, k/side
			if x, y := grid.World(float64(col)+0.5, float64(row)+0.5); !math.IsNaN(float64(heights[row*stride+col])) && !excludes(g, x, y) {
				usable++
			}
		}
		area += float64(usable * place.Expect(g, ground).Square)
	}
	return area, nil
}

package view

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

// sampleRocks is about the most that a subject is chosen among.
const sampleRocks = 20_000

// rock is where one was drawn. Solid rocks may have moved since, but not far, and it is slow to ask.
type rock struct {
	x, y, length float64
	group        int
}

// sample is the rocks of a busy part of a window. Each stands for so many.
type sample struct {
	rocks []rock
	each  int
}

// takeSample gives the rocks whose centres lie on some ground, or an even share of them.
func takeSample(ctx context.Context, p *plan.Plan, ground core.Box) (sample, error) {
	s, seen, placer := sample{each: 1}, 0, p.Groups().NewPlacer()
	for group := range p.Scene().Groups {
		for batch := range placer.Rocks(group, ground) {
			if ctx.Err() != nil {
				return s, ctx.Err()
			}
			for i, x := range batch.X {
				y, length := batch.Y[i], float64(batch.Length[i])
				if !ground.Grow(float64(length/2)).Contains(x, y) || excludes(&p.Scene().Groups[group], x, y) {
					continue
				}
				if seen%s.each == 0 {
					s.add(rock{x, y, length, group})
				}
				seen++
			}
		}
	}
	return s, nil
}

// add drops every other rock when there are too many, as there are in one huge cluster.
func (s *sample) add(r rock) {
	if s.rocks = append(s.rocks, r); len(s.rocks) == 2*sampleRocks {
		for i := range sampleRocks {
			s.rocks[i] = s.rocks[2*i]
		}
		s.rocks, s.each = s.rocks[:sampleRocks], 2*s.each
	}
}

func excludes(g *scene.Group, x, y float64) bool {
	return slices.ContainsFunc(g.Exclude, func(b core.Box) bool { return b.Contains(x, y) })
}

// narrowDown halves a window until it has few enough rocks to sample. Each time it keeps the half in
// which the scene's laws promise the most rock, and the middle one if there is little to choose.
func narrowDown(ctx context.Context, p *plan.Plan, ground core.Box) (core.Box, error) {
	for rocks := expectedRocks(p.Scene(), ground); rocks > sampleRocks && max(ground.Width(), ground.Height()) > p.Scene().Cell; {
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
		if rocks = expectedRocks(p.Scene(), ground); ctx.Err() != nil {
			break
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

package view

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/site"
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
	// spots are places to look: some of the rocks, spread through the sample, that lie on the window's bed.
	spots []rock
}

// sampleBusyPart looks further afield for as long as it finds no spot, as between rare clusters.
func sampleBusyPart(ctx context.Context, p *plan.Plan, window core.Box) (sample, error) {
	for rocks := float64(sampleRocks); ; rocks *= 4 {
		busy, err := narrowDown(ctx, p, window, rocks)
		if err != nil {
			return sample{}, err
		}
		s, err := takeSample(ctx, p, busy)
		if err == nil {
			err = s.findSpots(p, window)
		}
		if err != nil || len(s.spots) > 0 || busy == window {
			return s, err
		}
	}
}

func (s *sample) findSpots(p *plan.Plan, window core.Box) error {
	const most = 200
	sampler, height, centre := p.Bed().NewSampler(), simd.Resize([]float32(nil), 1), simd.Resize([]float32(nil), 1)
	step := len(s.rocks)/most + 1
	for first := 0; first < step && len(s.spots) == 0; first++ {
		for i := first; i < len(s.rocks); i += step {
			r := s.rocks[i]
			level, err := sampler.Around(height, r.x, r.y, centre, centre)
			if err != nil {
				return err
			}
			if window.Contains(r.x, r.y) && !math.IsNaN(level+float64(height[0])) {
				s.spots = append(s.spots, r)
			}
		}
	}
	return nil
}

// takeSample gives the rocks that reach into some ground, or an even share of them.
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
	return slices.ContainsFunc(g.Exclude, func(b core.Box) bool { return b.Contains(x, y) }) ||
		g.Site != nil && (*site.Site)(g.Site).Excludes(x, y, 0, func(float64, float64) float64 { return 0 })
}

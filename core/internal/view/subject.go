package view

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

const (
	rocksAcross = 32     // the picture's width, in typical lengths
	mostRocks   = 12_000 // in the square of that width
	// The camera goes nearer to a sparse field, in a few steps, until rocks cover this much of the subject.
	goodCover = 0.12
	// slenderest is the most that the picture's width may be, over the shorter side of the window.
	slenderest = 6
)

// subject is what the picture is of.
type subject struct {
	ground core.Box
	// whole says that all the ground is to be in sight. Otherwise the camera looks at its centre, where
	// the picture has this width.
	whole bool
	width float64
	// source is where the rocks come from, if most of them lie in a band.
	source scene.Edge
}

func findSubject(ctx context.Context, p *plan.Plan, window core.Box) (subject, error) {
	busy, err := narrowDown(ctx, p, window)
	if err != nil {
		return subject{}, err
	}
	s, err := takeSample(ctx, p, busy)
	if err != nil {
		return subject{}, err
	}
	spots, err := s.spots(p, window)
	if err != nil {
		return subject{}, err
	}
	short, long := min(window.Width(), window.Height()), max(window.Width(), window.Height())
	x, y := window.Centre()
	width := slenderest * short
	if len(spots) > 0 {
		length := s.typicalLength()
		if width = min(rocksAcross*length, max(width, 4*length)); long > 1.2*width {
			x, y, width = s.closeIn(spots, window, width)
		}
	}
	if long > 1.2*width {
		ground := core.Around(x, y, float64(width/2))
		return subject{ground: ground, width: width, source: s.source(p.Scene(), ground)}, nil
	}
	ground := window
	for _, r := range s.rocks {
		ground = ground.Union(core.Around(r.x, r.y, float64(r.length/2)))
	}
	return subject{ground: ground, whole: true, source: s.source(p.Scene(), ground)}, nil
}

// spots are some of the rocks, spread through the sample, that lie in the window and on a bed.
func (s *sample) spots(p *plan.Plan, window core.Box) (spots []rock, err error) {
	const most = 200
	sampler, height, centre := p.Bed().NewSampler(), simd.Resize([]float32(nil), 1), simd.Resize([]float32(nil), 1)
	for i := 0; i < len(s.rocks); i += len(s.rocks)/most + 1 {
		level, err := sampler.Around(height, s.rocks[i].x, s.rocks[i].y, centre, centre)
		if err != nil {
			return nil, err
		}
		if window.Contains(s.rocks[i].x, s.rocks[i].y) && !math.IsNaN(level+float64(height[0])) {
			spots = append(spots, s.rocks[i])
		}
	}
	return spots, nil
}

// typicalLength is a geometric mean, in which a rock counts for as much as its length.
func (s *sample) typicalLength() float64 {
	var sum, total float64
	for _, r := range s.rocks {
		sum, total = sum+float64(r.length*exact.Log(r.length)), total+r.length
	}
	return exact.Exp(sum / total)
}

// closeIn finds where to look, and narrows the picture while its rocks are too sparse or too many.
func (s *sample) closeIn(spots []rock, window core.Box, width float64) (x, y, narrowed float64) {
	const sparseSteps = 3
	for step := 0; ; step++ {
		var best crowd
		for _, spot := range spots {
			c := s.crowdAt(spot.x, spot.y, width)
			if c = s.crowdAt(within(c.x, window.XMin, window.XMax, width), within(c.y, window.YMin, window.YMax, width), width); c.lengths > best.lengths {
				best = c
			}
		}
		sparse := best.cover < goodCover && step < sparseSteps && width > 6*best.longest
		if best.lengths > 0 && !sparse && (best.rocks <= mostRocks || width < 2*best.longest) {
			return best.atX, best.atY, width
		}
		width *= 0.75
	}
}

// within moves the picture's middle in from the ends of a side of the window, so that rocks fill it.
func within(middle, lo, hi, width float64) float64 {
	inset := min(0.35*width, (hi-lo)/2)
	return min(max(middle, lo+inset), hi-inset)
}

// crowd describes the rocks round a point. A rock counts for less the further it is from there.
type crowd struct {
	atX, atY       float64
	x, y           float64 // their centre
	lengths, cover float64
	longest        float64
	rocks          float64 // in a square as wide as the picture, at their density
}

func (s *sample) crowdAt(x, y, width float64) crowd {
	c, radius2 := crowd{atX: x, atY: y}, float64(0.2*width*width)
	for _, r := range s.rocks {
		dx, dy := r.x-x, r.y-y
		if distance2 := float64(dx*dx) + float64(dy*dy); distance2 < radius2 {
			weight := 1 - distance2/radius2
			length := float64(weight * r.length)
			c.x, c.y, c.lengths = c.x+float64(length*dx), c.y+float64(length*dy), c.lengths+length
			c.rocks, c.cover, c.longest = c.rocks+weight, c.cover+float64(length*r.length), max(c.longest, r.length)
		}
	}
	perArea := float64(s.each) / (math.Pi / 2 * radius2)
	c.x, c.y, c.rocks, c.cover = x+c.x/c.lengths, y+c.y/c.lengths, c.rocks*perArea*width*width, c.cover*perArea
	return c
}

// source is the edge of the band, if any, that has the most rock on some ground.
func (s *sample) source(sc *scene.Scene, ground core.Box) (most scene.Edge) {
	var lengths [scene.YMax + 1]float64
	for _, r := range s.rocks {
		if edge := sc.Groups[r.group].Band.Edge; ground.Contains(r.x, r.y) {
			if lengths[edge] += r.length; lengths[edge] > lengths[most] {
				most = edge
			}
		}
	}
	return most
}

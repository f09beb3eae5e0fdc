package view

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

const (
	rocksAcross = 32   // the picture's width, in typical lengths
	mostRocks   = 5000 // in the square of that width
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
	s, err := sampleBusyPart(ctx, p, window)
	if err != nil {
		return subject{}, err
	}
	short, long := min(window.Width(), window.Height()), max(window.Width(), window.Height())
	x, y := window.Centre()
	width := slenderest * short
	if len(s.spots) > 0 {
		length := s.typicalLength()
		if width = min(rocksAcross*length, max(width, 4*length)); long > 1.2*width || len(s.rocks) > 2*mostRocks {
			x, y, width = s.closeIn(window, s.source(p.Scene(), window), min(width, 2*long))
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

// typicalLength is a geometric mean, in which a rock counts for as much as its length.
func (s *sample) typicalLength() float64 {
	var sum, total float64
	for _, r := range s.rocks {
		sum, total = sum+float64(r.length*exact.Log(r.length)), total+r.length
	}
	return exact.Exp(sum / total)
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

package view

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// crowd describes the rocks round a point. A rock counts for less the further it is from there.
type crowd struct {
	x, y             float64
	centreX, centreY float64
	lengths, longest float64
	cover            float64 // the sum of their lengths squared, over the area
	rocks            float64 // in a square as wide as the picture, at their density
}

// closeIn finds where to look, and narrows the picture while its rocks are too sparse or too many.
func (s *sample) closeIn(window core.Box, source scene.Edge, width float64) (x, y, narrowed float64) {
	const goodCover, sparseSteps = 0.12, 5
	for step := 0; ; step++ {
		c := s.busiest(pastSource(window, source, float64(0.45*width)), width)
		sparse := c.cover < goodCover && step < sparseSteps && width > 5*c.longest
		if !sparse && (c.rocks <= mostRocks || width < 3*c.longest) {
			return c.x, c.y, width
		}
		width *= 0.75
	}
}

// pastSource moves out the edge that a band starts from, which does well as the picture's skyline.
func pastSource(b core.Box, source scene.Edge, by float64) core.Box {
	switch source {
	case scene.XMin:
		b.XMin -= by
	case scene.XMax:
		b.XMax += by
	case scene.YMin:
		b.YMin -= by
	case scene.YMax:
		b.YMax += by
	case scene.NoEdge:
	}
	return b
}

// busiest is the crowd with the greatest sum of lengths. One whose picture would run over the edge of
// the window counts for less.
func (s *sample) busiest(window core.Box, width float64) (best crowd) {
	reach, most := float64(0.7*width), -1.0
	try := func(x, y float64) {
		c, shown := s.crowdAt(x, y, width), core.Around(x, y, reach).Intersect(window).Area()
		if score := c.lengths * shown * shown; score > most {
			best, most = c, score
		}
	}
	inward := func(at, lo, hi float64) float64 {
		inset := min(reach, float64((hi-lo)/2))
		return (at + min(max(at, lo+inset), hi-inset)) / 2
	}
	for _, spot := range s.spots {
		c := s.crowdAt(spot.x, spot.y, width)
		try(c.centreX, c.centreY)
		if x, y := inward(c.centreX, window.XMin, window.XMax), inward(c.centreY, window.YMin, window.YMax); x != c.centreX || y != c.centreY {
			try(x, y)
		}
	}
	return best
}

func (s *sample) crowdAt(x, y, width float64) crowd {
	c, radius2 := crowd{x: x, y: y}, float64(0.2*width*width)
	var east, north float64
	for _, r := range s.rocks {
		dx, dy := r.x-x, r.y-y
		if distance2 := float64(dx*dx) + float64(dy*dy); distance2 < radius2 {
			weight := 1 - distance2/radius2
			length := float64(weight * r.length)
			east, north, c.lengths = east+float64(length*dx), north+float64(length*dy), c.lengths+length
			c.rocks, c.cover, c.longest = c.rocks+weight, c.cover+float64(length*r.length), max(c.longest, r.length)
		}
	}
	perArea := float64(s.each) / (math.Pi / 2 * radius2)
	c.centreX, c.centreY, c.rocks, c.cover = x+east/c.lengths, y+north/c.lengths, c.rocks*perArea*width*width, c.cover*perArea
	return c
}

package place

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/random"
)

// drawTilts fills in the tilts of a batch that has its headings.
func (p *Placer) drawTilts() {
	r, g := p.rocks, p.group
	clear(r.TiltAlong)
	clear(r.TiltAcross)
	if r.Piled || r.Model.Upright || !g.Tilts() {
		return
	}
	for i, seed := range r.BodySeed {
		var along, across float64
		switch {
		case g.Listed != nil && !math.IsNaN(float64(p.listed[i].TiltAlong)):
			along, across = float64(p.listed[i].TiltAlong), float64(p.listed[i].TiltAcross)
		case g.Listed != nil && (p.listed[i].ExposedHeight > 0 || p.listed[i].Sink >= 0): // a tilt would change what was measured
		default:
			along, across = g.randomTilt(seed, float64(r.Heading[i]))
		}
		r.TiltAlong[i], r.TiltAcross[i] = roundAngle(along), roundAngle(across)
	}
}

// randomTilt is the group's mean dip, and a normal angle in any direction.
func (g *population) randomTilt(seed uint32, heading float64) (along, across float64) {
	draws := random.Seed(uint64(seed)).Stream()
	left, ahead := exact.SincosDeg(heading - g.Heading.Mean)
	sin, cos := exact.SincosDeg(draws.Range(0, 360))
	angle := draws.Normal() * g.Tilt
	along, across = float64(g.Imbrication*ahead)+float64(angle*cos), float64(g.Imbrication*left)+float64(angle*sin)
	const steepest = 79.9 // which a rock list may still have
	keep := min(steepest/math.Sqrt(float64(along*along)+float64(across*across)), 1)
	return along * keep, across * keep
}

func roundAngle(degrees float64) float32 {
	return float32(math.RoundToEven(degrees*precision.HeadingSteps) / precision.HeadingSteps)
}

package place

import (
	"math"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/random"
)

// tiltListed gives a batch the tilts that its list has, and no others.
func (p *Placer) tiltListed() {
	r := p.rocks
	clear(r.TiltAlong)
	clear(r.TiltAcross)
	if !p.mayTilt() {
		return
	}
	for i, rock := range p.listed {
		if hasTilt(rock) {
			r.TiltAlong[i], r.TiltAcross[i] = roundAngle(float64(rock.TiltAlong)), roundAngle(float64(rock.TiltAcross))
		}
	}
}

// drawTilts fills in the other tilts, once the batch has its headings. A rock whose depth in the bed was measured lies as it was listed.
func (p *Placer) drawTilts() {
	if !p.mayTilt() {
		return
	}
	r, g := p.rocks, p.group
	for i, seed := range r.BodySeed {
		if g.Listed == nil || !hasTilt(p.listed[i]) && !isMeasured(p.listed[i]) {
			along, across := g.randomTilt(seed, float64(r.Heading[i]))
			r.TiltAlong[i], r.TiltAcross[i] = roundAngle(along), roundAngle(across)
		}
	}
}

func (p *Placer) mayTilt() bool { return !p.rocks.Piled && !p.rocks.Model.Upright && p.group.Tilts() }

func hasTilt(rock *scene.Listed) bool { return !math.IsNaN(float64(rock.TiltAlong)) }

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

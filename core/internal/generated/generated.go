// Package generated is the bed that a scene describes: a plane or a survey, with relief on it, and bottoms
// that each have their own sediment, ripples and roughness.
package generated

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Plane passes through the height Z at (X, Y), and rises by SlopeX and SlopeY per metre.
type Plane struct{ X, Y, Z, SlopeX, SlopeY float64 }

// At is the plane's height at a point.
func (p *Plane) At(x, y float64) float64 { return p.Z + p.slope().at(x-p.X, y-p.Y) }

func (p *Plane) slope() slope { return slope{p.SlopeX, p.SlopeY} }

// Bed is safe for concurrent use.
type Bed struct {
	plane Plane
	base  bed.Bed // if not nil, it takes the plane's place

	relief        simd.Relief
	reliefLattice Lattice
	reliefSpacing float64 // between the knots of its sketch
	// bottoms are the main one and then the scene's patches, each of which lies over those before it.
	bottoms []bottom
}

// New makes a scene's bed. If base is not nil, it is the scene's bed file, or else ground that stands in
// for all that bottom.bed describes.
func New(s *scene.Scene, base bed.Bed) *Bed {
	spec, g := s.Bed, &Bed{base: base}
	if base != nil && spec.File == "" {
		spec = scene.Bed{}
	}
	sinSlope, cosSlope := exact.SincosDeg(spec.Slope)
	east, north := exact.SincosDeg(spec.SlopeHeading)
	g.plane = Plane{Z: spec.Z, SlopeX: -east * sinSlope / cosSlope, SlopeY: -north * sinSlope / cosSlope}
	g.plane.X, g.plane.Y = s.Extent.Centre()
	if spec.Relief > 0 {
		// The first octave's lattice is √5 times finer than this one.
		cell := math.Sqrt(5) * spec.ReliefScale
		g.relief, g.reliefLattice = simd.Relief{Deviation: float32(spec.Relief), Seed: uint32(random.Seed(s.Seed))}, NewLattice(cell, cell, 0)
		g.reliefSpacing = reliefSpacing(spec.Relief, spec.ReliefScale)
	}
	g.bottoms = newBottoms(s, spec.Ripples)
	return g
}

// Plane is the bed itself if that is all it is, and nil otherwise.
func (g *Bed) Plane() *Plane {
	if g.base != nil || g.relief.Deviation > 0 || g.hasDetail() {
		return nil
	}
	return &g.plane
}

// Bounds gives heights that the bed lies between, all over a box. They are not known on a base.
func (g *Bed) Bounds(box core.Box) (low, high float64, known bool) {
	// The most that each kernel can give, for a deviation or an amplitude of 1.
	const perRelief, perRipple, perRoughness = 8.5, 1.3, 3.8
	detail := 0.0
	for i := range g.bottoms {
		detail = max(detail, float64(perRipple*float64(g.bottoms[i].ripples.Amplitude))+float64(perRoughness*float64(g.bottoms[i].roughness)))
	}
	rise := float64(math.Abs(g.plane.SlopeX)*box.Width()) + float64(math.Abs(g.plane.SlopeY)*box.Height())
	middle, most := g.plane.At(box.Centre()), float64(rise/2)+float64(perRelief*float64(g.relief.Deviation))+detail
	return middle - most, middle + most, g.base == nil
}

// HasPatches reports whether there is more than the main bottom.
func (g *Bed) HasPatches() bool { return len(g.bottoms) > 1 }

// hasDetail reports whether any bottom changes the heights.
func (g *Bed) hasDetail() bool {
	for i := range g.bottoms {
		if g.bottoms[i].hasDetail() {
			return true
		}
	}
	return false
}

// wanders reports whether any bottom has ripples that bend.
func (g *Bed) wanders() bool {
	return slices.ContainsFunc(g.bottoms, func(b bottom) bool { return b.wanders() })
}

// NewSampler implements [bed.Bed].
func (g *Bed) NewSampler() bed.Sampler {
	if g.base != nil && g.relief.Deviation == 0 && !g.hasDetail() {
		return g.base.NewSampler()
	}
	return g.Sampler()
}

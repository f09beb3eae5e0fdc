package generated

import (
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// How far apart the knots of a sketch may be: as a share of a patch's scale, of the ripples' wandering, and of the roughness's scale.
const (
	sharpestEdge = 0.02
	slowestBend  = 0.052
	finestLump   = 0.08
)

// reliefSpacing keeps the mean error of the relief under 0.03 mm. That error grows with the spacing to the power of 3.4.
func reliefSpacing(deviation, scale float64) float64 {
	return scale * min(0.0102*exact.Pow(0.2/deviation, 1/3.4), 0.02)
}

// edgeSpacing blurs no edge of a patch by more than its own width, or than two cells if the patch is many wide.
func edgeSpacing(scale, cell float64) float64 {
	return max(sharpestEdge*scale, min(scale/10, 1.5*cell))
}

// beginSketches chooses what to interpolate over some cells, of what the layers need.
func (s *Sampler) beginSketches(l *Layers, g raster.Grid, cells image.Rectangle, covered, detailed bool) {
	cell := max(exact.Hypot(g.ColX, g.ColY), exact.Hypot(g.RowX, g.RowY))
	// Interpolating costs the last digits, so a raster does it only where wandering ripples already do.
	if l.Height != nil && (l.Quick || s.bed.wanders()) {
		s.reliefSketch.begin(g, cells, &s.bed.reliefLattice, s.bed.reliefSpacing/cell, longestStep)
	}
	for i := range s.bottoms {
		b, t := &s.bed.bottoms[i], &s.bottoms[i]
		if covered && l.Quick {
			t.coverSketch.begin(g, cells, &b.outlineLattice, edgeSpacing(b.scale, cell)/cell+1, longestStep)
		}
		if detailed && l.Quick && b.roughness > 0 { // its slope along a row is what a sonar shows, so each column has a knot
			t.lumps.begin(g, cells, &b.roughnessLattice, finestLump*b.roughnessScale/cell+1, 1)
		}
		if apart := slowestBend * b.wandering / cell; detailed && b.wanders() {
			if l.Quick {
				apart *= 2
			}
			t.envelope.begin(g, cells, &b.rippleLattice, apart, longestStep)
			t.plane.Resize(len(t.phases))
			simd.PlaneWave(&t.plane, t.phases)
		}
	}
}

// moveSketches takes those that have begun to the next row of a grid.
func (s *Sampler) moveSketches(g raster.Grid, row int) {
	if k := &s.reliefSketch; k.step > 0 {
		k.moveTo(g, row, func(x, y float64) bool {
			u, v := s.bed.reliefLattice.At(x, y)
			clear(k.knots.Re)
			simd.AddRelief(k.knots.Re, k.knots.Re, &k.at, &s.bed.relief, 0, u, v)
			return false
		})
	}
	for i := range s.bottoms {
		b, t := &s.bed.bottoms[i], &s.bottoms[i]
		if k := &t.coverSketch; k.step > 0 {
			k.moveTo(g, row, func(x, y float64) bool {
				u, v := b.outlineLattice.At(x, y)
				simd.CoverPatch(k.knots.Re, k.ones(), &k.at, &b.outline, u, v)
				return false
			})
		}
		if k := &t.envelope; k.step > 0 {
			k.moveTo(g, row, func(x, y float64) bool {
				u, v := b.rippleLattice.At(x, y)
				simd.RippleEnvelope(&k.knots, &k.at, &b.ripples, u, v)
				return true
			})
		}
		if k := &t.lumps; k.step > 0 {
			k.moveTo(g, row, func(x, y float64) bool {
				u, v := b.roughnessLattice.At(x, y)
				clear(k.knots.Re)
				simd.AddRoughness(k.knots.Re, k.ones(), &k.at, b.roughness, b.roughnessSeed, u, v)
				return false
			})
		}
	}
}

// endSketches has every point found by itself.
func (s *Sampler) endSketches() {
	s.reliefSketch.step = 0
	for i := range s.bottoms {
		t := &s.bottoms[i]
		t.coverSketch.step, t.envelope.step, t.lumps.step = 0, 0, 0
	}
}

// ones fills the knots' imaginary parts with 1, for a kernel that takes a share of each.
func (k *sketch) ones() []float32 { return vek32.Repeat_Into(k.knots.Im, 1, len(k.knots.Im)) }

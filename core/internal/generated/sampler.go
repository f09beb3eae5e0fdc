package generated

import (
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// Sampler is a [bed.Sampler] that also says what the bed is made of.
type Sampler struct {
	bed *Bed
	// Base reads the ground that the bed was made on, and is nil for a plane.
	Base bed.Sampler

	points  points
	rise    []float32 // of the plane
	relief  simd.Coordinates
	bottoms []bottomTerms
	z       []float32

	reliefSketch sketch
}

// bottomTerms are the parts of a bottom that depend on the offsets alone, and its cover of the row at hand.
type bottomTerms struct {
	outline, ripples, roughness simd.Coordinates
	phases, cover               []float32

	coverSketch, envelope, lumps sketch
	plane                        simd.Signal // the ripples' plane wave at the offsets
}

// Sampler returns a reader for one goroutine.
func (g *Bed) Sampler() *Sampler {
	s := &Sampler{bed: g, bottoms: make([]bottomTerms, len(g.bottoms))}
	if g.base != nil {
		s.Base = g.base.NewSampler()
	}
	return s
}

// Layers are what FillLayers may give, each in rows that start Stride apart. One that is nil is not computed.
type Layers struct {
	Stride int
	Height []float32
	// Smooth leaves the ripples and the roughness out of Height.
	Smooth bool
	// Quick interpolates all that is smooth, and from fewer knots, as suits a picture.
	Quick bool
	// Backscatter is μ in Lambert's law.
	Backscatter []float32
	// Bottom is the one that covers most of each point: 0 for the main bottom, and n for the nth patch.
	Bottom []uint32
}

// Fill implements [bed.Sampler].
func (s *Sampler) Fill(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error {
	return s.FillLayers(&Layers{Stride: stride, Height: dst}, g, cells)
}

// FillLayers is Fill for any of the layers.
func (s *Sampler) FillLayers(l *Layers, g raster.Grid, cells image.Rectangle) error {
	if s.Base != nil && l.Height != nil {
		if err := s.Base.Fill(l.Height, l.Stride, g, cells); err != nil {
			return err
		}
	}
	n := cells.Dx()
	s.points.setColumns(g, cells.Min.X, 1, n)
	detailed := l.Height != nil && !l.Smooth && s.bed.hasDetail()
	covered := detailed || l.Backscatter != nil || l.Bottom != nil
	s.prepare(covered)
	s.beginSketches(l, g, cells, covered, detailed)
	defer s.endSketches()
	for i := range cells.Dy() {
		x, y := g.World(0, float64(cells.Min.Y+i)+0.5)
		if s.moveSketches(g, cells.Min.Y+i); covered {
			s.findCover(x, y)
		}
		if l.Height != nil {
			s.heights(l.Height[i*l.Stride:][:n], x, y, float32(s.bed.plane.At(x, y)), detailed)
		}
		if l.Backscatter != nil {
			s.backscatter(l.Backscatter[i*l.Stride:][:n])
		}
		if l.Bottom != nil {
			s.mainBottoms(l.Bottom[i*l.Stride:][:n])
		}
	}
	return nil
}

// Around implements [bed.Sampler].
func (s *Sampler) Around(dst []float32, x, y float64, dx, dy []float32) (level float64, err error) {
	dst, level = dst[:len(dx)], s.bed.plane.At(x, y)
	s.points.n, s.points.dx, s.points.dy = len(dx), dx, dy
	if s.bed.Plane() != nil {
		simd.PlaneHeights(dst, dx, dy, &simd.Linear{PerX: float32(s.bed.plane.SlopeX), PerY: float32(s.bed.plane.SlopeY)})
		return level, nil
	}
	if s.Base != nil {
		level, err = s.Base.Around(dst, x, y, dx, dy)
	}
	detailed := s.bed.hasDetail()
	if s.prepare(detailed); detailed {
		s.findCover(x, y)
	}
	s.heights(dst, x, y, 0, detailed)
	return level, err
}

// BackscatterAround gives μ in Lambert's law at offsets from (x, y).
func (s *Sampler) BackscatterAround(dst []float32, x, y float64, dx, dy []float32) {
	s.points.n, s.points.dx, s.points.dy = len(dx), dx, dy
	s.prepare(true)
	s.findCover(x, y)
	s.backscatter(dst)
}

// prepare finds all that depends on the offsets alone.
func (s *Sampler) prepare(bottoms bool) {
	p := &s.points
	s.rise, s.z = p.values(s.rise, s.bed.plane.slope(), false), simd.Resize(s.z, p.n)
	if s.bed.relief.Deviation > 0 {
		p.coordinates(&s.relief, &s.bed.reliefLattice)
	}
	for i := 0; bottoms && i < len(s.bottoms); i++ {
		b, t := &s.bed.bottoms[i], &s.bottoms[i]
		if t.cover = simd.Resize(t.cover, p.n); i > 0 {
			p.coordinates(&t.outline, &b.outlineLattice)
		}
		if b.ripples.Amplitude > 0 {
			t.phases = p.values(t.phases, b.turns, true)
			p.coordinates(&t.ripples, &b.rippleLattice)
		}
		if b.roughness > 0 {
			p.coordinates(&t.roughness, &b.roughnessLattice)
		}
	}
}

// findCover shares each point out among the bottoms, for the offsets from (x, y).
func (s *Sampler) findCover(x, y float64) {
	bare := vek32.Repeat_Into(s.bottoms[0].cover, 1, s.points.n)
	for i := len(s.bottoms) - 1; i > 0; i-- {
		if b, t := &s.bed.bottoms[i], &s.bottoms[i]; t.coverSketch.step > 0 {
			simd.CoverBetween(t.cover, bare, &t.coverSketch.re)
		} else {
			u, v := b.outlineLattice.At(x, y)
			simd.CoverPatch(t.cover, bare, &t.outline, &b.outline, u, v)
		}
	}
}

// heights gives the bed plus a height, at the offsets from (x, y). If there is a base, dst holds it.
func (s *Sampler) heights(dst []float32, x, y float64, height float32, detailed bool) {
	z := s.rise
	if s.Base != nil {
		z = dst
	} else if detailed {
		z = s.z
		copy(z, s.rise)
	}
	for i := 0; detailed && i < len(s.bottoms); i++ {
		b, t := &s.bed.bottoms[i], &s.bottoms[i]
		if phase := fraction(b.turns.at(x, y)); b.ripples.Amplitude > 0 && b.ripples.Irregularity == 0 {
			simd.AddStraightRipples(z, t.cover, t.phases, b.ripples.Amplitude, phase)
		} else if e := &t.envelope; e.step > 0 {
			simd.AddRipplesBetween(z, t.cover, &t.plane, &e.re, &e.im, &b.ripples, phase)
		} else if b.ripples.Amplitude > 0 {
			u, v := b.rippleLattice.At(x, y)
			simd.AddRipples(z, t.cover, t.phases, &t.ripples, &b.ripples, phase, u, v)
		}
		if t.lumps.step > 0 {
			simd.AddBetween(z, t.cover, &t.lumps.re)
		} else if b.roughness > 0 {
			u, v := b.roughnessLattice.At(x, y)
			simd.AddRoughness(z, t.cover, &t.roughness, b.roughness, b.roughnessSeed, u, v)
		}
	}
	switch {
	case s.bed.relief.Deviation == 0:
		if s.Base == nil {
			vek32.AddNumber_Into(dst, z, height)
		} else {
			vek32.AddNumber_Inplace(dst, height)
		}
	case s.reliefSketch.step > 0:
		simd.AddReliefBetween(dst, z, &s.reliefSketch.re, height)
	default:
		u, v := s.bed.reliefLattice.At(x, y)
		simd.AddRelief(dst, z, &s.relief, &s.bed.relief, height, u, v)
	}
	if s.Base != nil {
		simd.Blank(dst, dst) // processors differ in the NaN that a sum gives
	}
}

func (s *Sampler) backscatter(dst []float32) {
	clear(dst)
	for i := range s.bottoms {
		simd.AddScaled(dst, s.bottoms[i].cover, s.bed.bottoms[i].backscatter)
	}
}

func (s *Sampler) mainBottoms(dst []uint32) {
	clear(dst)
	most := s.bottoms[0].cover
	for i := 1; i < len(s.bottoms); i++ {
		for k, cover := range s.bottoms[i].cover {
			if cover > most[k] {
				dst[k], most[k] = uint32(i), cover
			}
		}
	}
}

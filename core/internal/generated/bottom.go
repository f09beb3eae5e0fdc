package generated

import (
	"math"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// RockBackscatterDB is 10·log μ of a rock before its ts_offset_db, on the scale of the sediments'. It makes a
// small contact stand as far above sand as real ones do.
const RockBackscatterDB = -11.5

// bottom is one kind of seabed.
type bottom struct {
	backscatter float32 // μ in Lambert's law

	outline   simd.PatchOutline // unused by the main bottom, which has what the patches leave
	scale     float64
	ripples   simd.Ripples
	wandering float64 // about how far the ripples run before their phase has drifted
	turns     slope   // of the ripples' phase

	roughness      float32
	roughnessScale float64
	roughnessSeed  uint32

	outlineLattice, rippleLattice, roughnessLattice Lattice
}

func (b *bottom) hasDetail() bool { return b.ripples.Amplitude > 0 || b.roughness > 0 }

func (b *bottom) wanders() bool { return b.ripples.Amplitude > 0 && b.ripples.Irregularity > 0 }

func newBottoms(s *scene.Scene, ripples scene.Ripples) []bottom {
	key := random.Seed(s.Seed).With(math.MaxUint64 - 2)
	bottoms := make([]bottom, 1+len(s.Patches))
	bottoms[0] = newBottom(key.With(0), scene.Patch{Sediment: s.Sediment, Ripples: ripples})
	bare := 1.0
	for i := len(s.Patches); i > 0; i-- {
		p, b := s.Patches[i-1], &bottoms[i]
		*b = newBottom(key.With(uint64(i)), p)
		// To show its share, a patch covers more, since the later ones hide some of it.
		b.outline.Threshold = float32(levelExceededBy(p.Share / max(bare, 1e-9)))
		bare -= p.Share
	}
	return bottoms
}

func newBottom(key random.Key, p scene.Patch) bottom {
	rng := key.Stream()
	seed := func() uint32 { return uint32(rng.Key()) }
	b := bottom{
		backscatter: float32(exact.Pow(10, p.Sediment.BackscatterDB()/10)), roughness: float32(p.Roughness), scale: p.Scale,
		outline: simd.PatchOutline{Seed: seed()}, roughnessScale: p.RoughnessScale, roughnessSeed: seed(),
		ripples: simd.Ripples{Amplitude: float32(p.Ripples.Height / 2), Irregularity: float32(p.Ripples.Irregularity), Seed: seed()},
	}
	if heading := rng.Range(0, 360); p.Roughness > 0 {
		b.roughnessLattice = NewLattice(p.RoughnessScale, p.RoughnessScale, heading)
	}
	if p.Scale > 0 {
		// Currents draw patches out. The first octave's lattice is √5 times finer than this one.
		cell, stretch := math.Sqrt(5)*p.Scale, rng.Range(1, 1.5)
		b.outlineLattice = NewLattice(cell*stretch, cell/stretch, rng.Range(0, 360))
	}
	if r := p.Ripples; r.Height > 0 {
		east, north := exact.SincosDeg(r.Heading)
		b.turns = slope{east / r.Wavelength, north / r.Wavelength}
		// The waves' nodes are two octaves finer than the bends, so their rows lie aslant the crests.
		// They are some 5.5 wavelengths apart in natural ripples, and half that in the most irregular, whose crests are short.
		b.wandering = 5 * r.Wavelength / max(2*r.Irregularity, 1)
		b.rippleLattice = NewLattice(5.4*b.wandering, 5.6*b.wandering, r.Heading)
	}
	return b
}

// levelExceededBy is the level that a patch's fractal is above on a share of the ground. It is Tukey's lambda
// distribution, fitted to the fractal, whose tails are a little shorter than normal.
func levelExceededBy(share float64) float64 {
	const lambda, scale, never = 0.2, 0.76, 100
	switch {
	case share <= 0:
		return never
	case share >= 1-1e-9:
		return -never
	}
	return scale * (exact.Pow(1-share, lambda) - exact.Pow(share, lambda)) / lambda
}

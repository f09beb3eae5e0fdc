// Package generated is the bed of a scene that names no bed file.
package generated

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// Plane passes through the height Z at (X, Y), and rises by SlopeX and SlopeY per metre.
type Plane struct{ X, Y, Z, SlopeX, SlopeY float64 }

// At is the plane's height at a point.
func (p *Plane) At(x, y float64) float64 { return p.Z + p.rise(x-p.X, y-p.Y) }

func (p *Plane) rise(dx, dy float64) float64 { return float64(p.SlopeX*dx) + float64(p.SlopeY*dy) }

// Bed is a plane with fractal relief and sinusoidal ripples on it.
type Bed struct {
	plane                 Plane
	turnsEast, turnsNorth float64 // of the ripples' phase, per metre
	latticePerMetre       float64
	ground                simd.Ground
}

// New makes the bed that a scene describes, ignoring its file.
func New(s *scene.Scene) *Bed {
	spec, g := s.Bed, &Bed{}
	sinSlope, cosSlope := exact.SincosDeg(spec.Slope)
	east, north := exact.SincosDeg(spec.SlopeHeading)
	g.plane = Plane{Z: spec.Z, SlopeX: -east * sinSlope / cosSlope, SlopeY: -north * sinSlope / cosSlope}
	g.plane.X, g.plane.Y = s.Extent.Centre()
	if spec.Ripples.Height > 0 {
		east, north = exact.SincosDeg(spec.Ripples.Heading)
		g.turnsEast, g.turnsNorth = east/spec.Ripples.Wavelength, north/spec.Ripples.Wavelength
	}
	if spec.Relief > 0 {
		// The first octave's lattice is √5 times finer than this one.
		g.latticePerMetre = (1 << simd.LatticeBits) / (math.Sqrt(5) * spec.ReliefScale)
	}
	g.ground = simd.Ground{
		Height:        simd.Linear{PerX: float32(g.plane.SlopeX), PerY: float32(g.plane.SlopeY)},
		Phase:         simd.Linear{PerX: float32(g.turnsEast), PerY: float32(g.turnsNorth)},
		WrapsPerMetre: float32(g.latticePerMetre / (1 << 32)),
		Relief:        float32(spec.Relief),
		Ripple:        float32(spec.Ripples.Height / 2),
		Seed:          uint32(random.Seed(s.Seed)),
	}
	return g
}

// Plane is the bed itself if it has neither relief nor ripples, and nil otherwise.
func (g *Bed) Plane() *Plane {
	if g.ground.Relief > 0 || g.ground.Ripple > 0 {
		return nil
	}
	return &g.plane
}

// NewSampler implements [bed.Bed].
func (g *Bed) NewSampler() bed.Sampler { return &sampler{bed: g} }

// periodic gives the terms that wrap round, for a point or an offset.
func (g *Bed) periodic(x, y float64) (phase float32, u, v uint32) {
	turns := float64(g.turnsEast*x) + float64(g.turnsNorth*y)
	return float32(turns - math.Floor(turns)), uint32(int64(x * g.latticePerMetre)), uint32(int64(y * g.latticePerMetre))
}

type sampler struct {
	bed   *Bed
	terms simd.Terms
}

func (s *sampler) resize(n int) *simd.Terms {
	t := &s.terms
	t.Height, t.Phase, t.U, t.V = simd.Resize(t.Height, n), simd.Resize(t.Phase, n), simd.Resize(t.U, n), simd.Resize(t.V, n)
	return t
}

func (s *sampler) Fill(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error {
	t := s.resize(cells.Dx())
	for i := range t.Height {
		col := float64(cells.Min.X+i) + 0.5
		dx, dy := col*g.ColX, col*g.ColY
		t.Height[i] = float32(s.bed.plane.rise(dx, dy))
		t.Phase[i], t.U[i], t.V[i] = s.bed.periodic(dx, dy)
	}
	for i := range cells.Dy() {
		x, y := g.World(0, float64(cells.Min.Y+i)+0.5)
		phase, u, v := s.bed.periodic(x, y)
		simd.GroundRow(dst[i*stride:][:cells.Dx()], t, &s.bed.ground, float32(s.bed.plane.At(x, y)), phase, u, v)
	}
	return nil
}

func (s *sampler) Around(dst []float32, x, y float64, dx, dy []float32) (float64, error) {
	if s.bed.Plane() != nil {
		simd.PlaneHeights(dst, dx, dy, &s.bed.ground.Height)
		return s.bed.plane.At(x, y), nil
	}
	t := s.resize(len(dx))
	simd.OffsetTerms(t, dx, dy, &s.bed.ground)
	phase, u, v := s.bed.periodic(x, y)
	simd.GroundRow(dst, t, &s.bed.ground, 0, phase, u, v)
	return s.bed.plane.At(x, y), nil
}

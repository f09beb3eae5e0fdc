package sonar

import (
	"math"

	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

const (
	textureKey = math.MaxUint64 - 3
	// finestGrain is the cell of a texture's finest noise, in pixels.
	finestGrain = 1.3
	// knotStep is how many pixels apart the broad octaves of a texture are hashed.
	knotStep = 8
)

// texture is the grain of the seabed, as one side sees it. Its lattice is fixed to the ground, so it is the
// same for every pass with the same pixel size.
type texture struct {
	simd.Texture
	lattice generated.Lattice
	columns simd.Coordinates // of each column of a row of power, and of one more
}

func newTexture(seed uint64, p *Pass, g raster.Grid) texture {
	if p.Texture == 0 {
		return texture{}
	}
	rng := random.Seed(seed).With(textureKey).With(0).Stream()
	cell := finestGrain * p.Pixel * exact.Pow(5, simd.TextureOctaves/2.0)
	t := texture{lattice: generated.NewLattice(cell, cell, rng.Range(0, 360))}
	du, dv := t.lattice.At(g.ColX, g.ColY)
	t.Texture = simd.Texture{Strength: float32(p.Texture), Seed: uint32(rng.Key()), UPerPixel: float32(int32(du)), VPerPixel: float32(int32(dv))}
	margin, c := p.across().radius, &t.columns
	c.U, c.V = simd.Resize(c.U, g.Cols+2*margin+1), simd.Resize(c.V, g.Cols+2*margin+1)
	for i := range c.U {
		col := float64(i-margin) + 0.5
		c.U[i], c.V[i] = t.lattice.At(float64(col*g.ColX), float64(col*g.ColY))
	}
	return t
}

// grainer puts texture on rows of power, for one goroutine.
type grainer struct {
	grain          simd.Grain
	strength, gain []float32 // at the knots
}

// add multiplies a row of power by its texture, given the height and the backscatter under each pixel and one more.
func (g *grainer) add(power, height, backscatter []float32, im *Imager, s *side, row int) {
	t, o, grain := &s.texture, &im.optics, &g.grain
	if grain.Gain == nil {
		floats, words := func() []float32 { return make([]float32, stretch+2*simd.Lanes) }, func() []uint32 { return make([]uint32, stretch+2*simd.Lanes) }
		*grain = simd.Grain{At: simd.Coordinates{U: words(), V: words()}, Strength: floats(), Gain: floats(), Relief: floats(), Sparkle: floats()}
	}
	u, v := t.lattice.At(s.grid.World(0, float64(row)+0.5))
	for col := 0; col < len(power); col += stretch {
		end := min(col+stretch, len(power))
		ground := simd.GroundRow{Range: o.ranges[col : end+1], Height: height[col:], At: simd.Coordinates{U: t.columns.U[col:], V: t.columns.V[col:]}}
		simd.PlaceGrain(&grain.At, &ground, &t.Texture, &o.sensor, u, v)
		knots := (end-col)/knotStep + 2
		g.strength, g.gain, grain.Gain = simd.Resize(g.strength, knots), simd.Resize(g.gain, knots), grain.Gain[:len(ground.Range)]
		simd.BroadGrain(g.strength, g.gain, &grain.At, backscatter[col:end+1], &t.Texture, knotStep, uint32(end-col))
		simd.JoinKnots(grain.Strength, g.strength, knotStep, 1.0/knotStep)
		simd.JoinKnots(grain.Gain[:cap(grain.Gain)], g.gain, knotStep, 1.0/knotStep)
		simd.FineGrain(grain, &t.Texture)
		simd.AddGrain(power[col:end], grain, o.raking[col:])
	}
}

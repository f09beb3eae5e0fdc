package render

import "github.com/clast-rocks/clast/internal/random"

const grainSide = 256

// grain is a square of noise, about 0, that repeats without a seam.
type grain [grainSide * grainSide]float32

// newGrains gives white noise, and clouds.
func newGrains() (white, clouds *grain) {
	white, clouds = new(grain), new(grain)
	draws := random.Seed(0).Stream()
	for i := range white {
		white[i] = float32(draws.Range(-0.5, 0.5))
	}
	// Each octave enlarges a corner of the white noise.
	for side := grainSide; side >= 8; side /= 2 {
		step := float64(side) / grainSide
		for i := range clouds {
			clouds[i] += float32(white.within(side, float64(float64(i%grainSide)*step), float64(float64(i/grainSide)*step)))
		}
	}
	return white, clouds
}

func (g *grain) at(x, y float64) float64 {
	const positive = 1 << 20
	return g.within(grainSide, x+positive, y+positive)
}

// within interpolates in a corner of the square, repeated. Its side is a power of two.
func (g *grain) within(side int, x, y float64) float64 {
	col, row, last := int(x), int(y), side-1
	across, left, right := x-float64(col), col&last, (col+1)&last
	upper, lower := g[row&last*grainSide:], g[(row+1)&last*grainSide:]
	return mix(mix(float64(upper[left]), float64(upper[right]), across), mix(float64(lower[left]), float64(lower[right]), across), y-float64(row))
}

func mix(a, b, share float64) float64 { return a + float64(share*(b-a)) }

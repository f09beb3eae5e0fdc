package sprite

import (
	"image/color"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

const ramps, steps = int(pixelart.Ramps), int(pixelart.Steps)

// Palette gives each of the eight steps of each of the ten ramps a colour.
type Palette [ramps][steps]color.RGBA

// shades is a palette as 0xRRGGBB, without foam and ripple, which borrow the colours of water.
type shades [ramps][steps]uint32

var noonShades = shades{
	pixelart.Greywacke:     {0x191824, 0x292938, 0x3e4355, 0x596274, 0x828b92, 0xa5acaa, 0xc8cbbe, 0xf3eedb},
	pixelart.WarmGreywacke: {0x191824, 0x292938, 0x4b464f, 0x655f66, 0x8d857d, 0xb1a896, 0xcabfac, 0xf3eedb},
	pixelart.Granite:       {0x191824, 0x292938, 0x4b464f, 0x756d75, 0xa59b92, 0xcabfac, 0xe3d9c2, 0xf3eedb},
	pixelart.Basalt:        {0x191824, 0x191824, 0x292938, 0x3e4355, 0x596274, 0x6c7683, 0x828b92, 0xa5acaa},
	pixelart.Matrix:        {0x191824, 0x292938, 0x3a3842, 0x56545d, 0x77767a, 0x928e88, 0xb1a896, 0xcabfac},
	pixelart.Water:         {0x191824, 0x1f2c3d, 0x27425a, 0x335c70, 0x487c86, 0x6fa0a0, 0xa9cbc0, 0xf3eedb},
	pixelart.Shallows:      {0x191824, 0x1f2c3d, 0x2b4556, 0x406468, 0x5d857f, 0x87a898, 0xb4c8b0, 0xf3eedb},
	pixelart.Moss:          {0x191824, 0x1f2b2b, 0x2c4135, 0x3d543b, 0x556f41, 0x748b4b, 0x9dac64, 0xf3eedb},
}

var goldenShades = shades{
	pixelart.Greywacke:     {0x211c30, 0x312b43, 0x45435f, 0x625f79, 0x968a8c, 0xc7ae90, 0xebd09c, 0xfff2c8},
	pixelart.WarmGreywacke: {0x211c30, 0x312b43, 0x564a5e, 0x665c70, 0xa38672, 0xcca783, 0xf0cb8a, 0xfff2c8},
	pixelart.Granite:       {0x211c30, 0x312b43, 0x564a5e, 0x7f7184, 0xbb9c86, 0xe8c396, 0xfde0a8, 0xfff2c8},
	pixelart.Basalt:        {0x211c30, 0x211c30, 0x312b43, 0x45435f, 0x6b6270, 0x8c7a72, 0xbb9c86, 0xebd09c},
	pixelart.Matrix:        {0x211c30, 0x312b43, 0x443b50, 0x73636c, 0x97806f, 0xab9078, 0xcca783, 0xe8c396},
	pixelart.Water:         {0x211c30, 0x292c49, 0x343f5f, 0x435876, 0x5f7888, 0x8f9c96, 0xd6c59e, 0xfff2c8},
	pixelart.Shallows:      {0x211c30, 0x292c49, 0x39415c, 0x505d70, 0x757f80, 0xa3a08c, 0xd6c59e, 0xfff2c8},
	pixelart.Moss:          {0x211c30, 0x292c38, 0x36413f, 0x4c5743, 0x6e7343, 0x96934b, 0xc2b665, 0xfff2c8},
}

// cycledRamps gives, for each entry of foam and of ripple, the step of water whose colour it has.
var cycledRamps = [...]struct {
	ramp  pixelart.Ramp
	water [steps]uint8
}{
	{pixelart.Foam, [steps]uint8{5, 6, 7, 7, 6, 5, 4, 4}},
	{pixelart.Ripple, [steps]uint8{4, 4, 5, 6, 6, 5, 4, 3}},
}

// NoonPalette has cool shade and bleached light.
func NoonPalette() Palette { return noonShades.palette() }

// GoldenPalette has violet shade and amber light.
func GoldenPalette() Palette { return goldenShades.palette() }

func (s *shades) palette() Palette {
	var p Palette
	for ramp := range s {
		for step, rgb := range s[ramp] {
			p[ramp][step] = opaque(rgb)
		}
	}
	return p.withFoam()
}

// withFoam gives foam and ripple their colours of water.
func (p Palette) withFoam() Palette {
	for _, cycled := range cycledRamps {
		for i, step := range cycled.water {
			p[cycled.ramp][i] = p[pixelart.Water][step]
		}
	}
	return p
}

// sunPalette is golden under a low sun and noon under a high one, and blends the two between.
func sunPalette(sun Sun) Palette {
	const low, high = 32, 52
	p, golden := NoonPalette(), GoldenPalette()
	if sun == (Sun{}) || !(sun.Elevation < high) {
		return p
	}
	warmth := min((high-sun.Elevation)/(high-low), 1)
	blend := func(a, b uint8) uint8 { return uint8(float64(a) + float64(warmth*(float64(b)-float64(a))) + 0.5) }
	for ramp := range p {
		for step, c := range p[ramp] {
			g := golden[ramp][step]
			p[ramp][step] = color.RGBA{blend(c.R, g.R), blend(c.G, g.G), blend(c.B, g.B), 0xff}
		}
	}
	return p
}

func opaque(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// cycleFrames is the number of frames after which [Palette.Cycled] repeats.
const cycleFrames = steps

// Cycled is the palette for one frame of running water, which repeats after eight. The colours of
// foam and ripple rotate by one entry a frame, and so seem to move to the right.
func (p Palette) Cycled(frame int) Palette {
	for _, cycled := range cycledRamps {
		for i, c := range p[cycled.ramp] { // which ranges over a copy
			p[cycled.ramp][uint(i+frame)%uint(cycleFrames)] = c
		}
	}
	return p
}

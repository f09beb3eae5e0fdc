package sprite

import (
	"image"
	"image/color"
	"slices"
)

// Ramp names one material's eight colours.
type Ramp uint8

// The ramps. Foam and Ripple are rings rather than ramps: see [Palette.Cycled].
const (
	Greywacke Ramp = iota
	WarmGreywacke
	Granite
	Basalt
	Matrix // the grit between stones
	Water
	Foam
	Ripple
	Shallows // warm stones seen through water
	ramps
)

// Step is a place on a ramp.
type Step = uint8

// The steps, from dark to light. HalfLight and those after it are lit by the sun.
const (
	Pocket Step = iota
	Contact
	CoreShade
	OpenShade
	HalfLight
	Light
	Bright
	Glint
	steps
)

// Index is the palette index of a step of the ramp. Index 0 is transparent.
func (r Ramp) Index(step Step) uint8 { return 1 + steps*uint8(r) + step }

// Canvas is a picture without a palette.
type Canvas struct {
	Size image.Point
	// Pix holds a [Ramp.Index], or 0, for each pixel, row after row.
	Pix []uint8
}

// NewCanvas makes a transparent canvas.
func NewCanvas(size image.Point) Canvas { return Canvas{size, make([]uint8, size.X*size.Y)} }

// Row is the part of Pix that holds row y.
func (c Canvas) Row(y int) []uint8 { return c.Pix[y*c.Size.X:][:c.Size.X] }

// At gives a pixel's material and step, or false where the canvas is transparent.
func (c Canvas) At(x, y int) (ramp Ramp, step Step, opaque bool) {
	index := c.Row(y)[x]
	if index == 0 {
		return 0, 0, false
	}
	return Ramp((index - 1) / steps), (index - 1) % steps, true
}

// Paletted is the canvas in the colours of a palette. The two share their pixels.
func (c Canvas) Paletted(p Palette) *image.Paletted {
	colors := make(color.Palette, 1, Ramp(len(p)).Index(0))
	colors[0] = color.RGBA{}
	for _, ramp := range p {
		for _, shade := range ramp {
			colors = append(colors, shade)
		}
	}
	return &image.Paletted{Pix: c.Pix, Stride: c.Size.X, Rect: image.Rectangle{Max: c.Size}, Palette: colors}
}

// Enlarged is the canvas with each pixel made a square of scale pixels a side.
func (c Canvas) Enlarged(scale int) (Canvas, error) {
	if err := checkScale(c.Size, scale); err != nil {
		return Canvas{}, err
	}
	return Canvas{c.Size.Mul(scale), enlarge(c.Pix, c.Size.X, 1, scale)}, nil
}

// enlarge repeats each pixel, of depth bytes, scale times across and down.
func enlarge(pix []uint8, width, depth, scale int) []uint8 {
	if scale == 1 || len(pix) == 0 {
		return pix
	}
	large := make([]uint8, 0, len(pix)*scale*scale)
	for row := range slices.Chunk(pix, width*depth) {
		start := len(large)
		for pixel := range slices.Chunk(row, depth) {
			for range scale {
				large = append(large, pixel...)
			}
		}
		wide := large[start:]
		for range scale - 1 {
			large = append(large, wide...)
		}
	}
	return large
}

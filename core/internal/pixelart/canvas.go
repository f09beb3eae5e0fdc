package pixelart

import "image"

// Ramp names one material's eight colours.
type Ramp uint8

// The ramps. Foam and Ripple hold colours of Water, which sprite.Palette.Cycled rotates.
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
	Moss
	Ramps // how many there are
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
	Steps // how many there are
)

// Index is the palette index of a step of the ramp. Index 0 is transparent.
func (r Ramp) Index(step Step) uint8 { return 1 + Steps*uint8(r) + step }

// Canvas is a sprite.Canvas that is being drawn.
type Canvas struct {
	Size image.Point
	Pix  []uint8 // a [Ramp.Index], or 0, for each pixel, row after row
}

// NewCanvas makes a transparent canvas.
func NewCanvas(size image.Point) Canvas { return Canvas{size, make([]uint8, size.X*size.Y)} }

// Row is the part of Pix that holds row y.
func (c Canvas) Row(y int) []uint8 { return c.Pix[y*c.Size.X:][:c.Size.X] }

// Split undoes [Ramp.Index], for any index but 0.
func Split(index uint8) (Ramp, Step) { return Ramp((index - 1) / Steps), (index - 1) % Steps }

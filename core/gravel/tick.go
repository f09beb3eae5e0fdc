package gravel

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// tick is a stone too small for a sprite.
type tick struct {
	x, y int16
	ramp pixelart.Ramp
	far  farness
	luck uint8
}

// stamp draws a tick in three rows of four pixels, the last of which is its shadow on the matrix.
// Each word has a byte for each pixel of a row, the lowest on the left, which is 1 where it shows.
type stamp struct {
	top                uint32 // in the light
	light, half, shade uint32 // the middle row
	bottom             uint32
	shadow             pixelart.Step
	raised             uint8 // those with less luck lie low, and leave the light to the others
}

// stamps has ticks of 2, 3 and 4 px, lit from the left.
var stamps = [...]stamp{
	{light: 0x0101, bottom: 0x0100, shadow: pixelart.OpenShade, raised: 150},
	{light: 0x0101, half: 0x010000, bottom: 0x010100, shadow: pixelart.OpenShade, raised: 90},
	{top: 0x010100, light: 0x0100, half: 0x010001, shade: 0x01000000, bottom: 0x01010100, shadow: pixelart.CoreShade, raised: 30},
}

func (p stamp) mirrored(width int) stamp {
	for _, row := range [...]*uint32{&p.top, &p.light, &p.half, &p.shade, &p.bottom} {
		*row = bits.ReverseBytes32(*row) >> (32 - 8*width)
	}
	return p
}

// ticked flags a pixel of the ground that a tick has taken. The compositor drops it.
const ticked = 0x80

// stamp draws a tick, unless it would overlap another or lies outside the picture.
func (s *scene) stamp(t tick, p *stamp) bool {
	at, area := image.Pt(int(t.x), int(t.y)), s.bounds().Inset(-groundMargin/2)
	if !at.In(area) {
		return false
	}
	masks := [3]uint32{p.top, p.light | p.half | p.shade, p.bottom}
	pixels, stride := s.ground.Pix[s.groundIndex(at.X, at.Y-2):], s.ground.Size.X
	taken := func(i int) uint32 { return binary.LittleEndian.Uint32(pixels[i*stride:]) & (masks[i] * ticked) }
	if taken(0)|taken(1)|taken(2) != 0 {
		return false
	}
	tone := hazed(t.ramp, t.far)
	if t.luck < p.raised {
		tone.brightest = pixelart.HalfLight
	}
	shadow := max(p.shadow, t.far.darkest())
	if t.far.darkest() == pixelart.Contact { // the ground is darker here
		shadow = pixelart.CoreShade
	} else if t.far > 85 { // too far off to show a shadow
		masks[2] = 0
	}
	ink := func(step pixelart.Step) uint32 { return uint32(tone.index(step) | ticked) }
	light := ink(pixelart.Light)
	rows := [3]uint32{
		p.top * light,
		p.light*light | p.half*ink(pixelart.HalfLight) | p.shade*ink(pixelart.OpenShade),
		masks[2] * uint32(pixelart.Matrix.Index(shadow)|ticked),
	}
	s.repeats(at, area, func(at image.Point) {
		for i, row := range rows {
			pixels := s.ground.Pix[s.groundIndex(at.X, at.Y-2+i):]
			binary.LittleEndian.PutUint32(pixels, binary.LittleEndian.Uint32(pixels)&^(masks[i]*0xff)|row)
		}
	})
	return true
}

package gravel

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/clast-rocks/clast/core/sprite"
)

// tick is a stone too small for a sprite.
type tick struct {
	x, y int16
	ramp sprite.Ramp
	far  farness
	luck uint8
}

// stamp draws a tick in three rows of four pixels, the last of which is its shadow on the matrix.
// Each word has a byte for each pixel of a row, the lowest on the left, which is 1 where it shows.
type stamp struct {
	light, half, shade [3]uint32
	shadow             sprite.Step
	raised             uint8 // those with less luck lie low, and leave the light to the others
}

// stamps has ticks of 2, 3 and 4 px, lit from the left.
var stamps = [...]stamp{
	{light: [3]uint32{1: 0x0101}, shade: [3]uint32{2: 0x0100}, shadow: sprite.OpenShade, raised: 150},
	{light: [3]uint32{1: 0x0101}, half: [3]uint32{1: 0x010000}, shade: [3]uint32{2: 0x010100}, shadow: sprite.OpenShade, raised: 90},
	{
		light: [3]uint32{0x010100, 0x0100}, half: [3]uint32{1: 0x010001}, shade: [3]uint32{1: 0x01000000, 2: 0x01010100},
		shadow: sprite.CoreShade, raised: 30,
	},
}

func (p stamp) mirrored(width int) stamp {
	for _, rows := range [...]*[3]uint32{&p.light, &p.half, &p.shade} {
		for i, row := range rows {
			rows[i] = bits.ReverseBytes32(row) >> (32 - 8*width)
		}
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
	word := func(at image.Point, row int) []uint8 { return s.ground.Pix[s.groundIndex(at.X, at.Y-2+row):] }
	overlap := uint32(0)
	for row := range p.light {
		overlap |= binary.LittleEndian.Uint32(word(at, row)) & ((p.light[row] | p.half[row] | p.shade[row]) * ticked)
	}
	if overlap != 0 {
		return false
	}
	tone := hazed(t.ramp, t.far)
	if t.luck < p.raised {
		tone.brightest = sprite.HalfLight
	}
	light, half := uint32(tone.index(sprite.Light)|ticked), uint32(tone.index(sprite.HalfLight)|ticked)
	shadow := max(p.shadow, t.far.darkest())
	if t.far.darkest() == sprite.Contact { // the ground is darker here
		shadow = sprite.CoreShade
	}
	shades := [3]uint32{1: uint32(tone.index(sprite.OpenShade) | ticked), 2: uint32(sprite.Matrix.Index(shadow) | ticked)}
	rows := 3
	if t.far > 85 { // too far off to show a shadow
		rows = 2
	}
	s.repeats(at, area, func(at image.Point) {
		for row := range rows {
			pixels := word(at, row)
			kept := binary.LittleEndian.Uint32(pixels) &^ ((p.light[row] | p.half[row] | p.shade[row]) * 0xff)
			binary.LittleEndian.PutUint32(pixels, kept|p.light[row]*light|p.half[row]*half|p.shade[row]*shades[row])
		}
	})
	return true
}

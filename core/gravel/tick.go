package gravel

import (
	"encoding/binary"
	"image"
	"math/bits"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// tick is a stone of 2 to 4 px, too small for a sprite. It is drawn on the ground with a stamp.
type tick struct {
	x, y       int16
	ramp       pixelart.Ramp
	haze       haziness
	prominence uint8 // random; see stamp.raised
}

// stamp is the pattern of a tick: three rows of four pixels, the last of which is its shadow on the grit.
// Each word has a byte for each pixel of a row, the lowest on the left, which is 1 where it shows.
type stamp struct {
	top                uint32 // in the light
	light, half, shade uint32 // the middle row
	bottom             uint32
	shadow             pixelart.Step
	raised             uint8 // a tick of less prominence than this lies low, and gets no highlight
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

// ticked flags a pixel of the ground that a tick has taken. simd.Darken clears it.
const ticked = 0x80

// tickInks holds the indices of a tick's pixels: by its rock, its haze, and whether it lies low.
type tickInks [pixelart.Basalt + 1][fullHaze + 1][2]struct{ light, half, shade uint8 }

var allTickInks = sync.OnceValue(func() *tickInks {
	inks := new(tickInks)
	for ramp := range inks {
		for haze := range inks[ramp] {
			tone := hazed(pixelart.Ramp(ramp), haziness(haze))
			for low := range inks[ramp][haze] {
				ink := &inks[ramp][haze][low]
				ink.light, ink.half, ink.shade = tone.index(pixelart.Light)|ticked, tone.index(pixelart.HalfLight)|ticked, tone.index(pixelart.OpenShade)|ticked
				tone.brightest = pixelart.HalfLight
			}
		}
	}
	return inks
})

// drawTick draws a tick, unless it would overlap another or lies outside the picture.
func (d *drawing) drawTick(t tick, p *stamp, inks *tickInks) bool {
	at, area := image.Pt(int(t.x), int(t.y)), d.bounds().Inset(-groundMargin/2)
	if !at.In(area) {
		return false
	}
	masks := [3]uint32{p.top, p.light | p.half | p.shade, p.bottom}
	pixels, stride := d.ground.Pix[d.groundIndex(at.X, at.Y-2):], d.ground.Size.X
	taken := func(i int) uint32 { return binary.LittleEndian.Uint32(pixels[i*stride:]) & (masks[i] * ticked) }
	if taken(0)|taken(1)|taken(2) != 0 {
		return false
	}
	shadow := max(p.shadow, t.haze.darkest())
	if t.haze.darkest() == pixelart.Contact { // the ground is darker here
		shadow = pixelart.CoreShade
	} else if t.haze > 85 { // too far off to show a shadow
		masks[2] = 0
	}
	ink := &inks[t.ramp][t.haze][oneIf(t.prominence < p.raised)]
	rows := [3]uint32{
		p.top * uint32(ink.light),
		p.light*uint32(ink.light) | p.half*uint32(ink.half) | p.shade*uint32(ink.shade),
		masks[2] * uint32(pixelart.Matrix.Index(shadow)|ticked),
	}
	d.repeats(at, area, func(at image.Point) {
		for i, row := range rows {
			pixels := d.ground.Pix[d.groundIndex(at.X, at.Y-2+i):]
			binary.LittleEndian.PutUint32(pixels, binary.LittleEndian.Uint32(pixels)&^(masks[i]*0xff)|row)
		}
	})
	return true
}

package gravel

import (
	"encoding/binary"
	"image"
	"math/bits"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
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

// imprint is a stamp in its colours: for each row, the indices, and 0xff where they show.
type imprint struct{ inks, masks [3]uint32 }

// imprints holds those of one stamp: by a tick's rock, its haze, and whether it lies low.
type imprints [pixelart.Basalt + 1][fullHaze + 1][2]imprint

// allImprints gives them by whether the sun is on the right, and by width.
var allImprints = [...]func() *[len(stamps)]imprints{
	sync.OnceValue(func() *[len(stamps)]imprints { return newImprints(false) }),
	sync.OnceValue(func() *[len(stamps)]imprints { return newImprints(true) }),
}

func newImprints(mirrored bool) *[len(stamps)]imprints {
	all := new([len(stamps)]imprints)
	for width, p := range stamps {
		if mirrored {
			p = p.mirrored(width + 2)
		}
		for ramp := range all[width] {
			for haze := range all[width][ramp] {
				raised := hazed(pixelart.Ramp(ramp), haziness(haze))
				low := raised
				low.brightest = pixelart.HalfLight
				all[width][ramp][haze] = [2]imprint{p.inked(raised, haziness(haze)), p.inked(low, haziness(haze))}
			}
		}
	}
	return all
}

func (p stamp) inked(t tone, haze haziness) imprint {
	shadow := max(p.shadow, haze.darkest())
	if haze.darkest() == pixelart.Contact { // the ground is darker here
		shadow = pixelart.CoreShade
	} else if haze > 85 { // too far off to show a shadow
		p.bottom = 0
	}
	ink := func(step pixelart.Step) uint32 { return uint32(t.index(step) | ticked) }
	return imprint{
		inks: [3]uint32{
			p.top * ink(pixelart.Light),
			p.light*ink(pixelart.Light) | p.half*ink(pixelart.HalfLight) | p.shade*ink(pixelart.OpenShade),
			p.bottom * uint32(pixelart.Matrix.Index(shadow)|ticked),
		},
		masks: [3]uint32{p.top * 0xff, (p.light | p.half | p.shade) * 0xff, p.bottom * 0xff},
	}
}

// drawTicks draws them from the largest down.
func (d *drawing) drawTicks() {
	if !d.ticks {
		return
	}
	all := allImprints[bit.Of(d.sunOnRight)]()
	for width := len(stamps) - 1; width >= 0; width-- {
		// The ticks are interleaved. In the order of packing, the first row would win all the room and show as a line.
		const rounds = 8
		for round := range rounds {
			for b := range d.bands {
				ticks := d.bands[b].ticks[width]
				d.stats.Ticks += d.stampEvery(rounds, ticks[min(round, len(ticks)):], &all[width], stamps[width].raised)
			}
		}
	}
}

// stampEvery draws every nth tick, unless it would overlap another or lies outside the picture, and counts those.
func (d *drawing) stampEvery(nth int, ticks []tick, all *imprints, raised uint8) (drawn int) {
	const everyByte = 0x01010101
	area, stride, order := d.bounds().Inset(-groundMargin/2), d.ground.Size.X, binary.LittleEndian
	room := all[pixelart.Greywacke][0][0].masks // a tick needs room for its shadow, even if haze hides that
	for i := 0; i < len(ticks); i += nth {
		t := &ticks[i]
		if !image.Pt(int(t.x), int(t.y)).In(area) {
			continue
		}
		at := d.groundIndex(int(t.x), int(t.y)-2)
		top, middle, bottom := d.ground.Pix[at:at+4], d.ground.Pix[at+stride:at+stride+4], d.ground.Pix[at+2*stride:at+2*stride+4]
		old := [3]uint32{order.Uint32(top), order.Uint32(middle), order.Uint32(bottom)}
		fits := bit.Of((old[0]&room[0]|old[1]&room[1]|old[2]&room[2])&(ticked*everyByte) == 0)
		// Whether one fits is a toss-up, so one that does not is drawn with empty masks, and not skipped.
		p, keep := &all[t.ramp][t.haze][bit.Of(t.prominence < raised)], -uint32(fits)
		order.PutUint32(top, old[0]^(old[0]^p.inks[0])&p.masks[0]&keep)
		order.PutUint32(middle, old[1]^(old[1]^p.inks[1])&p.masks[1]&keep)
		order.PutUint32(bottom, old[2]^(old[2]^p.inks[2])&p.masks[2]&keep)
		drawn += fits
	}
	return drawn
}

package gravel

import (
	"context"
	"encoding/binary"
	"image"
	"sync"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// groundMargin is the room round the picture in drawing.ground, so that no tick needs clipping.
const groundMargin = 8

// groundIndex is where a pixel of the picture is in drawing.ground.
func (d *drawing) groundIndex(x, y int) int {
	return (y+groundMargin)*d.ground.Size.X + x + groundMargin
}

// layGround draws what lies under the stones: grit, and then ticks from the largest down.
func (d *drawing) layGround(ctx context.Context) {
	defer timeStage(ctx, "ground").Stop()
	size := d.Size.Add(image.Pt(2*groundMargin, 2*groundMargin))
	d.ground = pixelart.Canvas{Size: size, Pix: simd.Resize(d.ground.Pix, size.X*size.Y)}
	clear(d.ground.Pix)
	if d.kind == Pile {
		return
	}
	for y := d.Horizon; y < d.Size.Y; y++ {
		switch {
		case d.TransparentGround:
		case d.ticks:
			d.grain(y)
		default:
			d.sand(y)
		}
	}
	d.drawTicks()
	d.trimGrit()
	d.weatherGround()
}

// grainNoise is a strip of values from 0 to 31, in runs of 1 to 3.
var grainNoise = sync.OnceValue(func() (strip []uint8) {
	for rng := random.Seed(0).Stream(); len(strip) < 1<<13; {
		value := uint8(rng.Int(32))
		for range 1 + rng.Int(3) {
			strip = append(strip, value)
		}
	}
	return strip
})

// grain fills a row with grit, a segment of eight pixels at a time. Some runs are a step lighter, and
// more of them with distance, so that the haze shows no bands.
func (d *drawing) grain(y int) {
	const everyByte, segmentsPerStrip = 0x0101010101010101, 8
	r, rng, strip := d.row(y), d.grit.With(uint64(y)).Stream(), grainNoise()
	var noise []uint8
	pixels := d.ground.Pix[d.groundIndex(0, y):]
	for segment, width := range r.medians {
		if segment%segmentsPerStrip == 0 {
			noise = strip[rng.Int(len(strip)-segmentsPerStrip*segmentWidth):]
		}
		median := fixed(width)
		level := 32*uint64(pixelart.CoreShade) + 8 + 11*uint64(r.haze(median))/16    // in 32nds of a step
		level -= uint64(min(max(median-2*one, 0), 3*one).times(fixed(level-64))) / 7 // stones need dark to stand against
		steps := (binary.LittleEndian.Uint64(noise) + level*everyByte) >> 5 & (7 * everyByte)
		binary.LittleEndian.PutUint64(pixels[segment*segmentWidth:], steps+everyByte*uint64(pixelart.Matrix.Index(0)))
		noise = noise[segmentWidth:]
	}
}

// sand fills a row with grit that has no grain in any direction, as it looks from nearby or from above. Under
// stones it is dark. Where they are too fine to draw, it is lighter, and specks of their rocks stand for them.
func (d *drawing) sand(y int) {
	r, rng, pixels := d.row(y), d.grit.With(uint64(y)).Stream(), d.ground.Pix[d.groundIndex(0, y):]
	for x := 0; x < d.Size.X; x += segmentWidth {
		fineness := int(min(max(4*one-r.median(x), 0), 5*one/2) * 102 / one) // from 0 to 255
		kinds, rocks := randomBytes(rng.Key()), randomBytes(rng.Key())
		for i := range segmentWidth {
			chance, rock := int(kinds.next()), rocks.next()
			switch specks := fineness * fineness >> 10; {
			case chance < specks:
				ramp := hazed(d.ramps[rock], 50).ramp
				pixels[x+i] = ramp.Index(pixelart.HalfLight + bit.Byte(chance < specks/5))
			default:
				level := 24 + fineness*9/8 + (255-chance)/2
				pixels[x+i] = pixelart.Matrix.Index(pixelart.CoreShade + pixelart.Step(min(level/144, 1)+bit.Of(level > 385)))
			}
		}
	}
}

// weatherGround wets the ground and grows moss on it, in patches.
func (d *drawing) weatherGround() {
	if d.look.Wet == 0 && d.look.Moss == 0 {
		return
	}
	puddles, cushions := d.newNoise(forPuddles, 14), d.newNoise(forCushions, 5)
	wet, mossy := make([]uint8, d.Size.X), make([]uint8, d.Size.X)
	for y := d.Horizon; y < d.Size.Y; y++ {
		puddles.row(wet, y)
		cushions.row(mossy, y)
		pixels := d.ground.Pix[d.groundIndex(0, y):][:d.Size.X]
		for x, index := range pixels {
			if index == 0 {
				continue
			}
			ramp, step := pixelart.Split(index &^ ticked)
			if int(wet[x]) < int(256*d.look.Wet) && step > pixelart.CoreShade {
				step--
			}
			if int(mossy[x]) < int(150*d.look.Moss) {
				ramp = pixelart.Moss
			}
			pixels[x] = ramp.Index(step)
		}
	}
}

// trimGrit clears the ground where the cover is thin. Its edge is ragged, and mostly lies under stones.
func (d *drawing) trimGrit() {
	if d.cover == nil {
		return
	}
	rags, ragged := d.newNoise(forRags, 3), make([]uint8, d.Size.X)
	for y := range d.Size.Y {
		rags.row(ragged, y)
		pixels := d.ground.Pix[d.groundIndex(0, y):]
		for x, cover := range d.cover[y*d.Size.X:][:d.Size.X] {
			if int(cover) < gritCover-32+int(ragged[x])/4 {
				pixels[x] = 0
			}
		}
	}
}

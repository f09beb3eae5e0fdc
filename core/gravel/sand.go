package gravel

import "github.com/clast-rocks/clast/core/internal/pixelart"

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
				pixels[x+i] = ramp.Index(pixelart.HalfLight + pixelart.Step(oneIf(chance < specks/5)))
			default:
				level := 24 + fineness*9/8 + (255-chance)/2
				pixels[x+i] = pixelart.Matrix.Index(pixelart.CoreShade + pixelart.Step(min(level/144, 1)+oneIf(level > 385)))
			}
		}
	}
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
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

package gravel

import "github.com/clast-rocks/clast/core/internal/pixelart"

// tone is how a stone's steps are coloured where it lies.
type tone struct {
	ramp      pixelart.Ramp
	brightest pixelart.Step
	dimming   pixelart.Step
	hazy      bool // its shade is the colour of the matrix
}

// hazed draws a rock's colours together with distance, until only warm and cool are left.
func hazed(ramp pixelart.Ramp, far farness) tone {
	t := tone{ramp: ramp, brightest: pixelart.Glint, hazy: far > 52}
	if far > 42 {
		t.brightest = pixelart.Light
	}
	if far > 45 && ramp == pixelart.Granite {
		t.ramp = pixelart.WarmGreywacke
	} else if far > 45 && ramp == pixelart.Basalt {
		t.ramp, t.brightest = pixelart.Greywacke, pixelart.HalfLight
	}
	return t
}

func (l *layout) tone(t *stone) tone {
	// Each stone fades in its own time, or the haze would begin at a line.
	far := int(t.far) + min(int(t.far), 32)*(int(t.draw(luckByte)*37)-140)/256
	// Against the deep shade of a low sun, pebbles in full colour make the middle distance glitter.
	glitter := min(max(45-int(l.look.Sun.Elevation), 0), 13) * min(max(13-int(t.width), 0), 6) / 2
	far += glitter
	tone := hazed(t.ramp, farness(min(far, 100)))
	if far > 6*int(t.width)-12 || t.sunk && t.bed {
		tone.brightest = min(tone.brightest, pixelart.Light)
	}
	if t.sunk {
		tone.dimming = 1
	} else if t.bed && glitter > 20 {
		tone.brightest, tone.hazy = pixelart.HalfLight, true
	}
	return tone
}

// step takes a sprite's step, which is never below CoreShade.
func (t tone) step(step pixelart.Step) pixelart.Step {
	return max(min(step, t.brightest)-t.dimming, pixelart.CoreShade)
}

func (t tone) index(step pixelart.Step) uint8 {
	if step = t.step(step); t.hazy && step <= pixelart.OpenShade {
		return pixelart.Matrix.Index(step)
	}
	return t.ramp.Index(step)
}

// darkest is the step below which no join goes: the air lightens the deepest shade first.
func (f farness) darkest() pixelart.Step {
	switch {
	case f > 72:
		return pixelart.OpenShade
	case f > 26:
		return pixelart.CoreShade
	}
	return pixelart.Contact
}

func (t *stone) texture() pixelart.Texture {
	const veined = 84 // in 256
	texture := t.ramp.Texture()
	switch {
	case t.far > 60:
		return pixelart.Plain
	case texture == pixelart.Chipped && t.draw(veinByte) < veined:
		return pixelart.Veined
	}
	return texture
}

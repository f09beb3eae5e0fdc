package gravel

import "github.com/clast-rocks/clast/core/sprite"

// tone is how a stone's steps are coloured where it lies.
type tone struct {
	ramp      sprite.Ramp
	brightest sprite.Step
	dimming   sprite.Step
	hazy      bool // its shade is the colour of the matrix
}

// hazed draws a rock's colours together with distance, until only warm and cool are left.
func hazed(ramp sprite.Ramp, far farness) tone {
	t := tone{ramp: ramp, brightest: sprite.Glint, hazy: far > 52}
	if far > 42 {
		t.brightest = sprite.Light
	}
	if far > 45 && ramp == sprite.Granite {
		t.ramp = sprite.WarmGreywacke
	} else if far > 45 && ramp == sprite.Basalt {
		t.ramp, t.brightest = sprite.Greywacke, sprite.HalfLight
	}
	return t
}

func (l *layout) tone(t *stone) tone {
	// Each stone fades in its own time, or the haze would begin at a line.
	far := int(t.far) + min(int(t.far), 32)*(int(t.draw(luckByte)*37)-140)/256
	// Against the deep shade of a low sun, pebbles in full colour make the middle distance glitter.
	glitter := min(max(45-int(l.Look.Sun.Elevation), 0), 13) * min(max(13-int(t.width), 0), 6) / 2
	far += glitter
	tone := hazed(t.ramp, farness(min(far, 100)))
	if far > 6*int(t.width)-12 || t.sunk && t.bed {
		tone.brightest = min(tone.brightest, sprite.Light)
	}
	if t.sunk {
		tone.dimming = 1
	} else if t.bed && glitter > 20 {
		tone.brightest, tone.hazy = sprite.HalfLight, true
	}
	return tone
}

// step takes a sprite's step, which is never below CoreShade.
func (t tone) step(step sprite.Step) sprite.Step {
	return max(min(step, t.brightest)-t.dimming, sprite.CoreShade)
}

func (t tone) index(step sprite.Step) uint8 {
	if step = t.step(step); t.hazy && step <= sprite.OpenShade {
		return sprite.Matrix.Index(step)
	}
	return t.ramp.Index(step)
}

// darkest is the step below which no join goes: the air lightens the deepest shade first.
func (f farness) darkest() sprite.Step {
	switch {
	case f > 72:
		return sprite.OpenShade
	case f > 26:
		return sprite.CoreShade
	}
	return sprite.Contact
}

func (t *stone) texture() sprite.Texture {
	const veined = 84 // in 256
	texture := t.ramp.Texture()
	switch {
	case t.far > 60:
		return sprite.Plain
	case texture == sprite.Chipped && t.draw(veinByte) < veined:
		return sprite.Veined
	}
	return texture
}

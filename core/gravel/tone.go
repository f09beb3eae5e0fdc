package gravel

import "github.com/clast-rocks/clast/core/internal/pixelart"

// tone is how a stone's steps are coloured where it lies.
type tone struct {
	ramp      pixelart.Ramp
	brightest pixelart.Step
	dimming   pixelart.Step
	hazy      bool // its shaded side takes the colours of the grit
}

// hazed lowers a rock's contrast with distance. Far off, granite and basalt take the ramps of warm
// and of cool greywacke.
func hazed(ramp pixelart.Ramp, haze haziness) tone {
	t := tone{ramp: ramp, brightest: pixelart.Glint, hazy: haze > 52}
	if haze > 42 {
		t.brightest = pixelart.Light
	}
	if haze > 45 && ramp == pixelart.Granite {
		t.ramp = pixelart.WarmGreywacke
	} else if haze > 45 && ramp == pixelart.Basalt {
		t.ramp, t.brightest = pixelart.Greywacke, pixelart.HalfLight
	}
	return t
}

func (l *layout) tone(t *stone) tone {
	// Each stone's haze has some jitter, or the haze would begin at a visible line.
	haze := int(t.haze) + min(int(t.haze), 32)*(int(t.randomByte(jitterByte)*37)-140)/256
	// Against the deep shade of a low sun, pebbles in full colour make the middle distance glitter.
	glitter := min(max(45-int(l.look.Sun.Elevation), 0), 13) * min(max(13-int(t.width), 0), 6) / 2
	haze += glitter
	tone := hazed(t.ramp, haziness(min(haze, fullHaze)))
	if haze > 6*int(t.width)-12 || t.is(sunk) && t.isPebble {
		tone.brightest = min(tone.brightest, pixelart.Light)
	}
	if t.is(sunk) {
		tone.dimming = 1
	} else if t.isPebble && glitter > 20 {
		tone.brightest, tone.hazy = pixelart.HalfLight, true
	}
	return tone
}

// index is the palette index of a tick's step, which is first capped and dimmed as a sprite's is.
func (t tone) index(step pixelart.Step) uint8 {
	if step = max(min(step, t.brightest)-t.dimming, pixelart.CoreShade); t.hazy && step <= pixelart.OpenShade {
		return pixelart.Matrix.Index(step)
	}
	return t.ramp.Index(step)
}

// darkest is the darkest step that a join may have, since haze lightens the deepest shade first.
func (h haziness) darkest() pixelart.Step {
	switch {
	case h > 72:
		return pixelart.OpenShade
	case h > 26:
		return pixelart.CoreShade
	}
	return pixelart.Contact
}

func (t *stone) texture() pixelart.Texture {
	const veined = 84 // in 256
	texture := t.ramp.Texture()
	switch {
	case t.haze > 60 || t.is(plain):
		return pixelart.Plain
	case texture == pixelart.Chipped && t.randomByte(veinByte) < veined:
		return pixelart.Veined
	}
	return texture
}

package sprite

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/palettefile"
)

// The hues by which water and moss are known.
var (
	waterHue = swatch{a: -0.31, b: -0.95}
	mossHue  = swatch{a: -0.75, b: 0.66}
)

// matched is the palette redrawn in the given colours, whose order and opacity do not matter. Each
// ramp stays in order of lightness, and is as close as can be to what it was. Two steps share a colour
// rather than take one that does not suit the material.
func (p Palette) matched(colors []color.RGBA) (Palette, error) {
	choices := make([]swatch, len(colors))
	for i, c := range colors {
		choices[i] = newSwatch(c)
	}
	slices.SortFunc(choices, func(a, b swatch) int {
		return cmp.Or(cmp.Compare(a.l, b.l), cmp.Compare(a.a, b.a), cmp.Compare(a.b, b.b))
	})
	choices = slices.Compact(choices)
	if n := len(choices); n < 2 || n > palettefile.MaxColors {
		return p, input.Errorf("a palette needs from 2 to %d different colours, and this has %d", palettefile.MaxColors, n)
	}
	// If the colours span less lightness than the palette, its targets are squeezed into their span.
	// Otherwise all its darkest and lightest steps would fall on the same two colours.
	dark, light := newSwatch(p[pixelart.Matrix][pixelart.Pocket]).l, newSwatch(p[pixelart.Granite][pixelart.Glint]).l
	darkest, lightest := max(choices[0].l, dark), min(choices[len(choices)-1].l, light)
	for ramp := range pixelart.Ramps {
		var targets [steps]swatch
		for step, c := range p[ramp] {
			t := newSwatch(c)
			t.l = darkest + float64((t.l-dark)/(light-dark)*(lightest-darkest))
			targets[step] = t
		}
		cost, hue := stoneMisfit, waterHue
		if ramp == pixelart.Moss {
			hue = mossHue
		}
		switch {
		case ramp >= pixelart.Water && standsOut(choices, hue):
			cost = hueMisfit(hue)
		case ramp >= pixelart.Water: // it must stand out by being darker than the stones
			for step := pixelart.Contact; step <= pixelart.Light; step++ {
				targets[step].l = darkest + float64((targets[step].l-darkest)*[...]float64{0, 0, 0, 0.1, 0.2, 0.6}[step])
			}
			cost = lightnessMisfit
		case len(choices) <= steps && !standsOut(choices, waterHue): // each ramp needs them all, so hue decides nothing
			cost = lightnessMisfit
		}
		// The cost of giving a step the colour of the one before. A stone loses most where shade turns to light.
		merged := [steps]float64{0, 60, 150, 150, 400, 250, 150, 100}
		for step := range merged {
			if merged[step] = merged[step] * max(lightest-darkest, 1) / (light - dark); ramp >= pixelart.Basalt {
				merged[step] = float64(merged[step] / 3)
			}
		}
		if p[ramp] = matchRamp(targets, choices, cost, merged); ramp <= pixelart.Basalt && p[ramp][pixelart.CoreShade] == p[ramp][pixelart.Light] {
			merged[pixelart.HalfLight] = math.MaxFloat32 // a stone of the wrong hue is better than one with no shape
			p[ramp] = matchRamp(targets, choices, cost, merged)
		}
	}
	return p.withFoam(), nil
}

// standsOut reports whether some of the colours have a hue, and enough are left without it for the stones.
func standsOut(choices []swatch, hue swatch) bool {
	with := 0
	for _, c := range choices {
		if c.hasHueOf(hue) && c.l > 30 && c.l < 85 {
			with++
		}
	}
	return with > 0 && len(choices) > steps/2 && len(choices)-with >= 3
}

// A misfit is the cost of a colour in place of a target.
type misfit func(target, choice swatch) float64

func lightnessMisfit(t, c swatch) float64 { return float64((t.l - c.l) * (t.l - c.l)) }

// stoneMisfit is the square of ΔE*, with more for excess chroma: stone had better be grey than vivid.
func stoneMisfit(t, c swatch) float64 {
	excess := max(c.chroma()-t.chroma(), 0)
	tinge := float64(0.4*t.tintDistance(c)) + float64(0.3*excess*excess)
	if t.l < 28 && c.hasHueOf(waterHue) { // deep shade is lit by the sky
		tinge /= 4
	}
	return lightnessMisfit(t, c) + float64(tinge)
}

// hueMisfit is for water and moss, which are known by their hue: too vivid is better than grey. Their
// deepest shade and their glints can be of any hue.
func hueMisfit(hue swatch) misfit {
	return func(t, c swatch) float64 {
		cost := lightnessMisfit(t, c) + float64(0.12*t.tintDistance(c))
		if !c.hasHueOf(hue) && t.rgb != c.rgb {
			cost = stoneMisfit(t, c) + float64(2500*min(max(min(t.l-12, 80-t.l)/10, 0), 1))
		}
		return cost
	}
}

// matchRamp gives each target one of the choices, which are in order of lightness, so that no step is
// darker than the one before and the misfits, with the costs of merged steps, sum to the least.
// It is dynamic programming.
func matchRamp(targets [steps]swatch, choices []swatch, distance misfit, merged [steps]float64) (ramp [steps]color.RGBA) {
	cost := make([]float64, len(choices))
	var from [steps][]int
	for step, target := range targets {
		from[step] = make([]int, len(choices))
		darkerCost, darker := math.Inf(1), 0
		for i, choice := range choices {
			same := cost[i]
			from[step][i] = i
			if step > 0 && target.rgb != targets[step-1].rgb {
				if cost[i] += merged[step]; darkerCost < cost[i] {
					cost[i], from[step][i] = darkerCost, darker
				}
			}
			cost[i] += distance(target, choice)
			if same < darkerCost {
				darkerCost, darker = same, i
			}
		}
	}
	i := slices.Index(cost, slices.Min(cost))
	for step := len(ramp) - 1; step >= 0; step-- {
		ramp[step], i = choices[i].rgb, from[step][i]
	}
	return ramp
}

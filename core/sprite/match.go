package sprite

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/palettefile"
)

// matched is the palette redrawn in the given colours, whose order and opacity do not matter. Each
// ramp stays in order of lightness and keeps as many of its steps distinct as there are colours
// for. Within those rules it is as close as can be to what it was.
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
	for ramp := range ramps {
		var targets [steps]swatch
		for step, c := range p[ramp] {
			t := newSwatch(c)
			t.l = darkest + float64((t.l-dark)/(light-dark)*(lightest-darkest))
			targets[step] = t
		}
		switch {
		case len(choices) <= steps: // every ramp will use them all, so hue decides nothing
			p[ramp] = matchRamp(targets, choices, swatch.lightnessDistance)
		case ramp >= int(pixelart.Water):
			p[ramp] = matchRamp(targets, choices, swatch.hueDistance)
		default:
			p[ramp] = matchRamp(targets, choices, swatch.distance)
		}
	}
	return p.Cycled(0), nil
}

// swatch is a colour with its CIE 1976 L*a*b* coordinates under D65.
type swatch struct {
	rgb     color.RGBA
	l, a, b float64
}

func newSwatch(c color.RGBA) swatch {
	c.A = 0xff
	r, g, b := linear(c.R), linear(c.G), linear(c.B)
	response := func(kr, kg, kb float64) float64 {
		t := (float64(kr*r) + float64(kg*g) + float64(kb*b)) / (kr + kg + kb)
		if t > 216.0/24389 {
			return exact.Cbrt(t)
		}
		return float64(t*(841.0/108)) + 4.0/29
	}
	x, y, z := response(0.4124, 0.3576, 0.1805), response(0.2126, 0.7152, 0.0722), response(0.0193, 0.1192, 0.9505)
	return swatch{c, float64(116*y) - 16, float64(500 * (x - y)), float64(200 * (y - z))}
}

// linear undoes the sRGB curve.
func linear(channel uint8) float64 {
	v := float64(channel) / 255
	if v <= 0.04045 {
		return v / 12.92
	}
	return exact.Pow((v+0.055)/1.055, 2.4)
}

func (s swatch) lightnessDistance(t swatch) float64 { return float64((s.l - t.l) * (s.l - t.l)) }

// distance is the square of ΔE*.
func (s swatch) distance(t swatch) float64 {
	return s.lightnessDistance(t) + float64((s.a-t.a)*(s.a-t.a)) + float64((s.b-t.b)*(s.b-t.b))
}

// hueDistance compares the square roots of chroma, so that hue counts for more than vividness. Water
// that is too blue looks better than grey water, whereas stone had better be grey than vivid.
func (s swatch) hueDistance(t swatch) float64 { return s.muted().distance(t.muted()) }

func (s swatch) muted() swatch {
	k := 6 / math.Sqrt(2+exact.Hypot(s.a, s.b))
	s.a, s.b = float64(k*s.a), float64(k*s.b)
	return s
}

// matchRamp gives each target one of the choices, which are in order of lightness, so that no step is
// darker than the one before and the distances sum to the least. It is dynamic programming.
func matchRamp(targets [steps]swatch, choices []swatch, distance func(a, b swatch) float64) (ramp [steps]color.RGBA) {
	const merged = 1e7 // the cost of giving two steps one colour: more than any sum of distances
	cost := make([]float64, len(choices))
	var from [steps][]int
	for step, target := range targets {
		from[step] = make([]int, len(choices))
		darkerCost, darker := math.Inf(1), 0
		for i, choice := range choices {
			same := cost[i]
			from[step][i] = i
			if step > 0 && target != targets[step-1] {
				if cost[i] += merged; darkerCost < cost[i] {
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

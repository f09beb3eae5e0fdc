package sprite

import (
	"image/color"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/srgb"
)

// swatch is a colour with its CIE 1976 L*a*b* coordinates under D65.
type swatch struct {
	rgb     color.RGBA
	l, a, b float64
}

func newSwatch(c color.RGBA) swatch {
	c.A = 0xff
	r, g, b := srgb.Linear(float64(c.R)/255), srgb.Linear(float64(c.G)/255), srgb.Linear(float64(c.B)/255)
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

func (s swatch) chroma() float64 { return exact.Hypot(s.a, s.b) }

// tintDistance is the square of the distance between two colours, apart from lightness.
func (s swatch) tintDistance(t swatch) float64 {
	return float64((s.a-t.a)*(s.a-t.a)) + float64((s.b-t.b)*(s.b-t.b))
}

// hasHueOf reports whether a colour is plainly coloured, and within 45° of the hue of another.
func (s swatch) hasHueOf(t swatch) bool {
	return s.chroma() > 10 && float64(s.a*t.a)+float64(s.b*t.b) > 0.7*s.chroma()*t.chroma()
}

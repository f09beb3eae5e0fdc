package sprite

import (
	"image"
	"image/color"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/input"
)

// Canvas is a picture without a palette.
type Canvas struct {
	Size image.Point
	// Pix holds a palette index for each pixel, row after row: 1 + 8 × ramp + step, or 0 for transparency.
	Pix []uint8
}

// At gives a pixel's ramp and step, or false where the canvas is transparent or has no pixel.
func (c Canvas) At(x, y int) (ramp, step int, opaque bool) {
	if !image.Pt(x, y).In(image.Rectangle{Max: c.Size}) || c.row(y)[x] == 0 {
		return 0, 0, false
	}
	r, s := pixelart.Split(c.row(y)[x])
	return int(r), int(s), true
}

func (c Canvas) row(y int) []uint8 { return pixelart.Canvas(c).Row(y) }

// Paletted is the canvas in the colours of a palette. The two share their pixels.
func (c Canvas) Paletted(p Palette) *image.Paletted {
	colors := make(color.Palette, 1, pixelart.Ramps.Index(0))
	colors[0] = color.RGBA{}
	for _, ramp := range p {
		for _, shade := range ramp {
			colors = append(colors, shade)
		}
	}
	return &image.Paletted{Pix: c.Pix, Stride: c.Size.X, Rect: image.Rectangle{Max: c.Size}, Palette: colors}
}

// Enlarged is the canvas with each pixel made a square of scale pixels a side.
func (c Canvas) Enlarged(scale int) (Canvas, error) {
	const maxSide, maxPixels = 1<<16 - 1, 1 << 27 // the side is all that a GIF can hold
	if scale < 1 {
		return Canvas{}, input.Errorf("a scale of %d leaves no picture: use a whole number from 1 up", scale)
	}
	if w, h := c.Size.X, c.Size.Y; scale > maxSide/max(w, h, 1) || w*h*scale*scale > maxPixels {
		return Canvas{}, input.Errorf("%d×%d pixels at scale %d is past the limit of %d a side and %d in all: use a smaller scale",
			w, h, scale, maxSide, maxPixels)
	}
	return Canvas{c.Size.Mul(scale), enlarge(c.Pix, c.Size.X, 1, scale)}, nil
}

// enlarge repeats each pixel, of depth bytes, scale times across and down.
func enlarge(pix []uint8, width, depth, scale int) []uint8 {
	if scale == 1 || len(pix) == 0 {
		return pix
	}
	large := make([]uint8, 0, len(pix)*scale*scale)
	for row := range slices.Chunk(pix, width*depth) {
		start := len(large)
		for pixel := range slices.Chunk(row, depth) {
			for range scale {
				large = append(large, pixel...)
			}
		}
		wide := large[start:]
		for range scale - 1 {
			large = append(large, wide...)
		}
	}
	return large
}

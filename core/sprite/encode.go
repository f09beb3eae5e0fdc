package sprite

import (
	"image/gif"
	"image/png"
	"io"
)

// WritePNG writes the canvas as an indexed PNG. Indices are kept as they are, so the files of two
// palettes differ in the PLTE chunk alone.
func (c Canvas) WritePNG(w io.Writer, p Palette) error { return png.Encode(w, c.Paletted(p)) }

// WriteGIF writes the canvas as a GIF that loops through the [Frames] of [Palette.Cycled].
func (c Canvas) WriteGIF(w io.Writer, p Palette) error {
	const hundredthsPerFrame = 11
	var animation gif.GIF
	for frame := range Frames {
		animation.Image = append(animation.Image, c.Paletted(p.Cycled(frame)))
		animation.Delay = append(animation.Delay, hundredthsPerFrame)
	}
	return gif.EncodeAll(w, &animation)
}

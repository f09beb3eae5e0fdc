package sprite

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"

	"github.com/clast-rocks/clast/core/internal/pixelart"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/palettefile"
)

var (
	rampNames = [ramps]string{"greywacke", "warm greywacke", "granite", "basalt", "matrix", "water", "foam", "ripple", "shallows", "moss"}
	stepNames = [steps]string{"pocket", "contact", "core shade", "open shade", "half-light", "light", "bright", "glint"}
)

// Swatches is a picture of any palette: a row for each ramp, and a pixel for each step.
func Swatches() Canvas {
	c := pixelart.NewCanvas(image.Pt(steps, ramps))
	for i := range c.Pix {
		c.Pix[i] = uint8(1 + i)
	}
	return Canvas(c)
}

// WriteGPL writes the ramps as a GIMP palette, in which each colour is named for its ramp and step.
func (p Palette) WriteGPL(w io.Writer) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "GIMP Palette\nName: clast ramps\nColumns: %d\n", steps)
	for ramp, colors := range p {
		for step, c := range colors {
			name := stepNames[step]
			if r := pixelart.Ramp(ramp); r == pixelart.Foam || r == pixelart.Ripple {
				name = fmt.Sprint("phase ", step)
			}
			fmt.Fprintf(&b, "%3d %3d %3d\t%s, %s\n", c.R, c.G, c.B, rampNames[ramp], name)
		}
	}
	_, err := b.WriteTo(w)
	return err
}

// ReadRamps reads a palette whose colours are already in their places, and changes none. The file is a list
// of colours, ramp after ramp, as [Palette.WriteGPL] writes; or a picture of [Swatches] at any scale; or any
// indexed picture with clast's table of colours.
func ReadRamps(r io.Reader) (p Palette, err error) {
	var colors []color.RGBA
	if colors, err = palettefile.ReadGrid(r, image.Pt(steps, ramps)); err != nil {
		return p, err
	}
	if len(colors) != ramps*steps {
		return p, input.Errorf("the file has %d colours, and ramps need %d, in order and with their repeats: edit the file that clast ramps writes, or give this one as a palette",
			len(colors), ramps*steps)
	}
	for i, c := range colors {
		p[i/steps][i%steps] = c
	}
	return p, nil
}

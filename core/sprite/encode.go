package sprite

import (
	"bytes"
	"context"
	"image/gif"
	"image/png"
	"io"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
)

// WritePNG writes the canvas as an indexed PNG. Indices are kept as they are, so the files of two
// palettes differ in the PLTE chunk alone.
func (c Canvas) WritePNG(w io.Writer, p Palette) error {
	const small = 1 << 17 // pixels; past that, the default compression takes far longer than drawing
	var encoder png.Encoder
	if c.pixelsBeforeEnlarging() > small {
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(w, c.Paletted(p))
}

// pixelsBeforeEnlarging estimates the scale from how many rows repeat the one above.
func (c Canvas) pixelsBeforeEnlarging() int {
	rows := 1
	for y := 1; y < c.Size.Y; y++ {
		if !bytes.Equal(c.row(y), c.row(y-1)) {
			rows++
		}
	}
	return rows * rows * c.Size.X / max(c.Size.Y, 1)
}

// WriteNormals writes Normals as a PNG. With 0 threads it takes all cores.
func (a *Atlas) WriteNormals(ctx context.Context, w io.Writer, threads int) error {
	if a.Normals == nil {
		return input.Errorf("the atlas has no normals: draw it with SheetOptions.Normals")
	}
	img := pngstrip.Image{Kind: pngstrip.RGBA, Width: a.Size.X, Height: a.Size.Y, StripRows: 128, Content: pngstrip.Smooth}
	return pngstrip.Write(ctx, w, img, threads, func(context.Context) pngstrip.Painter {
		return func(pixels []byte, top, _ int) error {
			copy(pixels, a.Normals.Pix[top*a.Normals.Stride:])
			return nil
		}
	})
}

// WriteGIF writes the canvas as a GIF that loops through the eight frames of [Palette.Cycled].
func (c Canvas) WriteGIF(w io.Writer, p Palette) error {
	const hundredthsPerFrame = 11
	var animation gif.GIF
	for frame := range cycleFrames {
		animation.Image = append(animation.Image, c.Paletted(p.Cycled(frame)))
		animation.Delay = append(animation.Delay, hundredthsPerFrame)
	}
	return gif.EncodeAll(w, &animation)
}

package gravel

import (
	"bufio"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
)

// ReadMask decodes a PNG or a GIF for [Options.Mask]. One that is too large to fill is refused from its header.
func ReadMask(r io.Reader) (image.Image, error) {
	var header bytes.Buffer
	file, measure, decode := bufio.NewReader(r), png.DecodeConfig, png.Decode
	switch magic, err := file.Peek(4); {
	case err != nil && err != io.EOF:
		return nil, input.Errorf("%w", err)
	case string(magic) == "GIF8":
		measure, decode = gif.DecodeConfig, gif.Decode
	case string(magic) != "\x89PNG":
		return nil, input.Errorf("the file is neither a PNG nor a GIF: export it as a PNG")
	}
	config, err := measure(io.TeeReader(file, &header))
	if err == nil {
		if err := checkSize("the picture", image.Pt(config.Width, config.Height)); err != nil {
			return nil, err
		}
		var mask image.Image
		if mask, err = decode(io.MultiReader(&header, file)); err == nil {
			return onScreen(mask, image.Rect(0, 0, config.Width, config.Height)), nil
		}
	}
	return nil, input.Errorf("the picture is damaged (%w): save it again", err)
}

// onScreen puts back the transparent border that an optimised GIF leaves out of its frame.
func onScreen(frame image.Image, screen image.Rectangle) image.Image {
	if frame.Bounds() == screen {
		return frame
	}
	whole := image.NewRGBA(screen)
	draw.Draw(whole, frame.Bounds(), frame, frame.Bounds().Min, draw.Src)
	return whole
}

// maskLevels gives each pixel of a mask its cover: its strongest channel, times its opacity. A shape
// in dark paint on transparency counts by its opacity alone.
func maskLevels(mask image.Image) ([]uint8, error) {
	const dark, faint = 64, 8
	box, brightest := mask.Bounds(), color.RGBA64{}
	levels, alphas := make([]uint8, 0, box.Dx()*box.Dy()), make([]uint8, 0, box.Dx()*box.Dy())
	at := func(x, y int) color.RGBA64 { return color.RGBA64Model.Convert(mask.At(x, y)).(color.RGBA64) }
	if unboxed, ok := mask.(image.RGBA64Image); ok {
		at = unboxed.RGBA64At
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c := at(x, y)
			levels, alphas = append(levels, uint8(max(c.R, c.G, c.B)>>8)), append(alphas, uint8(c.A>>8))
			if max(c.R, c.G, c.B) > max(brightest.R, brightest.G, brightest.B) {
				brightest = c
			}
		}
	}
	if int(slices.Max(levels))*255 < dark*int(slices.Max(alphas)) && slices.Min(alphas) < slices.Max(alphas) {
		levels, brightest = alphas, color.RGBA64{}
	}
	if slices.Max(levels) < faint {
		return nil, input.Errorf("gravel.Options.Mask is all black or transparent, and leaves no room for a stone: paint the gravel in white")
	}
	stretchLevels(levels, brightest)
	return levels, nil
}

// stretchLevels makes a background that is nearly black bare, and paint such as brown, which is
// coloured and so cannot mean grey, solid.
func stretchLevels(levels []uint8, brightest color.RGBA64) {
	const nearlyBlack = 40
	black, white := int(slices.Min(levels)), int(slices.Max(levels))
	if black > nearlyBlack || white <= 2*black {
		black = 0
	}
	if c := brightest; 4*int(min(c.R, c.G, c.B)) >= 3*int(max(c.R, c.G, c.B)) {
		white = 255
	}
	for i, level := range levels {
		levels[i] = uint8((int(level) - black) * 255 / (white - black))
	}
}

// maskCover softens a mask's edge over about a stone's width, so that the gravel thins out there, and
// gives it a faint fringe, where strays lie.
func (l *layout) maskCover(levels []uint8) []uint8 {
	soft, spare := slices.Clone(levels), make([]uint8, len(levels))
	blur := func(picture []uint8, pixels float64) {
		b := boxBlur{size: l.Size, radius: min(int(pixels), 96), wraps: l.kind == Tile}
		b.across(spare, picture)
		b.down(picture, spare)
	}
	stone := max(l.medianPixels(), 7) // finer gravel would end as if cut
	blur(soft, 0.55*stone)
	blur(soft, 0.55*stone)
	fringe := slices.Clone(soft)
	blur(fringe, 1.4*stone)
	for i, level := range levels {
		stroke := (int(soft[i]) + int(level)) / 2 // or one that is thinner than a stone would fade away
		soft[i] = uint8(max(int(soft[i]), stroke, min(int(fringe[i]), strayCover)))
	}
	return soft
}

package palettefile

import (
	"bytes"
	"image"
	"image/color"
	"io"

	"github.com/clast-rocks/clast/internal/input"
)

// ReadGrid is [Read] for colours whose order and repeats count. A picture must be a grid of so many cells,
// each of one colour, or else be indexed, with one transparent entry before the grid's colours.
func ReadGrid(r io.Reader, cells image.Point) ([]color.RGBA, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	picture, err := decodePicture(data)
	if err != nil {
		return nil, err
	} else if picture == nil {
		colors, err := Read(bytes.NewReader(data))
		if n := cells.X * cells.Y; len(colors) == n+1 && colors[0] == opaque(0, 0, 0) { // the transparent entry, from a program that saves no alpha
			colors = colors[1:]
		}
		return colors, err
	}
	if colors := gridColors(picture, cells); colors != nil {
		return colors, nil
	}
	if table, ok := picture.ColorModel().(color.Palette); ok && len(table) > cells.X*cells.Y {
		if _, _, _, alpha := table[0].RGBA(); alpha == 0 {
			var colors []color.RGBA
			for _, entry := range table[1:][:cells.X*cells.Y] {
				c, _ := flatten(entry)
				colors = append(colors, c)
			}
			return colors, nil
		}
	}
	return nil, input.Errorf("the picture is not %d rows of %d opaque squares, each of one colour: edit the one that clast ramps writes, or give this one as a palette", cells.Y, cells.X)
}

// gridColors is nil unless the picture is such a grid.
func gridColors(picture image.Image, cells image.Point) []color.RGBA {
	box := picture.Bounds()
	side := box.Dx() / cells.X
	if side == 0 || box.Size() != cells.Mul(side) {
		return nil
	}
	colors := make([]color.RGBA, cells.X*cells.Y)
	for y := range box.Dy() {
		for x := range box.Dx() {
			c, shows := flatten(picture.At(box.Min.X+x, box.Min.Y+y))
			cell := &colors[y/side*cells.X+x/side]
			if !shows || cell.A != 0 && *cell != c {
				return nil
			}
			*cell = c
		}
	}
	return colors
}

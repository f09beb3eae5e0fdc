package palettefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/riff"

	"github.com/clast-rocks/clast/internal/input"
)

func damaged(format string) error {
	return input.Errorf("the %s file holds no whole palette: save it again, or as .gpl or .hex", format)
}

func notRGB(index int) error {
	return input.Errorf("swatch %d is not in RGB: convert the swatches to RGB, or export them as .act or .png", index+1)
}

// readRIFF reads Microsoft's .pal: a LOGPALETTE in the chunk "data".
func readRIFF(data []byte) ([]color.RGBA, error) {
	form, chunks, err := riff.NewReader(bytes.NewReader(data))
	for err == nil && string(form[:]) == "PAL " {
		var id riff.FourCC
		var chunk io.Reader
		if id, _, chunk, err = chunks.Next(); err != nil || string(id[:]) != "data" {
			continue
		}
		var header struct{ Version, Count uint16 }
		err = binary.Read(chunk, binary.LittleEndian, &header)
		colors := make([]color.RGBA, header.Count)
		if err = errors.Join(err, binary.Read(chunk, binary.LittleEndian, colors)); err == nil {
			for i := range colors {
				colors[i].A = 0xff // the fourth byte holds flags
			}
			return colors, nil
		}
	}
	return nil, damaged("RIFF")
}

const tableBytes, trailerBytes = 3 * 256, 4

// readColorTable reads Adobe's .act and the raw .pal: 256 triples of red, green and blue. A trailer
// may say how many of them count, and which is transparent.
func readColorTable(data []byte) (colors []color.RGBA) {
	count, transparent, widen := 256, -1, func(v uint8) uint8 { return v }
	if trailer := data[tableBytes:]; len(trailer) > 0 {
		if n := int(binary.BigEndian.Uint16(trailer)); n > 0 {
			count = min(n, count)
		}
		transparent = int(binary.BigEndian.Uint16(trailer[2:]))
	} else if slices.Max(data) < 64 { // VGA's six bits to a channel
		widen = func(v uint8) uint8 { return v<<2 | v>>4 }
	}
	for i := range count {
		if i != transparent {
			colors = append(colors, opaque(widen(data[3*i]), widen(data[3*i+1]), widen(data[3*i+2])))
		}
	}
	return colors
}

// readSwatchExchange reads Adobe's .ase. After the header, each block has a type and a length. That
// of a colour holds a name in UTF-16, a colour model and its channels, from 0 to 1.
func readSwatchExchange(data []byte) (colors []color.RGBA, err error) {
	const colorBlock = 1 // the others open and close groups
	var header struct{ Signature, Version, Blocks uint32 }
	at, err := binary.Decode(data, binary.BigEndian, &header)
	if err != nil {
		return nil, damaged("ASE")
	}
	for range header.Blocks {
		var block struct {
			Type   uint16
			Length uint32
		}
		n, err := binary.Decode(data[at:], binary.BigEndian, &block)
		if at += n; err != nil || int64(block.Length) > int64(len(data)-at) {
			return nil, damaged("ASE")
		}
		body := data[at:][:block.Length]
		if at += len(body); block.Type == colorBlock {
			c, err := exchangedColor(body, len(colors))
			if err != nil {
				return nil, err
			}
			colors = append(colors, c)
		}
	}
	return colors, nil
}

func exchangedColor(block []byte, index int) (c color.RGBA, err error) {
	if len(block) < 2 {
		return c, damaged("ASE")
	}
	model := 2 + 2*int(binary.BigEndian.Uint16(block)) // after the name
	if len(block) < model+4 {
		return c, damaged("ASE")
	}
	var rgb [3]float32
	switch channels := block[model+4:]; string(bytes.ToUpper(block[model:][:4])) {
	case "RGB ":
		_, err = binary.Decode(channels, binary.BigEndian, &rgb)
	case "GRAY":
		_, err = binary.Decode(channels, binary.BigEndian, &rgb[0])
		rgb[1], rgb[2] = rgb[0], rgb[0]
	default:
		return c, notRGB(index)
	}
	if err != nil || !(min(rgb[0], rgb[1], rgb[2]) > -0.001 && max(rgb[0], rgb[1], rgb[2]) < 1.001) {
		return c, damaged("ASE")
	}
	channel := func(v float32) uint8 { return uint8(math.Round(255 * float64(v))) }
	return opaque(channel(rgb[0]), channel(rgb[1]), channel(rgb[2])), nil
}

// swatch is a colour of Photoshop's .aco.
type swatch struct{ Space, R, G, B, _ uint16 }

// isSwatches knows an .aco by its first part, version 1 and a count of swatches, after which the
// file ends or repeats them with names as version 2.
func isSwatches(data []byte) bool {
	if len(data) < 4 || binary.BigEndian.Uint16(data) != 1 {
		return false
	}
	end := 4 + binary.Size(swatch{})*int(binary.BigEndian.Uint16(data[2:]))
	return end == len(data) || end < len(data) && bytes.HasPrefix(data[end:], []byte{0, 2, data[2], data[3]})
}

func readSwatches(data []byte) (colors []color.RGBA, err error) {
	swatches := make([]swatch, binary.BigEndian.Uint16(data[2:]))
	_, err = binary.Decode(data[4:], binary.BigEndian, swatches)
	for i, s := range swatches {
		if s.Space != 0 {
			return nil, notRGB(i)
		}
		colors = append(colors, opaque(uint8(s.R>>8), uint8(s.G>>8), uint8(s.B>>8)))
	}
	return colors, err
}

// readPicture gives the colours that a picture shows. The unused entries of an indexed one are padding.
func readPicture(picture image.Image) (colors []color.RGBA, err error) {
	seen, box := map[color.RGBA]bool{}, picture.Bounds()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if c, shows := flatten(picture.At(x, y)); shows && !seen[c] {
				seen[c], colors = true, append(colors, c)
			}
		}
		if len(colors) > MaxColors {
			return nil, input.Errorf("the picture is past the limit of %d colours: reduce them, or use a strip of a palette", MaxColors)
		}
	}
	return colors, nil
}

// flatten makes a colour opaque, and reports whether it showed at all.
func flatten(c color.Color) (flat color.RGBA, shows bool) {
	pixel, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return opaque(pixel.R, pixel.G, pixel.B), pixel.A > 0
}

// decodePicture gives nil for a file that is neither a PNG nor a GIF.
func decodePicture(data []byte) (image.Image, error) {
	const maxPixels = 1 << 22
	measure, decode := png.DecodeConfig, png.Decode
	if bytes.HasPrefix(data, []byte("GIF87a")) || bytes.HasPrefix(data, []byte("GIF89a")) {
		measure, decode = gif.DecodeConfig, gif.Decode
	} else if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return nil, nil
	}
	if size, err := measure(bytes.NewReader(data)); err == nil && int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, input.Errorf("the picture is past the limit of %d pixels: use a strip of its colours", maxPixels)
	}
	picture, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, input.Errorf("the picture is damaged (%w): save it again", err)
	}
	return picture, nil
}

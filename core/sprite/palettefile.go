package sprite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/color"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/image/riff"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/clast-rocks/clast/internal/input"
)

// LoadPalette gives the built-in palette called noon or golden, or else the sun's own palette
// matched to the colours in the file of that name. An empty name gives the sun's own.
func LoadPalette(name string, sun Sun) (Palette, error) {
	switch strings.ToLower(name) {
	case "":
		return sun.Palette(), nil
	case "noon":
		return NoonPalette(), nil
	case "golden":
		return GoldenPalette(), nil
	}
	palette, err := matchFile(sun.Palette(), name)
	if errors.Is(err, fs.ErrNotExist) {
		return palette, input.Errorf("palette %q is neither built in nor a file: use noon, golden or a .gpl, .hex or .pal file", name)
	} else if err != nil {
		return palette, input.Errorf("palette %s: %w", name, err)
	}
	return palette, nil
}

func matchFile(p Palette, path string) (Palette, error) {
	file, err := os.Open(path)
	if err != nil {
		return p, err
	}
	defer file.Close()
	colors, err := ReadColors(file)
	if err != nil {
		return p, err
	}
	return p.Matched(colors)
}

// ReadColors reads the colours of a palette file, telling its format from its content: GIMP (.gpl),
// one RRGGBB a line (.hex), or JASC or RIFF (.pal). It leaves out fully transparent colours.
func ReadColors(r io.Reader) ([]color.RGBA, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxPaletteBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPaletteBytes {
		return nil, input.Errorf("the file is past the limit of %d bytes: is it a palette?", maxPaletteBytes)
	}
	if bytes.HasPrefix(data, []byte("RIFF")) {
		return riffColors(data)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, input.Errorf("the file is neither text nor a RIFF palette: save it as .gpl or .hex, in UTF-8")
	}
	return textColors(string(text))
}

// riffColors reads Microsoft's form: a LOGPALETTE in the chunk "data".
func riffColors(data []byte) ([]color.RGBA, error) {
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
	return nil, input.Errorf("the RIFF file holds no whole palette: save it again, or as .gpl or .hex")
}

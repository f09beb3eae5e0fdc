// Package palettefile reads the colours of the palette files that paint programs save.
package palettefile

import (
	"bytes"
	"image/color"
	"io"
	"unicode"

	"github.com/clast-rocks/clast/internal/input"
)

// MaxColors is the most different colours that a palette may have.
const MaxColors = 4096

const maxBytes = 1 << 20

// Read tells a file's format from its content, and gives its colours, all opaque. It leaves out
// those that are fully transparent.
func Read(r io.Reader) ([]color.RGBA, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	picture, err := decodePicture(data)
	begins := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case err != nil:
		return nil, err
	case picture != nil:
		return readPicture(picture)
	case begins("RIFF"):
		return readRIFF(data)
	case begins("ASEF"):
		return readSwatchExchange(data)
	case isSwatches(data):
		return readSwatches(data)
	}
	text, err := io.ReadAll(input.WithoutBOM(bytes.NewReader(data)))
	switch {
	case err != nil:
		return nil, err
	case isColorTable(data, text):
		return readColorTable(data), nil
	case bytes.IndexByte(text, 0) >= 0:
		return nil, input.Errorf("the file is no palette that clast knows: export it as .gpl, .hex or .png, and any text in UTF-8")
	}
	return readText(string(text))
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, input.Errorf("the file is past the limit of %d bytes: is it a palette?", maxBytes)
	}
	return data, err
}

// isColorTable tells a table of 256 colours, which has no signature, from text of the same length.
func isColorTable(data, text []byte) bool {
	if len(data) != tableBytes && len(data) != tableBytes+trailerBytes {
		return false
	}
	// In UTF-16 without a byte-order mark, every other byte is zero.
	if bytes.Count(data, []byte{0}) == len(data)/2 && !bytes.Contains(data, []byte{0, 0}) {
		return false
	}
	plain := 0
	for _, b := range text {
		if b < ' ' && !unicode.IsSpace(rune(b)) && b != endOfFile {
			return true
		}
		if b <= unicode.MaxASCII {
			plain++
		}
	}
	return plain < len(text)/2
}

// endOfFile is Ctrl-Z, with which DOS programs end a text.
const endOfFile = 0x1a

func opaque(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 0xff} }

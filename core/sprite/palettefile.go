package sprite

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/color"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/riff"
	textunicode "golang.org/x/text/encoding/unicode"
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
	text, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), data)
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

var lineBreak = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\r\n?|\n`) })

func textColors(text string) ([]color.RGBA, error) {
	var list colorList
	for i, line := range lineBreak().Split(text, -1) {
		if !list.take(line) {
			return nil, input.Errorf("line %d, %.40q, is not a colour: write RRGGBB in hex, or red, green and blue from 0 to 255",
				i+1, strings.TrimSpace(line))
		}
	}
	if len(list.jascHeader) == 2 && list.jascHeader[1] != list.count {
		return nil, input.Errorf("the header promises %d colours and the file has %d: save it again, or mend the count",
			list.jascHeader[1], list.count)
	}
	return list.colors, nil
}

// colorList gathers the colours of a text file, line by line.
type colorList struct {
	colors     []color.RGBA
	count      int   // with the transparent ones
	decimal    bool  // a header has promised channels, not hex
	jasc       bool  // the file is JASC-PAL
	jascHeader []int // its version and count
	alpha      bool  // a fourth number is opacity, not a name
}

// take reads one line, and reports whether it made sense.
func (l *colorList) take(line string) bool {
	line = strings.ToLower(strings.TrimSpace(line))
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"'`, r) })
	if len(words) == 0 || strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//") {
		return true
	}
	if l.jasc && len(l.jascHeader) < 2 {
		n, err := strconv.Atoi(words[0])
		l.jascHeader = append(l.jascHeader, n)
		return err == nil
	}
	if !l.decimal && l.takeHex(words) || l.takeChannels(words) || strings.HasPrefix(line, "#") && (l.decimal || !looksLikeHex(words[0])) {
		return true
	}
	switch words[0] {
	case "jasc-pal":
		l.decimal, l.jasc, l.alpha = true, true, true
	case "gimp":
		l.decimal = true
	case "channels:":
		l.alpha = slices.Contains(words, "rgba")
	default: // a title or a header may stand above the colours, but not among them
		return l.count == 0 && !looksLikeHex(words[0]) && (!l.decimal || !unicode.IsDigit(rune(line[0])))
	}
	return l.count == 0
}

func hexDigits(word string) string { return strings.TrimPrefix(strings.TrimPrefix(word, "#"), "0x") }

// looksLikeHex tells a mistyped colour, which must not pass for a title or a comment, from a word.
func looksLikeHex(word string) bool {
	digits := hexDigits(word)
	strays := len(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.ASCII_Hex_Digit, r) {
			return -1
		}
		return r
	}, digits))
	return digits != "" && strays <= len(digits)/6
}

// takeHex takes the colours that open a line. Names may follow them.
func (l *colorList) takeHex(words []string) bool {
	for i, word := range words {
		digits := hexDigits(word)
		rgb, err := strconv.ParseUint(digits, 16, 32)
		if err != nil || len(digits) != 6 {
			return i > 0
		}
		l.colors = append(l.colors, opaque(uint32(rgb)))
		l.count++
	}
	return true
}

func (l *colorList) takeChannels(words []string) bool {
	var channels []uint8
	for _, word := range words[:min(len(words), 4)] {
		v, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			break
		}
		channels = append(channels, uint8(v))
	}
	if len(channels) < 3 {
		return false
	}
	if l.count++; !l.alpha || len(channels) == 3 || channels[3] > 0 {
		l.colors = append(l.colors, color.RGBA{channels[0], channels[1], channels[2], 0xff})
	}
	return true
}

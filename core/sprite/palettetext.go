package sprite

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clast-rocks/clast/internal/input"
)

func textColors(text string) ([]color.RGBA, error) {
	var list colorList
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if !list.take(line) {
			return nil, input.Errorf("line %d, %.40q, is not a colour: write RRGGBB in hex, or red, green and blue, in that order, as whole numbers from 0 to 255",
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
	case "name:":
	default:
		if !isTitle(words) {
			return false
		}
	}
	return l.count == 0 // titles and headers stand above the colours, not among them
}

// isTitle tells words from a mistyped colour, and from a header that puts the channels out of order.
func isTitle(words []string) bool {
	numbers, channels := 0, ""
	for _, word := range words {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsDigit(first) {
			numbers++
		}
		if slices.Contains([]string{"r", "g", "b", "red", "green", "blue"}, word) {
			channels += word[:1]
		}
	}
	return !looksLikeHex(words[0]) && numbers < 2 && (len(channels) < 3 || channels == "rgb")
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

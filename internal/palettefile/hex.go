package palettefile

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

func hexDigits(word string) string { return strings.TrimPrefix(strings.TrimPrefix(word, "#"), "0x") }

// parseHex reads a colour of six or eight digits. For any other word, digits is 0.
func parseHex(word string) (value uint32, digits int) {
	word = hexDigits(word)
	v, err := strconv.ParseUint(word, 16, 32)
	if err != nil || len(word) != 6 && len(word) != 8 {
		return 0, 0
	}
	return uint32(v), len(word)
}

// looksLikeHex tells a mistyped colour, which must not pass for a title or a comment, from a word.
func looksLikeHex(word string) bool {
	digits, strays := hexDigits(word), 0
	for _, r := range digits {
		if !strings.ContainsRune("0123456789abcdef", r) {
			strays++
		}
	}
	return digits != "" && strays <= len(digits)/6
}

// takeHex takes the hex colours that open a line. A name may follow them, but no further colour.
func (t *textReader) takeHex(words []string) bool {
	for i, word := range words {
		switch value, digits := parseHex(word); digits {
		case 6:
			t.colors = append(t.colors, fromHex(value))
		case 8:
			t.eightDigits = append(t.eightDigits, value)
		default:
			return i > 0 && !hidesColor(words[i:], i > 1)
		}
		t.count++
	}
	return true
}

// hidesColor reports whether the rest of a line is more than a name. In a list of several colours,
// a word that looks like hex is a mistyped one.
func hidesColor(rest []string, inList bool) bool {
	for _, word := range rest {
		if (inList || word[0] == '#') && len(word) > 3 && looksLikeHex(word) {
			return true
		}
	}
	return false
}

func fromHex(rgb uint32) color.RGBA { return opaque(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb)) }

// unpackAlpha reads colours of eight digits, which are AARRGGBB to Paint.NET and RRGGBBAA to CSS.
// Unless the file names Paint.NET, alpha is at the end at which most colours, and more, have ff.
func unpackAlpha(values []uint32, paintNET bool) (colors []color.RGBA, err error) {
	first, last := 0, 0
	for _, v := range values {
		if v>>24 == 0xff {
			first++
		}
		if v&0xff == 0xff {
			last++
		}
	}
	if len(values) > 0 && !paintNET && (first == last || 2*max(first, last) <= len(values)) {
		return nil, input.Errorf("%08x may be AARRGGBB or RRGGBBAA: write the colours as RRGGBB", values[0])
	}
	for _, v := range values {
		alpha, rgb := v&0xff, v>>8
		if paintNET || first > last {
			alpha, rgb = v>>24, v
		}
		if alpha > 0 {
			colors = append(colors, fromHex(rgb))
		}
	}
	return colors, nil
}

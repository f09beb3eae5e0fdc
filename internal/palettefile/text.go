package palettefile

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/clast-rocks/clast/internal/input"
)

// readText reads GIMP's .gpl, JASC's .pal, Paint.NET's .txt, lists of hex colours, and tables.
func readText(text string) ([]color.RGBA, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", string(rune(endOfFile)), "").Replace(text)
	var t textReader
	for i, line := range strings.Split(text, "\n") {
		if !t.take(strings.ToLower(line)) {
			return nil, input.Errorf("line %d, %.40q, is not a colour: write RRGGBB in hex, or only red, green and blue as whole numbers from 0 to 255",
				i+1, strings.TrimSpace(line))
		}
	}
	if len(t.jascHeader) == 2 && t.jascHeader[1] != t.count {
		return nil, input.Errorf("the header promises %d colours and the file has %d: save it again, or mend the count", t.jascHeader[1], t.count)
	}
	withAlpha, err := unpackAlpha(t.eightDigits, strings.Contains(strings.ToLower(text), "paint.net"))
	return append(t.colors, withAlpha...), err
}

type textFormat int

const (
	plain textFormat = iota // no first line has named a format
	gimp
	gimpWithAlpha // as Aseprite writes it
	jasc
)

// textReader gathers the colours of a text, line by line.
type textReader struct {
	format      textFormat
	jascHeader  []int    // the version and the number of colours
	columns     *columns // nil unless the text is a table with a header
	colors      []color.RGBA
	eightDigits []uint32 // hex colours with alpha, whose place only the whole file shows
	count       int      // of all colours, with the transparent ones
}

// take reads one line, and reports whether it made sense.
func (t *textReader) take(line string) bool {
	if strings.TrimSpace(line) == "" {
		return true
	}
	if t.format == plain && t.count == 0 {
		if header := findColumns(line); header != nil {
			t.columns = header
			return true
		}
	}
	if t.columns != nil {
		if cells := t.columns.pick(line); t.takeChannels(cells, true) || len(cells) == 1 && t.takeHex(cells) {
			return true
		}
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"'`, r) })
	switch {
	case len(words) == 0 || t.isComment(strings.TrimLeft(line, " \t\"\u00a0"), words):
		return true
	case t.columns != nil || isSpreadsheetError(words[0]):
		return false
	case t.format == jasc && len(t.jascHeader) < 2:
		n, err := strconv.Atoi(words[0])
		t.jascHeader = append(t.jascHeader, n)
		return err == nil
	case t.format == plain && t.takeHex(words), t.takeChannels(words, t.format == jasc || t.format == gimpWithAlpha):
		return true
	}
	return t.count == 0 && t.takeHeading(words) // headings stand above the colours, not among them
}

func (t *textReader) isComment(line string, words []string) bool {
	if strings.HasPrefix(line, "#") {
		return t.format != plain || !looksLikeHex(words[0]) && !isSpreadsheetError(words[0])
	}
	if strings.HasPrefix(line, ";") { // or a row whose first cell is empty
		return t.columns == nil && (strings.Count(line, ";") < 3 || !isNumber(words[0]))
	}
	return strings.HasPrefix(line, "//")
}

func (t *textReader) takeHeading(words []string) bool {
	switch {
	case words[0] == "jasc-pal":
		t.format = jasc
	case words[0] == "gimp":
		t.format = gimp
	case words[0] == "channels:" && slices.Contains(words, "rgba"):
		t.format = gimpWithAlpha
	case words[0] != "name:":
		return isTitle(words)
	}
	return true
}

// isTitle tells a title from a mistyped colour, from a named one, and from the header of another
// colour model.
func isTitle(words []string) bool {
	numbers, letters := 0, 0
	for _, word := range words {
		if _, digits := parseHex(word); digits > 0 && strings.ContainsAny(word, "#0123456789") || word == "hue" || word == "cyan" {
			return false
		}
		if '0' <= word[0] && word[0] <= '9' {
			numbers++
		} else if len(strings.TrimSuffix(word, "*")) == 1 && unicode.IsLetter(rune(word[0])) {
			letters++
		}
	}
	return !looksLikeHex(words[0]) && numbers < min(len(words), 2) && letters < 3
}

// isSpreadsheetError knows #N/A, #DIV/0!, #NAME? and their kin, which are no comments.
func isSpreadsheetError(word string) bool {
	return word == "#n/a" || len(word) > 2 && word[0] == '#' && strings.ContainsAny(word[len(word)-1:], "!?")
}

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err == nil
}

// takeChannels takes the red, green and blue that open a line. A name may follow them.
func (t *textReader) takeChannels(words []string, hasAlpha bool) bool {
	var channels []uint8
	for _, word := range words[:min(len(words), 4)] {
		v, err := strconv.ParseFloat(word, 64) // a spreadsheet may write 18.00
		if err != nil || !(v >= 0 && v <= 255) || v != float64(int(v)) {
			break
		}
		channels = append(channels, uint8(v))
	}
	if len(channels) < 3 {
		return false
	}
	// With no header, a fourth number may as well be blue after an index, unless it says opaque.
	if t.format == plain && !hasAlpha && len(words) > 3 && isNumber(words[3]) && (words[3] != "255" || len(words) > 4 && isNumber(words[4])) {
		return false
	}
	if t.count++; !hasAlpha || len(channels) == 3 || channels[3] > 0 {
		t.colors = append(t.colors, opaque(channels[0], channels[1], channels[2]))
	}
	return true
}

package table

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/clast-rocks/clast/internal/digits"
)

// marks is the set of decimal marks that a file's numbers show beyond doubt.
type marks uint8

const (
	point marks = 1 << iota
	comma
)

// Float reads a field as a number, which may be NaN or infinite if the file says so. It takes decimal
// commas and grouped thousands, and refuses "1,234" unless the file shows which of the two it is.
func (r *Reader) Float(col int) (float64, error) {
	text := r.Text(col)
	if v, n := digits.ScanFloat(text, r.usualMark()); n == len(text) && n > 0 {
		return v, nil
	}
	v, mark, ok := parseNumber(text)
	switch {
	case text == "":
		return 0, r.Errorf(col, "it is empty; give a number")
	case !ok:
		return 0, r.Errorf(col, "%.40q is not a number; write it as in 12.5, with no unit", text)
	case mark == 0 && !r.isDecimal(text):
		return 0, r.Errorf(col, "%q could be a fraction or thousands; use one decimal mark throughout, and no thousands separators", text)
	}
	return v, nil
}

func (r *Reader) usualMark() byte {
	if r.marks == comma {
		return ','
	}
	return '.'
}

// isDecimal settles a number whose only mark, if it has one, might part thousands.
func (r *Reader) isDecimal(text string) bool {
	if strings.Contains(text, ",") {
		// Spreadsheets part fields by semicolons just where the comma is the decimal mark.
		return r.marks == comma || r.marks == 0 && r.separator == ';'
	}
	return r.marks != comma || !strings.Contains(text, ".")
}

func isNumber(text string) bool {
	_, _, ok := parseNumber(text)
	return ok
}

// parseNumber reads a lone comma or point as a decimal mark, and gives the mark that the text proves.
func parseNumber(text string) (v float64, proven marks, ok bool) {
	text = strings.Replace(text, "\u2212", "-", 1)
	at := strings.IndexAny(text, ".,")
	plain := text
	if at >= 0 && text[at] == ',' && at < len(text)-1 {
		plain, proven = text[:at]+"."+text[at+1:], comma
	} else if at >= 0 {
		proven = point
	}
	v, err := strconv.ParseFloat(plain, 64)
	if err != nil {
		return parseGrouped(text)
	}
	if at >= 0 {
		whole, fraction := strings.TrimLeft(text[:at], "+-"), text[at+1:]
		if len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0' && len(fraction) == 3 && !strings.ContainsAny(fraction, "eE") {
			proven = 0
		}
	}
	return v, proven, true
}

var grouped = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-+]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[ '’\x{a0}\x{202f}]\d{3})+))(?:([.,])(\d+))?$`)
})

// parseGrouped reads 5,400,000.25, 5.400.000,25 and 5 400 000,25.
func parseGrouped(text string) (v float64, proven marks, ok bool) {
	parts := grouped().FindStringSubmatch(text)
	if parts == nil || parts[2] != "" && strings.Contains(parts[1], parts[2]) {
		return 0, 0, false
	}
	whole := strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, parts[1])
	if parts[2] == "," || strings.Contains(parts[1], ".") {
		proven = comma
	} else if parts[2] == "." || strings.Contains(parts[1], ",") {
		proven = point
	}
	v, err := strconv.ParseFloat(whole+"."+parts[3], 64)
	return v, proven, err == nil
}

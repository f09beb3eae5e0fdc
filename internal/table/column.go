package table

import (
	"io"
	"slices"
	"strings"
	"unicode"
)

// NewColumn finds the column of a quantity: by name, or else as the only one of a file that has a number
// on each line. Any other file gives [ErrNoTable].
func NewColumn(src io.Reader, name string, q Quantity) (*Reader, Column, error) {
	r, err := newReader(src, name, func(head string) (layout, bool) {
		if l, ok := sniffColumn(head); ok {
			return l, true
		}
		return sniffNamed(head, func(h Header) bool { return h.Has(q) })
	})
	if err != nil {
		return nil, Column{}, err
	}
	if r.header.Has(q) {
		column, err := r.Find(q)
		return r, column, err
	}
	if r.header.Has(Length) && r.header.matches(Length)[0].rank > 1 || r.header.Has(Width) || r.header.Has(Height) {
		return nil, Column{}, ErrNoTable // it is plainly another axis
	}
	var m match
	for _, h := range r.header {
		for _, word := range slices.Concat(h.words, h.remarks) {
			if unit, ok := unitSpelt(word); ok && unit.Metres > 0 && (m.Unit == Unit{} || m.Unit.Name == "in") {
				m.Unit = unit
			}
		}
	}
	r.used = append(r.used, 0)
	return r, m.Column, nil
}

// sniffColumn finds the layout of a table that has one column. A comma can then only be part of a number.
func sniffColumn(head string) (l layout, ok bool) {
	const separator = ';'
	lines := splitHead(head, separator, false)
	first := firstValue(lines)
	if first < 0 || slices.ContainsFunc(lines[first:], func(l line) bool { return len(l.fields) > 1 && !l.comment }) {
		return l, false
	}
	l = newLayout(separator, lines, first)
	var unitRow []string
	for at, above := range slices.Backward(lines[:first]) {
		if len(above.fields) == 0 || isRule(above.text) || isUnknown(above.fields[0], separator) {
			continue
		}
		if _, isUnit := unitSpelt(strings.ToLower(strings.Trim(above.fields[0], "()[]"))); isUnit && unitRow == nil && at > 0 {
			unitRow = above.fields
			continue
		}
		if above.comment && !namesAxis(above) {
			continue
		}
		l.setHeader(lines, at, above.fields, unitRow)
		// The rows under a header such as "id,width" are pairs of whole numbers.
		return l, !strings.Contains(above.text, ",") || strings.HasPrefix(above.text, `"`) && strings.Count(above.text, `"`) == 2
	}
	return l, true
}

// firstValue finds the line at which a column's data start, or gives -1. A bound such as "<2" is data, and so is
// a line with a digit just under the column's name. Either would otherwise pass for the header, and be lost.
func firstValue(lines []line) int {
	for i, l := range lines {
		text := strings.TrimLeft(l.text, " \t\"")
		isBound := strings.TrimLeft(text, "<>≤≥~") != text
		underName := i > 0 && namesAxis(lines[i-1]) && !namesAxis(l) && i+1 < len(lines) && lines[i+1].numbers > 0
		if l.numbers > 0 || !l.comment && (isBound || underName) && strings.ContainsFunc(text, unicode.IsDigit) {
			return i
		}
	}
	return -1
}

func namesAxis(l line) bool {
	h := newHeader(l.fields, nil)
	return len(h.matches(Width))+len(h.matches(Length)) > 0
}

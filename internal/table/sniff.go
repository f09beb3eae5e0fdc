package table

import (
	"bufio"
	"slices"
	"strconv"
	"strings"
)

// layout is what the start of a file shows of the rest.
type layout struct {
	separator rune
	header    Header
	headerRow int
	doubtful  bool // the row 0, 1, 2 above the data could be a header or a point
	width     int  // the header's fields, with any empty ones at its end
	units     int  // the fields in the row of units
	columns   int  // of a typical row
	indent    int  // columns left empty before the table
	start     int  // the byte at which the data start
	skipped   int  // and the lines before it
	announced int  // the count that stands alone above the data, as in a .pts file
	marks     marks
}

// line is a line of a file's start, parted by one candidate separator.
type line struct {
	text    string
	fields  []string
	width   int
	numbers int
	comment bool
	end     int // the byte after it
}

// separators gives those to try, from the least to the most likely to occur inside a field.
func separators(head string) []rune {
	return slices.DeleteFunc([]rune("\t;|, "), func(s rune) bool { return s != ' ' && !strings.ContainsRune(head, s) })
}

// sniffNamed finds the layout of a table that must have a header.
func sniffNamed(head string, isHeader func(Header) bool) (layout, bool) {
	for _, separator := range separators(head) {
		if l, ok := findNamedHeader(splitHead(head, separator, false), separator, isHeader); ok {
			return l, true
		}
	}
	return layout{}, false
}

// sniffPoints finds the layout that gives the most rows of three numbers.
func sniffPoints(head string, gaps bool) (best layout, ok bool) {
	var lines []line
	var model line
	mostRows := 0
	for _, separator := range separators(head) {
		split := splitHead(head, separator, gaps)
		if first, typical, rows := findData(split); rows > mostRows {
			best, lines, model, mostRows = newLayout(separator, split, first), split, typical, rows
		}
	}
	if mostRows == 0 {
		// The rows under such a header will show what is wrong with them.
		return sniffNamed(head, Header.HasPosition)
	}
	best.findHeader(lines, model)
	if first := best.skipped; best.header == nil && isPandasHeader(lines[first]) {
		indexed := isIndex(lines[first].fields[0])
		// Whole numbers parted by anything but commas are more likely typed than written by pandas.
		if indexed || best.separator == ',' || best.marks != 0 {
			best = newLayout(best.separator, lines, first+1)
			best.setHeader(lines, first, lines[first].fields, nil)
		}
		best.doubtful, best.headerRow = !indexed, first+1
	}
	for _, above := range lines[:best.skipped] {
		if len(above.fields) == 1 {
			best.announced, _ = strconv.Atoi(above.fields[0])
		}
	}
	best.dropIndent(model, lines[best.skipped:])
	best.columns = len(model.fields) - best.indent
	return best, true
}

func splitHead(head string, separator rune, gaps bool) []line {
	const mostLines = 500
	var lines []line
	buffer, end := bufio.NewReader(nil), 0
	for text := range strings.Lines(head) {
		if end += len(text); len(lines) == mostLines || end == headBytes && !strings.HasSuffix(text, "\n") {
			break
		}
		written := text
		if separator == ' ' {
			text = strings.ReplaceAll(text, "\t", " ")
		}
		record := func(text string) []string {
			buffer.Reset(strings.NewReader(text))
			r := newCSV(buffer, separator)
			r.LazyQuotes = true // or a row with a stray quote would look empty, and be passed over
			fields, _ := r.Read()
			return fields
		}
		fields := record(text)
		l := line{text: written, fields: trim(fields), width: len(fields), end: end}
		if l.comment = len(l.fields) > 0 && isComment(l.fields); l.comment && l.fields[0] != "#" || separator == ' ' && l.comment {
			// NumPy writes its header as "# x y z", and CloudCompare as "//X,Y,Z".
			l.fields = trim(record(strings.TrimLeft(text, "#/ ")))
		}
		for _, field := range l.fields {
			if isNumber(field) && !l.comment {
				l.numbers++
			}
		}
		if gaps && l.numbers == 2 && slices.ContainsFunc(fields[2:], func(f string) bool { return isUnknown(f, separator) }) {
			l.numbers++
		}
		lines = append(lines, l)
	}
	return lines
}

// findData gives the first line of data, a typical one, and the count of those with enough numbers.
func findData(lines []line) (first int, model line, rows int) {
	const numbers = 3
	full := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.numbers < numbers })
	if len(full) == 0 {
		return 0, line{}, 0
	}
	model = full[len(full)/2]
	first = slices.IndexFunc(lines, func(l line) bool {
		if l.numbers < numbers {
			// A damaged first row must be refused like any other, not passed over as a title.
			return l.numbers >= 2 && 2*l.numbers > len(l.fields)
		}
		isDatedTitle := !isNumber(l.fields[0]) && isNumber(model.fields[0]) && len(l.fields) != len(model.fields)
		return !isDatedTitle
	})
	return first, model, len(full)
}

func newLayout(separator rune, lines []line, first int) layout {
	l := layout{separator: separator, skipped: first}
	if first > 0 {
		l.start = lines[first-1].end
	}
	for _, row := range lines[first:] {
		for _, field := range row.fields {
			if _, mark, ok := parseNumber(field); ok && !row.comment {
				l.marks |= mark
			}
		}
	}
	return l
}

// dropIndent hides the columns before a table that does not start in a sheet's first.
func (l *layout) dropIndent(model line, data []line) {
	indent := func(fields []string) int { return slices.IndexFunc(fields, func(f string) bool { return f != "" }) }
	l.indent = indent(model.fields)
	for _, row := range append(data, line{fields: l.header.Names()}) {
		if len(row.fields) > 0 && !row.comment {
			l.indent = max(min(l.indent, indent(row.fields)), 0)
		}
	}
	if l.header != nil {
		l.header, l.width = l.header[l.indent:], l.width-l.indent
	}
}

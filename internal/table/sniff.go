package table

import (
	"bufio"
	"slices"
	"strings"
)

// layout is what the start of a file shows of the rest.
type layout struct {
	separator rune
	header    []string
	width     int // the header's fields, with any empty ones at its end
	indent    int // columns left empty before the table
	start     int // the byte at which the data start
	skipped   int // and the lines before it
	marks     marks
}

// line is a line of a file's start, parted by one candidate separator.
type line struct {
	fields  []string
	width   int
	numbers int
	comment bool
	end     int // the byte after it
}

// sniff tries the separators from the least to the most likely to occur inside a field.
func sniff(head string, opts Options) (best layout, ok bool) {
	mostRows := 0
	for _, separator := range "\t;|, " {
		if separator != ' ' && separator != ',' && !strings.ContainsRune(head, separator) {
			continue
		}
		lines := splitHead(head, separator, opts.Gaps)
		if opts.IsHeader != nil {
			if at := slices.IndexFunc(lines, func(l line) bool { return opts.IsHeader(keys(l.fields)) }); at >= 0 {
				return newLayout(separator, lines, at, at+1), true
			}
			continue
		}
		if first, model, rows := findData(lines, max(opts.Numbers, 1)); rows > mostRows {
			header := findHeader(lines[:first], model, len(model.fields))
			if header < 0 && separator == ',' {
				// Too few names may mean unquoted decimal commas, which Next will then refuse.
				header = findHeader(lines[:first], model, opts.Numbers)
			}
			best, mostRows = newLayout(separator, lines, header, first), rows
			best.dropIndent(lines[first:])
		}
	}
	return best, mostRows > 0
}

func splitHead(head string, separator rune, gaps bool) []line {
	const mostLines = 500
	var lines []line
	buffer, end := bufio.NewReader(nil), 0
	for text := range strings.Lines(head) {
		if end += len(text); len(lines) == mostLines || end == headBytes && !strings.HasSuffix(text, "\n") {
			break
		}
		if separator == ' ' {
			text = strings.ReplaceAll(text, "\t", " ")
		}
		record := func(text string) []string {
			buffer.Reset(strings.NewReader(text))
			fields, _ := newCSV(buffer, separator).Read() // a title need not be valid CSV
			return fields
		}
		fields := record(text)
		l := line{fields: trim(fields), width: len(fields), end: end}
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

func keys(names []string) []string {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = Key(name)
	}
	return keys
}

// findData gives the first line of data, a typical one, and the count of those with enough numbers.
func findData(lines []line, numbers int) (first int, model line, rows int) {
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

// findHeader gives the last line that could name that many of model's columns, or -1. The names must
// differ, which passes over a row of units.
func findHeader(above []line, model line, columns int) int {
	for i, l := range slices.Backward(above) {
		names := slices.DeleteFunc(slices.Sorted(slices.Values(l.fields)), func(name string) bool { return name == "" })
		if len(l.fields) >= max(columns, 1) && l.width <= max(model.width, len(model.fields)+1) &&
			l.numbers == 0 && len(names) == len(slices.Compact(slices.Clone(names))) {
			return i
		}
	}
	return -1
}

func newLayout(separator rune, lines []line, header, first int) layout {
	l := layout{separator: separator, skipped: first}
	if first > 0 {
		l.start = lines[first-1].end
	}
	if header >= 0 {
		l.header, l.width = lines[header].fields, lines[header].width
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
func (l *layout) dropIndent(data []line) {
	indent := func(fields []string) int { return slices.IndexFunc(fields, func(f string) bool { return f != "" }) }
	l.indent = indent(data[0].fields)
	for _, row := range append(data, line{fields: l.header}) {
		if len(row.fields) > 0 && !row.comment {
			l.indent = min(l.indent, indent(row.fields))
		}
	}
	if l.header != nil {
		l.header, l.width = l.header[l.indent:], l.width-l.indent
	}
}

package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// findNamedHeader finds the first line that the caller takes for a header.
func findNamedHeader(lines []line, separator rune, isHeader func(Header) bool) (l layout, ok bool) {
	for at, candidate := range lines {
		if candidate.numbers > len(candidate.fields)/2 {
			continue
		}
		names, columns := candidate.fields, 0
		if separator == ' ' {
			for _, row := range lines[at+1:] {
				if row.numbers > 1 {
					columns = max(columns, len(row.fields))
				}
			}
			names = splitNames(candidate, separator, columns)
		}
		if !isHeader(newHeader(names, nil)) {
			continue
		}
		var unitRow []string
		first := at + 1
		for ; first < len(lines); first++ {
			if next := lines[first]; unitRow == nil && isUnitRow(next) {
				unitRow = next.fields
			} else if len(next.fields) > 0 && !isRule(next.text) {
				break
			}
		}
		l = newLayout(separator, lines, first)
		l.columns = columns
		l.setHeader(lines, at, names, unitRow)
		return l, true
	}
	return l, false
}

// findHeader looks above the data for the line that names its columns, of which model is a typical row.
// A line that names a position is the header wherever it stands. Failing that, so is any line of names
// just above the data, which the caller must then understand or refuse.
func (l *layout) findHeader(lines []line, model line) {
	unitsAt, fallback, adjacent := -1, -1, true
	var fallbackNames []string
	set := func(at int, names []string) {
		var unitRow []string
		if unitsAt > at {
			if unitRow = splitNames(lines[unitsAt], l.separator, len(names)); len(unitRow) != len(names) {
				unitRow = lines[unitsAt].fields
			}
		}
		l.setHeader(lines, at, names, unitRow)
	}
	for at, candidate := range slices.Backward(lines[:l.skipped]) {
		if len(candidate.fields) == 0 || isRule(candidate.text) {
			// Only white space leaves doubt whether a line that stands apart is a title.
			adjacent = adjacent && (l.separator != ' ' || len(candidate.fields) > 0)
			continue
		}
		candidate.comment = candidate.comment || strings.IndexAny(candidate.text, "%!") == 0 || l.separator != ';' && candidate.text[0] == ';'
		names := splitNames(candidate, l.separator, len(model.fields))
		header := newHeader(names, nil)
		known := header.countKnown()
		fits := len(names) == len(model.fields) && candidate.numbers == 0 // as the words of a title seldom do
		if l.separator != ' ' {
			fits = len(names) >= 3 && (known > 0 || candidate.numbers == 0 && len(names) <= max(model.width, len(model.fields)+1))
		}
		switch {
		case header.HasPosition() && (fits || 2*known > len(names)):
			if unitsAt < 0 {
				unitsAt = fallback // whatever stands under the names must be understood as their units
			}
			set(at, names)
			return
		case unitsAt < 0 && fallback < 0 && isUnitRow(candidate):
			unitsAt = at
		case fallback < 0 && fits && (adjacent && !candidate.comment || 2*known > len(names) || adjacent && known > 0):
			fallback, fallbackNames = at, names
		default:
			adjacent = adjacent && candidate.comment
		}
	}
	switch {
	case fallback >= 0:
		set(fallback, fallbackNames)
	case unitsAt >= 0 && len(lines[unitsAt].fields) == len(model.fields):
		set(unitsAt, lines[unitsAt].fields) // units without names settle nothing, but must not go unread
	}
}

func (h Header) countKnown() (known int) {
	for i := range h {
		if slices.ContainsFunc([]Quantity{X, Y, Longitude, Latitude, Z}, func(q Quantity) bool { return h[i].as(q).rank > 0 }) {
			known++
		}
	}
	return known
}

func (l *layout) setHeader(lines []line, at int, names, unitRow []string) {
	l.width, l.headerRow = len(names), at+1
	if slices.Equal(names, lines[at].fields) {
		l.width = lines[at].width
	}
	if hasRowNames(lines[l.skipped:], len(names)) {
		names, l.width = slices.Insert(slices.Clone(names), 0, ""), l.width+1
	}
	l.header, l.units = newHeader(names, unitRow), len(unitRow)
}

// checkAlignment refuses a header whose names, parted at spaces, may stand over the wrong columns.
func (r *Reader) checkAlignment() error {
	switch names := len(r.header); {
	case r.separator != ' ':
	case r.columns > 0 && names > r.columns && r.header.mayHaveSplitName():
		return r.headerErrorf(-1, "the header has %d names, but the rows have %d columns; write each name as one word, or part the fields with commas", names, r.columns)
	case r.units > 0 && r.units != names:
		return r.headerErrorf(-1, "the header has %d names, but %d units under them; give every column a unit or a dash", names, r.units)
	}
	return nil
}

// mayHaveSplitName reports whether one of the names means nothing, as half of "Water depth" would.
func (h Header) mayHaveSplitName() bool {
	return slices.ContainsFunc(h, func(name heading) bool {
		for q := range vocabulary {
			if name.as(Quantity(q)).rank > 0 {
				return false
			}
		}
		return true
	})
}

// hasRowNames recognises the table that R writes, whose header leaves out the first column.
func hasRowNames(data []line, names int) bool {
	data = slices.DeleteFunc(slices.Clone(data), func(l line) bool { return len(l.fields) == 0 })
	quoted, counted := true, len(data) > 2
	for i, row := range data {
		if len(row.fields) != names+1 {
			return false
		}
		quoted = quoted && strings.HasPrefix(row.text, `"`) && !strings.HasSuffix(strings.TrimSpace(row.text), `"`)
		counted = counted && row.fields[0] == strconv.Itoa(i+1)
	}
	return len(data) > 0 && (quoted || counted)
}

var (
	namesApart    = regexp.MustCompile(`\s*[,;|\t]\s*|\s{2,}`)
	namesPreamble = regexp.MustCompile(`(?i)^[#/%!;\s]*((columns|fields|format)\s*[:=]\s*)?`)
)

// splitNames parts a line into as many names as there are columns, if it can. People do not always
// type a header with the separator of its rows.
func splitNames(l line, separator rune, columns int) []string {
	text := strings.TrimSpace(namesPreamble.ReplaceAllString(l.text, ""))
	own := l.fields
	if separator == ' ' {
		own = joinUnits(own)
	} else if len(own) > 1 {
		return own
	}
	if strings.Contains(text, `"`) {
		return own
	}
	for _, names := range [][]string{namesApart.Split(text, -1), joinUnits(strings.Fields(text)), l.fields} {
		if names = trim(slices.Clone(names)); len(names) == columns {
			return names
		}
	}
	return own
}

// joinUnits puts each unit or bracket back with its name, in a header that was parted at spaces.
func joinUnits(fields []string) (names []string) {
	open := false
	for _, field := range fields {
		_, isUnit := unitSpelt(strings.ToLower(field))
		if last := len(names) - 1; last >= 0 && (open || isUnit || strings.IndexAny(field, "([") == 0) {
			names[last] += " " + field
		} else {
			names = append(names, field)
		}
		name := names[len(names)-1]
		open = strings.LastIndexAny(name, "([") > strings.LastIndexAny(name, ")]")
	}
	return names
}

// isUnitRow recognises a row such as ERDDAP writes under the names: no numbers, and some unit.
func isUnitRow(l line) bool {
	found := 0
	for _, field := range l.fields {
		if isNumber(field) && field != "1" {
			return false
		}
		var m match
		if m.qualify(words(field), list("decimal"), true); m.Unit != (Unit{}) {
			found++
		}
	}
	return found > 1 || found == 1 && slices.ContainsFunc(l.fields, func(f string) bool { return isUnknown(f, ',') })
}

// isRule recognises a line that underlines a header.
func isRule(text string) bool {
	return strings.Trim(text, "-=+|,; \t\n") == "" && (strings.Contains(text, "---") || strings.Contains(text, "==="))
}

var numberedName = regexp.MustCompile(`^(|v|x|c|f|var|col|column|field|dim)_?(\d+)$`)

// numbersColumns reports whether names only count the columns, as pandas' 0, 1, 2, R's V1, V2, V3 and
// a spreadsheet's A, B, C do.
func numbersColumns(names []string) bool {
	counts := func(from int) bool {
		for i, name := range names {
			name = strings.Join(words(name), "_")
			parts := numberedName.FindStringSubmatch(name)
			if name != string(rune('a'+i)) && (parts == nil || parts[2] != strconv.Itoa(from+i)) {
				return false
			}
		}
		return true
	}
	return len(names) >= 3 && (counts(0) || counts(1))
}

// isIndex recognises the name of the column in which pandas and R number the rows.
func isIndex(name string) bool { return name == "" || strings.HasPrefix(name, "Unnamed: ") }

// isPandasHeader recognises the row 0, 1, 2 that pandas writes above columns without names, after the
// index if it writes that too.
func isPandasHeader(l line) bool {
	names := l.fields
	if len(names) > 0 && isIndex(names[0]) {
		names = names[1:]
	}
	for i, name := range names {
		if name != strconv.Itoa(i) {
			return false
		}
	}
	return len(names) >= 3
}

package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Column is a column that holds a known quantity.
type Column struct {
	Index int  // from 0, or -1 if the table has no such column
	Unit  Unit // if the header states one
	Depth bool // the header calls the values depths, or positive down
}

// Header is what a table's first rows say of its columns.
type Header []heading

// heading is one column's name, and its field in the row of units.
type heading struct {
	text    string
	words   []string // outside brackets
	remarks []string // the words in brackets, and in the row of units
}

func newHeader(names, unitRow []string) Header {
	h := make(Header, len(names))
	for i, name := range names {
		h[i].text = name
		outside, inside := name, ""
		if open := strings.IndexAny(name, "([{"); open > 0 {
			outside, inside = name[:open], name[open:]
		}
		h[i].words, h[i].remarks = words(outside), words(inside)
		if i < len(unitRow) && !isUnknown(unitRow[i], ',') && unitRow[i] != "1" { // CF writes 1 for no unit
			h[i].remarks = append(h[i].remarks, words(unitRow[i])...)
		}
	}
	return h
}

// signsApart makes a word of each unit that is written as a sign.
var signsApart = strings.NewReplacer("dB", " db ", "°", " ° ", "º", " ° ", "%", " % ", "(')", " ft ", "[']", " ft ", "′", " ft ", `(")`, " inch ", `["]`, " inch ", "″", " inch ")

// words parts a name at punctuation and at the humps of CamelCase, and puts it in lower case.
func words(name string) []string {
	// The one byte of Windows' code pages that names are apt to hold is the degree sign.
	name = signsApart.Replace(strings.ToValidUTF8(name, "°"))
	var spaced strings.Builder
	previous := ' '
	for _, c := range name {
		if unicode.IsLower(previous) && unicode.IsUpper(c) {
			spaced.WriteByte(' ')
		}
		if previous = c; !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '°' && c != '%' {
			c = ' '
		}
		spaced.WriteRune(unicode.ToLower(c))
	}
	return strings.Fields(spaced.String())
}

func unitSpelt(word string) (Unit, bool) {
	for _, u := range units {
		if slices.Contains(u.spellings, word) {
			return u.Unit, true
		}
	}
	return Unit{}, false
}

// match is a heading read as the name of some quantity.
type match struct {
	Column
	name    string // the one of the quantity's names that it has
	rank    int    // 0 if it does not name the quantity; the higher, the more plainly it does
	strange string // a word of it that may be a unit, and is not understood
}

// as reads a heading as one of a quantity's names, with only harmless words and a unit round it.
func (h *heading) as(q Quantity) (best match) {
	const longestName = 3 // words
	n := &vocabulary[q]
	for from := range h.words {
		for to := from + 1; to <= min(from+longestName, len(h.words)); to++ {
			name := strings.Join(h.words[from:to], "_")
			tier := slices.IndexFunc([][]string{n.loose, n.usual, n.own}, func(names []string) bool { return slices.Contains(names, name) })
			if tier < 0 {
				continue
			}
			m := match{Column: Column{Depth: q == Z && slices.ContainsFunc(h.words[from:to], isDepth)}}
			if m.qualify(h.words[:from], n.before, false) != "" || m.qualify(h.words[to:], n.after, false) != "" {
				continue
			}
			m.name, m.strange, m.rank = name, m.qualify(h.remarks, n.after, true), tier+1
			if from == 0 && name == n.own[0] {
				m.rank++ // z comes before bed_z
			}
			if m.rank > best.rank {
				best = m
			}
		}
		if !isHarmless(h.words[from], n.before) {
			break
		}
	}
	return best
}

func isDepth(word string) bool { return slices.Contains(list(depthNames), word) }

// isHarmless lets a word run on in digits, as the name of a datum does.
func isHarmless(word string, harmless []string) bool {
	if digit := strings.IndexFunc(word, unicode.IsDigit); digit > 0 {
		word = word[:digit]
	}
	return slices.Contains(harmless, word)
}

// qualify takes the unit and the direction from the words round a name, and gives the first that it
// does not understand. In a remark, any words may follow a unit of distance: they name a datum.
func (m *match) qualify(words, harmless []string, remark bool) (strange string) {
	afterDatum := false
	for i, word := range words {
		unit, isUnit := unitSpelt(word)
		if unit == Foot && (slices.Contains(words, "us") || slices.Contains(words, "survey")) {
			unit = SurveyFoot
		}
		switch {
		case word == "in" && i+1 < len(words), slices.Contains([]string{"us", "u", "s", "survey", "international", "intl"}, word) && len(words) > 1:
		case isUnit && (m.Unit == Unit{} || m.Unit == unit):
			m.Unit = unit
		case isUnit:
			return word
		case word == "down" || word == "below" || word == "up":
			m.Depth = (word == "up") == slices.Contains(words, "negative")
		case isHarmless(word, harmless):
			afterDatum, m.Depth = true, m.Depth || word == "depth"
		case afterDatum && unicode.IsDigit(rune(word[0])):
		case !remark || m.Unit.Metres == 0:
			return word
		}
	}
	return ""
}

// byUnit are the quantities that go by another's name in a unit of their own: an x in degrees is a
// longitude, and a burial in metres is a sink.
var byUnit = []struct{ named, meant Quantity }{{X, Longitude}, {Y, Latitude}, {Burial, Sink}}

// matches gives the columns that name a quantity most plainly.
func (h Header) matches(q Quantity) (best []match) {
	for i := range h {
		m := h[i].as(q)
		for _, pair := range byUnit {
			if q != pair.named && q != pair.meant {
				continue
			}
			if other := h[i].as(pair.named); other.rank > 0 && other.Unit.measures() == vocabulary[pair.meant].dimension {
				if m = other; q == pair.named {
					m.rank = 0
				}
			}
		}
		if m.Index = i; m.rank > 0 && (best == nil || m.rank > best[0].rank) {
			best = []match{m}
		} else if m.rank > 0 && m.rank == best[0].rank {
			best = append(best, m)
		}
	}
	// Of depth_m and depth_ft, the first needs no conversion.
	converted := func(m match) bool { return m.strange != "" || !m.Unit.isMetreOrNone() && m.Unit != Degree }
	if direct := slices.DeleteFunc(slices.Clone(best), converted); len(direct) == 1 && !slices.ContainsFunc(best, func(m match) bool { return m.name != direct[0].name }) {
		return direct
	}
	return best
}

// Has reports whether the header names all of some quantities.
func (h Header) Has(quantities ...Quantity) bool {
	return !slices.ContainsFunc(quantities, func(q Quantity) bool { return h.matches(q) == nil })
}

// HasPosition reports whether the header names x and y, or longitude and latitude.
func (h Header) HasPosition() bool { return h.Has(X, Y) || h.Has(Longitude, Latitude) }

// Names are the columns' names, as written.
func (h Header) Names() []string {
	names := make([]string, len(h))
	for i := range h {
		names[i] = h[i].text
	}
	return names
}

// Find gives the column that holds a quantity, and counts it as used. It refuses a header in which two
// columns have an equal claim, or whose unit is unknown or does not measure the quantity.
func (r *Reader) Find(q Quantity) (Column, error) {
	found := r.header.matches(q)
	if found == nil {
		return Column{Index: -1}, nil
	}
	m, kind := found[0], vocabulary[q].dimension
	example := [...]string{plain: "with no unit", ratio: "with no unit, or in %", distance: "with a unit such as m, cm, mm or ft", angle: "with the unit deg"}[kind]
	switch {
	case len(found) > 1:
		return m.Column, r.headerErrorf(found[1].Index, "column %d is also %v; remove or rename one", r.indent+m.Index+1, q)
	case m.strange != "":
		return m.Column, r.headerErrorf(m.Index, "%.20q is not understood as its unit; name the column %v, %s", m.strange, q, example)
	case m.Unit != Unit{} && m.Unit.measures() != kind,
		(q == Longitude || q == Latitude) && m.Unit.Degrees > 0 && m.Unit != Degree:
		return m.Column, r.headerErrorf(m.Index, "%v cannot be in %s; give it %s", q, m.Unit.Name, example)
	}
	r.used = append(r.used, m.Index)
	return m.Column, nil
}

// Position finds x and y, or else longitude and latitude, whose unit is then [Degree]. Of a table
// that has both pairs, it gives the second only if degrees are wanted.
func (r *Reader) Position(wantDegrees bool) (x, y Column, err error) {
	if r.features {
		r.used = append(r.used, 0, 1)
		return Column{Index: 0}, Column{Index: 1}, nil
	}
	qx, qy := X, Y
	if r.header.Has(Longitude, Latitude) && (wantDegrees || !r.header.Has(X, Y)) {
		qx, qy = Longitude, Latitude
	}
	if x, err = r.Find(qx); err != nil {
		return x, y, err
	}
	if y, err = r.Find(qy); qx == Longitude {
		x.Unit, y.Unit = Degree, Degree
	}
	if err == nil && x.Unit != y.Unit && (!x.Unit.isMetreOrNone() || !y.Unit.isMetreOrNone()) {
		err = r.headerErrorf(y.Index, "x and y do not state the same unit; give both in one, and name it in both")
	}
	if x.Unit != y.Unit {
		x.Unit, y.Unit = Metre, Metre
	}
	return x, y, err
}

func (u Unit) measures() dimension {
	switch {
	case u.Metres > 0:
		return distance
	case u.Degrees > 0:
		return angle
	case u == Percent:
		return ratio
	}
	return plain
}

func (u Unit) isMetreOrNone() bool { return u == Metre || u == Unit{} }

// Unused names the columns that no call of Find or Position has chosen.
func (r *Reader) Unused() (names []string) {
	for i := range r.header {
		if r.header[i].text != "" && !slices.Contains(r.used, i) {
			names = append(names, r.header[i].text)
		}
	}
	return names
}

func (r *Reader) headerErrorf(col int, format string, args ...any) error {
	return r.errorAt(r.headerRow, col, fmt.Errorf(format, args...))
}

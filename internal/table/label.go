package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// ReadLabel reads free text that describes a raster's values, such as "Water depth (ft)", with the
// words that a table's header may have. Text that speaks of heights too does not call them depths.
func ReadLabel(text string) Column {
	h := newHeader([]string{text}, nil)[0]
	m := h.as(Z)
	if m.rank == 0 {
		isHeight := func(word string) bool { return word == "height" || word == "elevation" }
		m.Depth = (slices.ContainsFunc(h.words, isDepth) || slices.Contains(h.words, "below")) && !slices.ContainsFunc(h.words, isHeight)
		m.qualify(h.remarks, nil, true)
	}
	return m.Column
}

// LengthNamed gives the metres in a unit such as "ft", "US survey foot" or, as UDUNITS allows,
// "0.2 m", and whether it counts downward, as "metres below MSL" does. It gives 0 for any other text.
func LengthNamed(text string) (metres float64, depth bool) {
	count, rest, _ := strings.Cut(text, " ")
	times, err := strconv.ParseFloat(count, 64)
	if err != nil || !(times > 0) {
		times, rest = 0, text
	}
	var m match
	if m.qualify(words(strings.ToLower(rest)), nil, true) != "" {
		return 0, false
	}
	return cmp.Or(times, 1) * m.Unit.Metres, m.Depth
}

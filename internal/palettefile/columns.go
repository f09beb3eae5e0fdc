package palettefile

import (
	"encoding/csv"
	"slices"
	"strings"
)

// columns says where a table keeps its colours.
type columns struct {
	separator rune
	indices   []int // of red, green, blue and perhaps alpha; or of hex alone
}

// findColumns reads a line as a table's header, and gives nil if it is none.
func findColumns(line string) *columns {
	for _, separator := range ",;\t| " {
		if separator != ' ' && !strings.ContainsRune(line, separator) {
			continue
		}
		c := &columns{separator: separator}
		names := c.split(line)
		for i, name := range names {
			names[i], _, _ = strings.Cut(strings.ReplaceAll(name, "(", " "), " ") // as in "red (0-255)"
		}
		find := func(spellings ...string) int {
			return slices.IndexFunc(names, func(name string) bool { return slices.Contains(spellings, name) })
		}
		if c.indices = []int{find("r", "red"), find("g", "green"), find("b", "blue")}; slices.Min(c.indices) >= 0 && (separator != ' ' || onlyColumns(names)) {
			if alpha := find("a", "alpha"); alpha >= 0 {
				c.indices = append(c.indices, alpha)
			}
			return c
		}
		if c.indices = []int{find("hex")}; c.indices[0] >= 0 && len(names) > 1 && separator != ' ' && line[0] != ';' && line[0] != '#' {
			return c
		}
	}
	return nil
}

// onlyColumns tells a header that is parted by spaces from a title such as "red, green and blue".
func onlyColumns(names []string) bool {
	known := []string{"r", "g", "b", "a", "red", "green", "blue", "alpha", "index", "id", "name", "hex"}
	return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(known, name) })
}

func (c *columns) split(line string) []string {
	if c.separator == ' ' {
		return strings.Fields(strings.TrimPrefix(line, "# "))
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.LazyQuotes = c.separator, true
	cells, _ := r.Read()
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " \t\u00a0\"'")
	}
	return cells
}

// pick gives a row's cells in the order of indices, or nil if the row is too short.
func (c *columns) pick(line string) (picked []string) {
	cells := c.split(line)
	for _, i := range c.indices {
		if i >= len(cells) {
			return nil
		}
		picked = append(picked, cells[i])
	}
	return picked
}

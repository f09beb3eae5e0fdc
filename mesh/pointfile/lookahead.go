package pointfile

import (
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
)

// OBJ and text STL do not state their counts, and parsing one up to a limit takes seconds. So a large file's lines are counted first.

// largeText is the size under which parsing is quick enough.
const largeText = 32 << 20

// hasMore reports whether a mesh's file is sure to have a mark more than so many times.
func (c *cloud) hasMore(mark string, most int) bool {
	if c.faces == nil || c.size <= largeText {
		return false
	}
	// Decoding the text would take seconds too. So the mark is also sought with an old Mac's line ends, and in UTF-16.
	spellings := []string{mark, strings.ReplaceAll(mark, "\n", "\r"), strings.Join(strings.Split(mark, ""), "\x00")}
	return slices.ContainsFunc(slices.Compact(spellings), func(s string) bool { return input.Count(c.file, s, most) > most })
}

package pointfile

import "github.com/clast-rocks/clast/internal/input"

// OBJ and text STL do not state their counts, and parsing one up to a limit takes seconds. So a large file's lines are counted first.

// largeText is the size under which parsing is quick enough.
const largeText = 32 << 20

// hasMore reports whether a mesh's file is sure to have a mark more than so many times.
func (c *cloud) hasMore(mark string, most int) bool {
	return c.faces != nil && c.size > largeText && input.Count(c.file, mark, most) > most
}

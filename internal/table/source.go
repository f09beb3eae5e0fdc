package table

import (
	"bytes"
	"fmt"
	"io"
)

const (
	// headBytes is how much of a file is searched for its header and layout.
	headBytes   = 64 << 10
	maxRowBytes = 1 << 20
)

// source bounds the memory that one row can take, and turns tabs into spaces where either parts fields.
type source struct {
	text          io.Reader
	tabsAreSpaces bool
	sinceRow      int
	lastByte      byte
}

func (s *source) Read(p []byte) (int, error) {
	if s.sinceRow > maxRowBytes {
		return 0, fmt.Errorf("a row is longer than %d MiB; close its quotes, and put each record on its own line", maxRowBytes>>20)
	}
	n, err := s.text.Read(p)
	s.sinceRow += n
	if s.tabsAreSpaces && bytes.IndexByte(p[:n], '\t') >= 0 {
		spaceTabs(p[:n])
	}
	if n > 0 {
		s.lastByte = p[n-1]
	}
	return n, err
}

// endsInsideField reports whether the text so far stops where a field could go on.
func (s *source) endsInsideField() bool { return s.lastByte > ' ' && s.lastByte != '"' }

func spaceTabs(p []byte) {
	for i, c := range p {
		if c == '\t' {
			p[i] = ' '
		}
	}
}

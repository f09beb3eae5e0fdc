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

// source gives encoding/csv the text that it expects, with every line ending in LF, and bounds the
// memory that one row can take.
type source struct {
	text          io.Reader
	afterCR       bool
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
	if s.afterCR || bytes.IndexByte(p[:n], '\r') >= 0 {
		n = s.endLinesWithLF(p[:n])
	}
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

func (s *source) endLinesWithLF(p []byte) (n int) {
	afterCR := s.afterCR
	for _, c := range p {
		switch {
		case c == '\r':
			p[n] = '\n'
			n++
		case c != '\n' || !afterCR:
			p[n] = c
			n++
		}
		afterCR = c == '\r'
	}
	s.afterCR = afterCR
	return n
}

func spaceTabs(p []byte) {
	for i, c := range p {
		if c == '\t' {
			p[i] = ' '
		}
	}
}

package input

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// BlockBytes is how much to read from a file at once: enough to hide the cost of a system call, and
// little enough to stay in the cache.
const BlockBytes = 64 << 10

// WithoutBOM drops a byte-order mark, and turns the text into UTF-8 if the mark says UTF-16. Without
// a mark, the bytes pass unchanged.
func WithoutBOM(r io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(r, BlockBytes), unicode.BOMOverride(transform.Nop))
}

// WithLF turns each CR LF, and each CR that stands alone, into LF.
func WithLF(r io.Reader) io.Reader { return &lfReader{text: r} }

type lfReader struct {
	text    io.Reader
	afterCR bool
}

func (r *lfReader) Read(p []byte) (int, error) {
	n, err := r.text.Read(p)
	kept := p[:0]
	for rest := p[:n]; len(rest) > 0; {
		if r.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, r.afterCR = bytes.Cut(rest, []byte("\r"))
		if kept = append(kept, line...); r.afterCR {
			kept = append(kept, '\n')
		}
	}
	return len(kept), err
}

package input

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// WithoutBOM drops a byte-order mark, and turns the text into UTF-8 if the mark says UTF-16. Without
// a mark, the bytes pass unchanged.
func WithoutBOM(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

package input

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestEveryLineEndsInLFWhereverReadsEnd(t *testing.T) {
	const text, want = "\ra\r\nb\r\r\n\nc\n\rd\r", "\na\nb\n\n\nc\n\nd\n"
	for cut := range len(text) {
		for _, r := range []io.Reader{io.MultiReader(strings.NewReader(text[:cut]), strings.NewReader(text[cut:])), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := io.ReadAll(WithLF(r)); string(got) != want || err != nil {
				t.Fatalf("cut at %d: %q, %v", cut, got, err)
			}
		}
	}
}

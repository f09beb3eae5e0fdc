package pointfile

import (
	"bytes"
	"slices"
	"testing"
)

func FuzzWordsAreThoseOfBytesFields(f *testing.F) {
	for _, seed := range []string{"v 0.123456789  -2\t3 ", " vertex 1.00000000#2 3", "usemtl grès\u00a0rose \v\"x\" !", "12345678\x00$1234567\x7f\xa4"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		text, _, _ := bytes.Cut(line, []byte("#"))
		if got, want := appendWords(nil, line), bytes.Fields(text); !slices.EqualFunc(got, want, bytes.Equal) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func BenchmarkWords(b *testing.B) {
	line, words := []byte("v -0.499992 0.368462 12.255605"), [][]byte(nil)
	b.Run("appendWords", func(b *testing.B) {
		for b.Loop() {
			words = appendWords(words[:0], line)
		}
	})
	b.Run("FieldsSeq", func(b *testing.B) {
		for b.Loop() {
			words = slices.AppendSeq(words[:0], bytes.FieldsSeq(line))
		}
	})
}

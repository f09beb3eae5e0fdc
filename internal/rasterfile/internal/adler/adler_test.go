package adler

import (
	"bytes"
	"hash/adler32"
	"math/rand/v2"
	"testing"
)

func TestChecksumIsTheStandardOne(t *testing.T) {
	text := bytes.Repeat([]byte{0xFF}, 100_000) // the largest sums
	_, _ = rand.NewChaCha8([32]byte{}).Read(text[50_000:])
	for _, n := range []int{0, 63, 64, 65, 16384, 16385, 50_000, len(text)} {
		if got, want := Checksum(text[:n]), adler32.Checksum(text[:n]); got != want {
			t.Errorf("%d bytes: %x, not %x", n, got, want)
		}
	}
}

func BenchmarkChecksum(b *testing.B) {
	text := make([]byte, 1<<18)
	for i, checksum := range []func([]byte) uint32{Checksum, adler32.Checksum} {
		b.Run([...]string{"adler", "adler32"}[i], func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				checksum(text)
			}
		})
	}
}

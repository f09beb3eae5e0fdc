package simd

import "testing"

func TestPackingMatchesTwin(t *testing.T) {
	bytes := func(b *bench) []uint8 { return buffer(b, b.n, func() uint8 { return 0 }) }
	matchesTwin(t, func(b *bench) {
		DifferBytes(&BytePlanes{bytes(b), bytes(b), bytes(b), bytes(b)}, b.words(), b.words())
		MarkRepeats(bytes(b), b.below(2), b.below(2), b.below(2))
		SumBytes(&ByteSums{b.words(), b.words(), b.words()}, buffer(b, 2*b.n+Padded(b.n), b.Uint32), 3)
	})
}

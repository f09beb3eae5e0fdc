package simd

import "testing"

func TestReliefMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		stride := Padded(b.n) + 4
		heights := func(rows int) []float32 {
			h := b.floatsN(rows*stride, -1, 1)
			copy(h[(rows-1)/2*stride:], b.holed(-1, 1))
			return h
		}
		marks := func(rows int) []uint32 {
			return buffer(b, rows*stride, func() uint32 { return b.Uint32N(3) * (b.Uint32N(128)<<16 | 0x01007f31) })
		}
		crowd := buffer(b, stride, func() int32 { return b.Int32N(8 * 255) })
		SumColumns(&ColumnSums{b.floats(0, 1), b.words(), b.words()}, heights(3), marks(3), 3, stride)
		MoveHorizon(b.floats(0, 1), b.floats(0, 1), heights(1), b.holed(-2, 0.5), 0.1, 2)
		CountCrowd(buffer(b, b.n, b.Int32), marks(5), stride)
		light := &Lighting{2, 0.8, 0.3, 1.5, 0.1, 2, Vec{90, 99, 80}, Vec{150, 140, 130}, Vec{250, 240, 230}, buffer(b, 3, b.Uint32)}
		LightRelief(b.words(), &ReliefRow{heights(3), b.floats(0, 1), marks(3), crowd}, light, stride)
	})
}

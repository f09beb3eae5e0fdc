package simd

import "testing"

func TestWornShadingMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		normal, point := b.vecs(), b.vecs()
		ShadeWorn(b.floats(0, 1), &normal, &point, &Worn{
			Power: b.vec(), ShellSharpness: 9, Sharpness: 30, Facets: []Vec{b.vec(), b.vec(), b.vec()},
			Lumps: []Lump{{b.vec(), b.vec(), 0.3}, {b.vec(), b.vec(), 0.9}}, Turn: Pose{b.vec(), b.vec(), b.vec()}, Sun: b.vec(),
		})
	})
}

func TestDarkeningMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		const stride, margin = 20, 96
		n, end := Padded(b.n), Padded(b.n)+2*margin
		words := func(mask int32) []int32 { return buffer(b, end, func() int32 { return b.Int32() & mask }) }
		bytes := func(limit int) []uint8 { return buffer(b, end, func() uint8 { return uint8(b.IntN(limit)) }) }
		c := &Canvas{words(0x29), words(0x3f001f), words(0x1fff), bytes(256), bytes(2), bytes(9), bytes(256), stride}
		PaintSprite(c, &Blit{
			Heights: words(0x3f001f), Shades: words(0xffff), Spans: []Span{{3, 9}, {0, 40}, {5, 5}}, From: 2, To: 7, Stride: 11, Width: b.n,
			Left: 2, Owner: 0x41, Paint: 0x910, UpperRows: 1, Ground: 5, Brightest: 5, Dimming: 1, MarkFactor: 1 << 23, MossPaint: 64 << 9,
		}, end, end)
		CastShadows(c, margin, n, end, []SunStep{{-1, 3}, {-2 - stride, 9}})
		FindHollows(c, margin, n, end, []int{-1, 1, -stride, stride, stride + 1, -stride - 1})
		Darken(c, margin, n, end, -1, 33, 35)
		Despeckle(buffer(b, b.n, func() uint8 { return 0 }), c, margin, end)
	})
}

func TestReadHitsMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		points, half := b.vecs(), b.n/2
		ReadHits(buffer(b, b.n, b.Int32), &points, &Hits{
			Rows:  []HitRow{{b.vec(), 9, 3, 0, 0, half}, {b.vec(), 4, 0, 0, 0, 0}, {b.vec(), 2, 1, 0, 0, b.n}},
			Front: b.floats(-5, 5), Back: b.floats(-5, 5), Col: b.vec(), Direction: b.vec(), SinPitch: 0.6,
		}, b.n, b.n)
	})
}

package simd

import "testing"

func TestBlocksMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		block := &Block{Rounding: b.float(0.02, 0.2), Warp: 0.1, Furthest: 1.5, Dish: 0.2, Shift: b.vec().Scale(100)}
		for range 9 {
			block.Breaks = append(block.Breaks, Break{Plane{b.vec(), b.float(0.3, 1)}, Plane{b.vec(), b.float(0.3, 1)}, b.float(0.3, 1.5)})
		}
		for k := range 3 {
			block.Relief = append(block.Relief, Octave{Pose{b.vec().Scale(9), b.vec().Scale(9), b.vec().Scale(9)}, 0.03, float32(k) / 2})
		}
		block.Chips = block.Relief[0]
		points := b.vecs()
		BlockSurface(&points, block)
	})
}

func TestTrianglesMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		const vertices = 40
		next := buffer(b, ShortTable, func() uint32 { return b.Uint32N(3)<<16 | b.Uint32N(3) })[:vertices]
		boxes := &Boxes{b.words(), b.words(), b.words()}
		n := b.counted(BoxFaces(boxes, &Faces{b.below(vertices), b.below(vertices), b.below(vertices), b.vecs()}, next, &Vec{0.6, 0, -0.8}))
		for _, list := range [][]uint32{boxes.Face, boxes.First, boxes.Size} {
			clear(list[n:])
		}

		const rows = 3
		corners := Vecs{b.floatsN(vertices, -9, float32(b.n)), b.floatsN(vertices, -9, 9), b.floatsN(vertices, 0, 2)}
		var triangles []Triangle
		for range 30 { // some of which repeat a corner
			col := b.IntN(b.n + 1)
			triangles = append(triangles, Triangle{b.IntN(vertices), b.IntN(9), b.IntN(9), col, b.n - col, 1 + b.IntN(rows), float32(col), -1})
		}
		FillTriangles(b.floatsN(rows*b.n+Lanes, 1, 2)[:rows*b.n], triangles, &corners, b.n)
	})
}

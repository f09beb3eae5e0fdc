package simd

import "testing"

var testFamily = Family{
	WidthRatio: Range{0.5, 1}, HeightRatio: Range{0.4, 1}, Exponent: Range{2, 4}, PlaneCount: Range{4, 9},
	CutDepth: Range{0.1, 0.5}, Top: Range{0.1, 0.2}, Side: Range{-0.05, 0.1}, LengthSteps: 1e4, ExponentSteps: 1e3,
}

func (b *bench) forms(least float32) *Forms {
	return &Forms{b.words(), b.words(), b.floats(0.1, 3), b.floats(least, 2), b.floats(least, 2), b.floats(2, 4)}
}

func (b *bench) cuts() *Cuts {
	return &Cuts{b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1)}
}

func (b *bench) seats() *Seats {
	return &Seats{
		b.floats(0.1, 2), b.floats(0.1, 2), b.floats(0.1, 2), b.floats(0, 360), b.floats(0, 2),
		b.floats(-1, 1), b.floats(-1, 1), Poses{b.vecs(), b.vecs(), b.vecs()}, b.floats(0, 1), b.floats(0, 1),
	}
}

func TestDrawsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		RandomSites(b.words(), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.Uint32(), b.Uint32())
		WarpNormal(b.floats(0, 1), 3e-5, 1-3e-5)
		WarpExponential(b.floats(0, 1), 0.98)
		WarpExponential(b.floats(0, 1), 1e-7)
		for _, sorting := range []float32{0, 0.8} {
			law := SizeLaw{Range{0.1, 3}, 0.002, -0.55, 1e4, Range{0, 1}, sorting, Range{1, 0}}
			RandomLengths(b.floats(0, 1), b.floats(0, 1), &law)
		}
		RandomPostures(b.floats(-400, 400), b.floats(-2, 2), b.words(), &Posture{10, 15, 0, Range{0.2, 0.7}, 100, 1e4})
		RandomPostures(b.floats(-400, 400), b.floats(-2, 2), b.words(), &Posture{0, 0, 360, Range{0, 0}, 100, 1e4})
	})
}

func TestBodiesMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		RandomForms(b.forms(-2), &testFamily)
		for k := range uint32(8) {
			RandomCuts(b.cuts(), b.forms(0.1), &testFamily, k)
		}
		RandomPrismTops(b.cuts(), b.forms(0.1))
		Exp2(b.floats(-140, 20))
	})
}

func TestSeatingMatchesTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		FootprintPoints(b.floats(0, 1), b.floats(0, 1), b.floats(-1, 1), b.floats(-1, 1), 2, 1, 33)
		Radius(b.floats(0, 1), b.forms(0.1), 0)
		Seat(b.seats(), 0)
		Seat(b.seats(), 1)
		PoseQuaternions(&Quaternions{b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1)}, &b.seats().Poses, 1e6)
		Headings(b.floats(0, 1), b.floats(-1, 1), b.floats(-1, 1), 100)
		Reach(b.floats(0, 1), b.floats(2, 4), &b.seats().Poses, 12, -16, 0)
	})
}

func TestRastersMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		rays := &Rays{
			Origin: b.vec().Scale(0.1), Col: Vec{0.07, 0.01, 0}, Row: Vec{0.01, -0.07, 0.01}, Direction: Vec{0.5, 0.3, -4},
			FirstCol: -15, FirstRow: -9, Width: 31, Bound: 1.5,
			Entries: []Linear{{-0.2, 0.01, 0}, {-0.3, 0, 0.01}}, Exits: []Linear{{0.2, 0.01, 0.01}},
			From: b.vecs(), Near: b.floats(0, 1), Far: b.floats(0, 1),
		}
		b.count(CastRays(rays, nil))
		rays.Near = b.floats(0, 1)
		b.count(CastRays(rays, []Edge{{0, 1, 0.1}, {0.3, 0.93, 0.35}, {0.7, 0.76, 0.6}}))

		const rows = 3
		stride := Padded(b.n)
		patch := &Imprint{b.floatsN(rows*stride, -1, 1), 0.2, b.n, rows, stride}
		height, owner := b.floatsN(rows*stride, -1, 1), buffer(b, rows*stride, func() uint32 { return b.Uint32N(3) })
		Stamp(height, owner, patch, 77)
		b.count(CountWithin(b.below(10), 3, 4))
		b.count(CountNumbers(b.holed(-1, 1)))
	})
}

func TestSpansMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		points := b.vecs()
		Project(&Projected{b.vecs(), b.words(), b.vec(), Pose{b.vec().Scale(9), b.vec().Scale(9), b.vec()}, -3, -2, 7, 5}, &points)

		const width = 37
		rows := float32(b.n)
		spans := &Spans{b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), -5, -2, width, width + 1}
		FindSpans(spans, []Vec{{3, -2.5, 1}, {-4, rows / 3, 2}, {9, rows - 3.2, 3}, {40, rows - 3.2, 0}, {3, -2.5, 1}})
		FillSpans(b.floatsN(b.n*spans.Stride+Lanes, 5, 6), spans)
	})
}

func TestMeshKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		pose := &Pose{b.vec(), b.vec(), b.vec()}
		rings := b.vecsN(5*12 + Lanes)
		rings.Resize(5 * 12)
		ShellRings(&rings, b.floatsN(12, -1, 1), b.floatsN(12, -1, 1), pose)
		b.buffers[0], b.buffers[1], b.buffers[2] = b.buffers[0][:4*60], b.buffers[1][:4*60], b.buffers[2][:4*60]

		points := b.vecs()
		Transform(&points, pose)
		for _, slack := range []float32{0.1, 1e-4} {
			b.count(Classify(b.words(), b.words(), &points, &Plane{b.vec(), 0.3}, slack))
		}
		steps := 2 + b.n%20
		Unfold(b.floatsN(4*steps, 0, 1), b.floatsN(4*steps, 0, 1), b.vecTable(steps+1).X)
	})
}

func TestPackingKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		left, points := b.vecs(), b.vecs()
		b.packed(PackVertices(&left, b.words(), &points, b.words()), left.X, left.Y, left.Z)
		list := b.below(9)
		clear(list[b.counted(PackFrom(list, list, 4)):])

		discs := b.vecsN(b.n + 2*Lanes)
		tags := buffer(b, b.n+2*Lanes, b.Uint32)
		clear(list[b.counted(PackTouching(list, &Discs{discs.X, discs.Y, discs.Z, tags}, 3, &Probe{0.1, 0.2, 0.5, 1, tags[3] >> 2})):])

		numbers := buffer(b, Padded(b.n)+25, func() uint32 { return b.Uint32N(9) - 1 })
		for _, upper := range []uint32{0, Dropped} {
			corners := [][]uint32{b.words(), b.words(), b.words()}
			n := b.counted(PackUncut(corners[0], corners[1], corners[2], &Grid{numbers, b.below(2), 12}, upper))
			for _, c := range corners {
				clear(c[n:])
			}
		}
	})
}

func TestFenceKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		toward, corners, sides := b.vecsN(Lanes), b.vecTable(Lanes), b.vecsN(Lanes)
		fence, x, y := &Fence{toward.X, toward.Y, corners.X, corners.Y, sides.X, sides.Y, sides.Z}, b.floats(-1, 1), b.floats(-1, 1)
		BuildFence(fence, x, y)
		fence.PerX = fence.PerX[:2] // more random sides would fence nothing in
		keyX, keyY := b.words(), b.words()
		n := b.counted(PackUnfenced(keyX, keyY, x, y, fence))
		clear(keyX[n:])
		clear(keyY[n:])
	})
}

func TestScourKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		outline := &Outline{[]Side{{0, 0, 1, 0, 1}, {1, 0, -1, 1, 0.5}, {0, 1, 0, -1, 1}}, 1}
		row := &Offsets{b.floats(-2, 2), b.floats(-2, 2), []float32{0.1}, []float32{0.2}, 0}
		RaiseToBell(b.floats(0, 0.1), row, outline, &Bell{0.24, 0.32, 0.4, 1.2})
		LimitSlope(b.floats(-1, 1), row, outline, 0.6)
		ChangeBed(b.holed(-1, 1), b.floats(-1, 1))
	})
}

func TestSurveyKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		cells := func() []int32 { return buffer(b, b.n, b.Int32) }
		at := &Places{cells(), cells(), b.floats(0, 1), b.floats(0, 1)}
		Locate(at, b.floats(-9, 9), b.floats(-9, 9), &Axis{Linear{0.2, 2, 0.3}, 14, 27}, &Axis{Linear{-0.4, 0.3, -2}, 9, 20})
		b.count(Interpolate(b.floats(0, 1), at, &Window{b.floatsN(20*16, -1, 1), 3, 2, 20, 16}, 0.5))
		Blend(b.floats(0, 1), b.floats(-1, 1), b.floats(-1, 1), 0.3)
	})
}

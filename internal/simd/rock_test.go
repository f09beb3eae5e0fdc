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
		StartRays(rays)
		for range 5 {
			b.count(StepRays(rays, []Edge{{0, 1, 0.1}, {0.3, 0.93, 0.35}, {0.7, 0.76, 0.6}}))
		}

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

		points, picked := b.vecs(), b.vecs()
		Transform(&points, pose)
		from := b.vecTable(b.n)
		Pick(&picked, &from, b.below(b.n))
		planes := []Plane{{b.vec(), 0.3}, {b.vec(), 0.5}}
		b.count(Classify(buffer(b, b.n, func() uint8 { return uint8(b.IntN(4)) }), &points, &planes[0], 0.1, 2))

		within := func(first uint32) []uint32 {
			return table(b, b.n+2*Lanes, func() uint32 { return first + b.Uint32N(16) })
		}
		surface := &Surface{b.vecTable(48), within(0), within(16), within(32), 2, planes}
		Cross(&Crossings{within(0)[:b.n], within(16)[:b.n], b.vecsN(b.n)}, &surface.Vertices, &planes[1])
		TriangleAreas(b.floats(0, 1), surface, 3, 200)
		SampleTriangles(&SurfacePoints{b.below(b.n), b.words(), b.vecs(), b.vecs()}, surface, b.Uint32(), 0.01)
		b.count(Expose(b.below(2), &points, b.holed(-1, 1), &OnTile{16, 20, Linear{0.3, 20, 0}, Linear{0.6, 0, -20}, 5, 9, 0.1}))
		b.count(DropInside(b.below(2), &points, &Interior{b.vec().Scale(0.3), *pose, []Edge{{0, 1, 0.1}, {0.3, 0.93, 0.35}}, planes, 0.1}))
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

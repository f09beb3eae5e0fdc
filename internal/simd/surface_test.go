package simd

import "testing"

// walk is over so many faces, on all of which it puts some of the bench's points.
func (b *bench) walk(faces int) *Walk {
	w, size, face := &Walk{From: 0.4, Roughness: 0.01, Seed: b.Uint32()}, 1, -1
	for ; size < faces; size *= 2 {
		w.Strides = append([]uint32{uint32(size)}, w.Strides...)
	}
	w.Before = table(b, size, func() float32 {
		face++
		return choose(face < faces, float32(face*b.n)/float32(faces), Miss)
	})
	return w
}

func (b *bench) surfacePoints() *SurfacePoints { return &SurfacePoints{b.vecs(), b.vecs(), b.words()} }

func (b *bench) packedPoints(p *SurfacePoints, n int) {
	b.packed(n, p.At.X, p.At.Y, p.At.Z, p.Normal.X, p.Normal.Y, p.Normal.Z)
}

// clearPadding is for tables that a kernel has filled, since the whole of their room is compared.
func clearPadding(tables ...[]float32) {
	for _, t := range tables {
		clear(t[len(t):cap(t)])
	}
}

func TestSurfaceKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		within := func(first uint32) []uint32 { return table(b, b.n, func() uint32 { return first + b.Uint32N(16) }) }
		triangles, p := &Triangles{b.vecTable(48), within(0), within(16), within(32)}, b.surfacePoints()
		TriangleAreas(b.floats(0, 1), triangles, 200)
		SampleTriangles(p, b.n, b.walk(b.n), triangles)
		Expose(b.words(), &p.At, b.holed(-1, 1), &OnTile{16, 20, Linear{0.3, 20, 0}, Linear{0.6, 0, -20}, 5, 9, 0.1})

		pose, points := Pose{b.vec(), b.vec(), b.vec()}, b.vecs()
		edges, planes := []Edge{{0, 1, 0.1}, {0.3, 0.93, 0.35}}, []Plane{{b.vec(), 0.3}, {b.vec(), 0.5}}
		bodies := []Placed{{Interior{pose, 1, 1, 1, 0, Miss}, b.vec().Scale(2)}, {Interior{pose, 0, 2, 0, 2, 0.1}, b.vec().Scale(0.3)}}
		DropInside(b.below(2), &points, &Interiors{edges, planes}, bodies)

		steps := 2 + b.n%18
		positive := func() float32 { return b.float(0.1, 1) }
		shell := &Shell{table(b, steps+1, positive), pose, planes, edges, 1.4, 1<<19/uint32(steps) + 1, table(b, steps*steps, positive)}
		OctantAreas(b.floatsN(steps*steps, 0, 1), shell, 200)
		clearPadding(shell.Shrink)
		p = b.surfacePoints()
		SampleShell(p, b.n, b.walk(steps*steps), shell)
		b.packedPoints(p, PackWithin(p, b.n, shell))
		p = b.surfacePoints()
		b.packedPoints(p, PackKept(p, b.below(2), -30, 1e-6))
		squares := &Squares{b.vecTable(2), b.vecTable(2), b.vecTable(2), b.vecTable(2)}
		FrameCaps(b.floatsN(2, 0, 1), squares, shell, 200)
		for _, v := range []Vecs{squares.Corner, squares.Along, squares.Across, squares.Normal} {
			clearPadding(v.X, v.Y, v.Z)
		}
		p = b.surfacePoints()
		b.packedPoints(p, SampleCaps(p, b.n, b.walk(2), shell, squares))
		PoseSamples(b.surfacePoints(), b.n, b.walk(1), &pose)
	})
}

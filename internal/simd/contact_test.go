package simd

import "testing"

func TestContactKernelsMatchTwin(t *testing.T) {
	matchesTwin(t, func(b *bench) {
		n := Padded(min(b.n, 1<<IndexBits))
		next := uint32(0)
		cloud := Cloud{b.floatsN(n, -1, 1), b.floatsN(n, -1, 1), b.floatsN(n, -1, 1), buffer(b, n, func() uint32 { next++; return next - 1 }), b.vec().Scale(0.33)}
		best := Furthest(&cloud) & (1<<IndexBits - 1)
		b.count(best)
		along := func(i int) float32 { return Vec{cloud.X[i], cloud.Y[i], cloud.Z[i]}.Dot(cloud.Direction) }
		for i := range n {
			if along(i) > along(best)+1e-6 {
				t.Fatalf("vertex %d of %d lies further than %d", i, n, best)
			}
		}

		rock := Ellipsoid{Vec{}, 0.04, 0.01, 0.02, 0.17, 0.1}
		others := []Ellipsoid{{b.vec(), 0.09, -0.02, 0.05, 0.25, 0.2}, {b.vec(), 0.01, 0, 0.01, 0.1, 0.05}}
		ScoreSeats(&Spots{b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), 0.2, 1.3, 0.7}, &rock, others)
		ScoreDrops(&Spots{b.floats(0, 1), b.floats(0, 1), b.floats(0, 1), 0, 1.3, 0.1}, &rock, others)
	})
}

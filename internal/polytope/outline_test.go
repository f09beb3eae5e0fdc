package polytope_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// The points are whole numbers, so every product is exact, and many repeat or lie in a line.
func TestAnOutlineIsTheConvexHull(t *testing.T) {
	var outliner polytope.Outliner
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 1))
		x, y := []float32{0, 1, 0}, []float32{0, 0, 1}
		width, height, shear := 600*r.Float64()*r.Float64(), 600*r.Float64()*r.Float64(), r.Float64()
		for range r.IntN(200) {
			sin, cos := math.Sincos(7 * r.Float64())
			out := math.Pow(r.Float64(), 0.1)
			x, y = append(x, float32(int(out*(width*cos+shear*height*sin)))), append(y, float32(int(out*height*sin)))
		}
		points := make([]simd.Vec, len(x))
		for i := range points {
			points[i] = simd.Vec{X: x[i], Y: y[i]}
		}
		corners := outliner.Outline(x, y)
		if len(corners) < 3 {
			t.Fatalf("seed %d: the outline is %v", seed, corners)
		}
		for k, from := range corners {
			side, next := corners[(k+1)%len(corners)].Sub(from), corners[(k+2)%len(corners)].Sub(from)
			if !slices.Contains(points, from) || side.Cross(next).Z <= 0 || from.X < corners[0].X {
				t.Fatalf("seed %d: corner %d of %v is none of the points, does not turn left, or is west of the first", seed, k, corners)
			}
			if i := slices.IndexFunc(points, func(p simd.Vec) bool { return side.Cross(p.Sub(from)).Z < 0 }); i >= 0 {
				t.Fatalf("seed %d: %v is outside %v", seed, points[i], corners)
			}
		}
	}
	if got := outliner.Outline(nil, nil); len(got) != 0 {
		t.Errorf("no points have the outline %v", got)
	}
}

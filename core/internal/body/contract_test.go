package body_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Bounds, Support and DropInside must all describe the solid that Faces gives.
func TestEveryShapeKeepsTheContract(t *testing.T) {
	var mesher polytope.Mesher
	var sieve polytope.Sieve
	var points simd.Vecs
	points.Resize(2)
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range core.Shapes() {
		rocks := sample(shape, 30)
		for i := range rocks.Len() {
			rocks.Poses.Set(i, upright(rocks, i))
		}
		for range 10 {
			sin, cos := math.Sincos(2 * math.Pi * random.Float64())
			level := simd.Vec{X: float32(cos), Y: float32(sin)}
			for i, bound := range rocks.Bounds(nil, cos, sin) {
				solid := rocks.Body(i)
				if reach := solid.Support(&mesher, level).Dot(level); reach > bound || reach < 0.55*bound {
					t.Fatalf("%v %d reaches %v, and its bound is %v", shape, i, reach, bound)
				}
				direction := level.Add(simd.Vec{Z: float32(random.NormFloat64())})
				support := solid.Support(&mesher, direction)
				if radius := rocks.Radii(nil)[i]; support.Length() > radius || radius > 0.9*max(rocks.Length[i], rocks.Height[i]) {
					t.Fatalf("%v %d reaches %v, and its radius is %v", shape, i, support.Length(), radius)
				}
				for m, v := mesher.Mesh(), 0; v < len(m.X); v++ {
					if m.Vertex(uint32(v)).Dot(direction) > support.Dot(direction) {
						t.Fatalf("%v %d: vertex %d lies beyond the support", shape, i, v)
					}
				}
				points.Set(0, support.Scale(0.999))
				points.Set(1, support.Scale(1.001))
				if keep := simd.Resize([]uint32{1, 1}, 2); solid.DropInside(&sieve, keep, &points, simd.Vec{}) != 1 || keep[0] != 0 {
					t.Fatalf("%v %d: of a point just inside and one just outside, %v are kept", shape, i, keep)
				}
			}
		}
	}
}

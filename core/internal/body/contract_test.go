package body_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// Bounds, Span and DropInside must all describe the solid that a Mesher gives.
func TestEveryShapeKeepsTheContract(t *testing.T) {
	var mesher body.Mesher
	var sieve body.Sieve
	var points simd.Vecs
	points.Resize(2)
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range core.Shapes() {
		rocks := sample(shape, 30)
		for i := range rocks.Len() {
			rocks.Poses.Set(i, upright(rocks, i))
		}
		sieve.Reset()
		sieve.Add(rocks)
		for range 10 {
			sin, cos := math.Sincos(2 * math.Pi * random.Float64())
			level := simd.Vec{X: float32(cos), Y: float32(sin)}
			for i, bound := range rocks.Bounds(nil, cos, sin) {
				solid := rocks.Body(i)
				if back, reach := solid.Span(&mesher, level); max(back, reach) > bound || back+reach < 1.1*bound {
					t.Fatalf("%v %d reaches %v, and its bound is %v", shape, i, reach, bound)
				}
				direction := level.Add(simd.Vec{Z: float32(random.NormFloat64())})
				direction = direction.Scale(1 / direction.Length())
				mesher.Start(solid)
				var support simd.Vec
				for m, v := mesher.Mesh(), uint32(0); int(v) < len(m.X); v++ {
					if m.Vertex(v).Dot(direction) > support.Dot(direction) {
						support = m.Vertex(v)
					}
				}
				if radius := rocks.Radii(nil)[i]; support.Length() > radius || radius > 0.9*max(rocks.Length[i], rocks.Height[i]) {
					t.Fatalf("%v %d reaches %v, and its radius is %v", shape, i, support.Length(), radius)
				}
				if _, along := solid.Span(&mesher, direction); math.Abs(float64(along/support.Dot(direction)-1)) > 1e-4 {
					t.Fatalf("%v %d spans %v, and its mesh %v", shape, i, along, support.Dot(direction))
				}
				middle, _ := solid.Core()
				points.Set(0, support.Scale(0.999).Add(solid.Pose.Apply(middle).Scale(0.001)))
				points.Set(1, support.Scale(1.001))
				keep := simd.Resize([]uint32{1, 1}, 2)
				if sieve.DropInside(keep, &points, space.Vec{}, []uint32{uint32(i)}); keep[0] != 0 || keep[1] != 1 {
					t.Fatalf("%v %d: of a point just inside and one just outside, %v are kept", shape, i, keep)
				}
			}
		}
	}
}

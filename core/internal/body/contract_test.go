package body_test

import (
	"math"
	"math/rand/v2"
	"reflect"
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
	var around body.Surroundings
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
				sieve.Place(&around, space.Vec{}, []uint32{uint32(i)})
				if sieve.DropInside(keep, &points, &around); keep[0] != 0 || keep[1] != 1 {
					t.Fatalf("%v %d: of a point just inside and one just outside, %v are kept", shape, i, keep)
				}
			}
		}
	}
}

func TestARecordGivesItsRocksBodyAgain(t *testing.T) {
	var mesher, other body.Mesher
	var recalled body.Batch
	models := body.Models{Tolerance: 0.006, LeastSize: 0.3}
	for _, shape := range core.Shapes() {
		for _, firstFormat := range []bool{false, true} {
			rocks := sample(shape, 8)
			rocks.FirstFormat = firstFormat
			rocks.RandomForms(models.InFormat(firstFormat).Of(shape))
			for i := range rocks.Len() {
				rocks.Poses.Set(i, upright(rocks, i))
				record := rocks.Record(i)
				mesher.Start(rocks.Body(i))
				other.Start(recalled.Recall(&record, &models))
				if !reflect.DeepEqual(mesher.Mesh(), other.Mesh()) {
					t.Errorf("%v %d is another body when recalled; its format is the first: %v", shape, i, firstFormat)
				}
			}
		}
	}
}

// The two cut in different orders, and each may nudge a plane.
func TestTheMeshAboveAPlaneHasTheVerticesAboveIt(t *testing.T) {
	var mesher, other body.Mesher
	for _, shape := range core.Shapes() {
		rocks := sample(shape, 20)
		for i := range rocks.Len() {
			rocks.Poses.Set(i, upright(rocks, i))
			bed := simd.Plane{Normal: simd.Vec{X: 0.1, Y: -0.2, Z: -1}, Offset: rocks.Height[i] * float32(i%5-1) / 8}
			x, y := other.VerticesAbove(rocks.Body(i), bed)
			m := mesher.Above(rocks.Body(i), bed)
			if len(x) == 0 || len(m.X) == 0 {
				t.Fatalf("%v %d has %d vertices above the plane, and a mesh of %d", shape, i, len(x), len(m.X))
			}
			for v := range m.X {
				nearest := math.Inf(1)
				for k := range x {
					nearest = min(nearest, math.Hypot(float64(x[k]-m.X[v]), float64(y[k]-m.Y[v])))
				}
				if nearest > 1e-4*float64(rocks.Length[i]) {
					t.Fatalf("%v %d: vertex %d of the mesh is %v m from the nearest", shape, i, v, nearest)
				}
			}
		}
	}
}

package body_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

func Example() {
	var rocks body.Batch
	rocks.Shape = core.Prismatic
	rocks.Resize(1)
	rocks.Length[0], rocks.BodySeed[0] = 1, 42
	rocks.RandomForms(body.Models{Tolerance: 0.006}.Of(rocks.Shape))

	var mesher polytope.Mesher
	m := mesher.Build(rocks.Body(0).Polytope, upright(&rocks, 0))
	fmt.Println(rocks.Width[0], "m across the flats,", len(m.X), "vertices")
	// Output: 0.866 m across the flats, 12 vertices
}

var convexShapes = []core.Shape{core.Rounded, core.Subangular, core.Angular, core.Platy, core.Prismatic}

func upright(r *body.Batch, i int) simd.Pose {
	return simd.Pose{X: simd.Vec{X: r.Length[i] / 2}, Y: simd.Vec{Y: r.Width[i] / 2}, Z: simd.Vec{Z: r.Height[i] / 2}}
}

// sample has lengths from 5 cm to 5 m, evenly on a log scale.
func sample(shape core.Shape, n int) *body.Batch {
	rocks := &body.Batch{Rocks: core.Rocks{Shape: shape}}
	rocks.Resize(n)
	for i := range n {
		rocks.Length[i], rocks.BodySeed[i] = float32(0.05*math.Pow(100, float64(i)/float64(n-1))), uint32(i)
	}
	rocks.RandomForms(body.Models{Tolerance: 0.006}.Of(shape))
	return rocks
}

func TestMeshesAreConvexAndFillTheirBoxes(t *testing.T) {
	var mesher polytope.Mesher
	for _, shape := range convexShapes {
		rocks := sample(shape, 40)
		for i := range rocks.Len() {
			m := mesher.Build(rocks.Body(i).Polytope, upright(rocks, i))
			if err := m.Check(1e-5 * float64(rocks.Length[i])); err != nil {
				t.Fatalf("%v %d: %v", shape, i, err)
			}
			lo, hi := m.Bounds()
			miss := hi.Sub(lo).Sub(simd.Vec{X: rocks.Length[i], Y: rocks.Width[i], Z: rocks.Height[i]})
			if miss.Dot(miss) > 1e-8*rocks.Length[i]*rocks.Length[i] {
				t.Errorf("%v %d: the extents miss the table's by %v", shape, i, miss)
			}
			if shape == core.Prismatic && len(m.X) != 12 {
				t.Errorf("column %d has %d vertices", i, len(m.X))
			}
		}
	}
}

func TestNearlyEveryPlaneLeavesAFacet(t *testing.T) {
	var mesher polytope.Mesher
	rocks := sample(core.Angular, 300)
	planes, facets := 0, 0
	cube := simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}}
	for i := range rocks.Len() {
		p := rocks.Body(i).Polytope
		m := mesher.Build(p, cube)
		for _, plane := range p.Planes {
			planes++
			for v := range uint32(len(m.X)) {
				if plane.Normal.Dot(m.Vertex(v)) > plane.Offset-1e-5 {
					facets++
					break
				}
			}
		}
	}
	if share := float64(facets) / float64(planes); share < 0.95 || planes < 300*5.7 || planes > 300*6.3 {
		t.Errorf("%d planes left %d facets", planes, facets)
	}
}

func TestColumnTopsTiltWithinTheirLimits(t *testing.T) {
	rocks := sample(core.Prismatic, 500)
	for i := range rocks.Len() {
		pose, top := upright(rocks, i), rocks.Body(i).Polytope.Planes[4]
		dual := pose.Dual()
		normal := dual.Apply(top.Normal)
		tilt := math.Atan2(math.Hypot(float64(normal.X), float64(normal.Y)), float64(normal.Z)) * 180 / math.Pi
		if drop := 1 - top.Offset; tilt < 2.999 || tilt > 15.001 || drop > 0.50001 {
			t.Errorf("column %d tilts by %v° and drops by %v of its height", i, tilt, drop)
		}
	}
}

// The volume between the depths seen from the two sides ties the rays to the mesh, from any direction.
func TestRaysAndMeshEncloseTheSameVolume(t *testing.T) {
	const half, cell = 90, 0.02
	var mesher polytope.Mesher
	var caster polytope.Caster
	cube := simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}}
	rays := polytope.Rays{
		Origin:    simd.Vec{X: 0.0013, Y: 0.0057},
		Col:       simd.Vec{X: 1, Y: 8, Z: 4}.Scale(cell / 9),
		Row:       simd.Vec{X: 8, Y: 1, Z: -4}.Scale(cell / 9),
		Direction: simd.Vec{X: 4, Y: -4, Z: 7}.Scale(1.0 / 9),
	}
	front, back := make([]float32, 4*half*half), make([]float32, 4*half*half)
	for _, shape := range convexShapes {
		rocks := sample(shape, 6)
		for i := range rocks.Len() {
			caster.Cast(front, rocks.Body(i).Polytope, &rays, image.Rect(-half, -half, half, half))
			rays.Direction = rays.Direction.Scale(-1)
			caster.Cast(back, rocks.Body(i).Polytope, &rays, image.Rect(-half, -half, half, half))
			volume := 0.0
			for c := range front {
				volume += cell * cell * float64(max(-front[c]-back[c], 0))
			}
			if want := mesher.Build(rocks.Body(i).Polytope, cube).Volume(); math.Abs(volume/want-1) > 1e-3 {
				t.Errorf("%v %d: the rays enclose %v, the mesh %v", shape, i, volume, want)
			}
		}
	}
}

package contact

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

func randomVec(random *rand.Rand) space.Vec {
	return space.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()}
}

func turn(s *Convex, angle float64, axis space.Vec) {
	rotation := r3.NewRotation(angle, r3.Vec(axis))
	for _, v := range []*space.Vec{&s.X, &s.Y, &s.Z} {
		*v = space.Vec(rotation.Rotate(r3.Vec(*v)))
	}
}

// randomSolid is a shell, a clipped shell or a box, with its vertices.
func randomSolid(random *rand.Rand, size float64) (*Convex, simd.Vecs) {
	var shells polytope.Shells
	shells.Add(2+2*random.Float32(), 8)
	shells.Build()
	shape, kind := polytope.Polytope{Shell: shells.Profile(0)}, random.IntN(3)
	switch kind {
	case 1:
		shape.Planes = []simd.Plane{{Normal: simd.Vec{X: 0.6, Z: 0.8}, Offset: 0.8}, {Normal: simd.Vec{X: -0.6, Y: 0.8}, Offset: 0.8}}
	case 2:
		shape.Shell = nil
	}
	m := new(polytope.Mesher).Build(&shape, simd.Quaternion{W: 1}.Pose(2, 2, 2))
	vertices := simd.Vecs{X: m.X, Y: m.Y, Z: m.Z}
	s := &Convex{X: space.Vec{X: size}, Y: space.Vec{Y: size * (0.5 + random.Float64()/2)}, Z: space.Vec{Z: size * (0.1 + random.Float64()/2)}, Shell: shape.Shell}
	if kind > 0 {
		s.Cloud = AppendCloud(nil, &vertices, simd.Vec{})
	}
	turn(s, 7*random.Float64(), randomVec(random))
	return s, vertices
}

// touchingShare is the share of the way between two centres at which the solids touch, from the hull of
// all the differences of their vertices.
func touchingShare(t *testing.T, a, b *Convex, onA, onB simd.Vecs) float64 {
	var points [][3]float64
	for i := range onA.X {
		for j := range onB.X {
			points = append(points, a.Offset(space.Widen(onA.At(i))).Sub(b.Offset(space.Widen(onB.At(j)))).Array())
		}
	}
	h, err := new(hull.Quickhull).Build(t.Context(), points)
	if err != nil {
		t.Fatal(err)
	}
	share := math.Inf(1)
	for _, triangle := range h.Triangles {
		corner := space.Of(h.Vertices[triangle[0]])
		normal := space.Normal(corner, space.Of(h.Vertices[triangle[1]]), space.Of(h.Vertices[triangle[2]]))
		if closing := normal.Dot(b.Centre.Sub(a.Centre)); closing > 0 && normal.Length() > 1e-9 {
			share = min(share, normal.Dot(corner)/closing)
		}
	}
	return share
}

func TestGapIsZeroWhereSolidsTouch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	exact := &Precision{Wide: math.Inf(1), Deep: math.Inf(1), Tolerance: 1e-6}
	for trial := range 150 {
		a, onA := randomSolid(random, 1)
		b, onB := randomSolid(random, math.Pow(30, 2*random.Float64()-1))
		var pair Pair
		direction := randomVec(random)
		for move := range 4 { // all but the first start from the last portal
			b.Centre = direction
			share := touchingShare(t, a, b, onA, onB)
			for _, apart := range []float64{1, 0.97, 1.03} {
				b.Centre = direction.Scale(share * apart)
				gap, radial := pair.Gap(a, b, exact), (apart-1)*share*direction.Length()
				if apart == 1 && math.Abs(gap) > 1e-4 || apart < 1 && !(gap < 0) || apart > 1 && !(gap > 0 && gap <= radial+1e-4) {
					t.Fatalf("trial %d, move %d: at %v of the touching distance the gap is %v", trial, move, apart, gap)
				}
				// A speck at the point of contact touches the second solid too.
				speck := Convex{Centre: a.Offset(pair.Point(a, b)), X: space.Vec{X: 1e-6}, Y: space.Vec{Y: 1e-6}, Z: space.Vec{Z: 1e-6}, Shell: polytope.Profile{1, 0.7, 0}}
				if off := new(Pair).Gap(&speck, b, exact); apart == 1 && math.Abs(off) > 1e-3 {
					t.Fatalf("trial %d, move %d: the point of contact is %v from the second solid", trial, move, off)
				}
			}
			direction = direction.Add(randomVec(random).Scale(0.2))
			turn(a, random.Float64()*random.Float64()*2, randomVec(random))
		}
	}
}

// Boxes in line have parallel faces, and vertices on the line between their centres.
func TestGapOfAlignedBoxes(t *testing.T) {
	m := new(polytope.Mesher).Build(&polytope.Polytope{}, simd.Quaternion{W: 1}.Pose(2, 2, 2))
	a := Convex{X: space.Vec{X: 1}, Y: space.Vec{Y: 1}, Z: space.Vec{Z: 1}, Cloud: AppendCloud(nil, &simd.Vecs{X: m.X, Y: m.Y, Z: m.Z}, simd.Vec{})}
	for i := range 7 * 7 * 7 {
		b := a
		b.Centre = space.Vec{X: float64(i%7 - 3), Y: float64(i/7%7 - 3), Z: float64(i/49 - 3)}
		want := max(math.Abs(b.Centre.X), math.Abs(b.Centre.Y), math.Abs(b.Centre.Z)) - 2
		gap := new(Pair).Gap(&a, &b, &Precision{Wide: math.Inf(1), Deep: math.Inf(1), Tolerance: 1e-9})
		if gap > want+1e-8 || want >= 0 && gap < 0.75*want-1e-8 {
			t.Errorf("at %v the gap is %v, want %v", b.Centre, gap, want)
		}
	}
}

func TestSupportOfAShellAndOfALargeCloudAgree(t *testing.T) {
	var shells polytope.Shells
	shells.Add(3, 64)
	shells.Build()
	m := new(polytope.Mesher).Build(&polytope.Polytope{Shell: shells.Profile(0)}, simd.Quaternion{W: 1}.Pose(2, 2, 2))
	shell := Convex{X: space.Vec{X: 1}, Y: space.Vec{Y: 0.7}, Z: space.Vec{Z: 0.4}, Shell: shells.Profile(0)}
	cloud, random := shell, rand.New(rand.NewPCG(3, 4))
	cloud.Cloud = AppendCloud(nil, &simd.Vecs{X: m.X, Y: m.Y, Z: m.Z}, simd.Vec{})
	for range 2000 {
		d := randomVec(random).Unit()
		if a, b := shell.Offset(shell.Support(d)).Dot(d), cloud.Offset(cloud.Support(d)).Dot(d); math.Abs(a-b) > 2e-6 {
			t.Fatalf("along %v the shell reaches %v, and its %d vertices %v", d, a, len(m.X), b)
		}
	}
}

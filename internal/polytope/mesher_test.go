package polytope_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

var unitPose = simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}}

func shell(exponent float32, meridians int) polytope.Profile {
	var shells polytope.Shells
	shells.Add(exponent, meridians)
	shells.Build()
	return shells.Profile(0)
}

func ExampleMesher() {
	var shells polytope.Shells
	shells.Add(2.3, polytope.Meridians(0.3, 0.006))
	shells.Build()

	var mesher polytope.Mesher
	pose := simd.Pose{X: simd.Vec{X: 0.15}, Y: simd.Vec{Y: 0.12}, Z: simd.Vec{Z: 0.1}}
	whole := mesher.Build(&polytope.Polytope{Shell: shells.Profile(0)}, pose)
	fmt.Printf("%d vertices, %.1f litres\n", len(whole.X), 1000*whole.Volume())
	mesher.Cut(simd.Plane{Normal: simd.Vec{Z: -1}})
	upper := mesher.Mesh()
	fmt.Printf("%d vertices, %.1f litres\n", len(upper.X), 1000*upper.Volume())
	// Output:
	// 114 vertices, 8.0 litres
	// 65 vertices, 4.0 litres
}

func TestFineShellHasTheSuperellipsoidsVolume(t *testing.T) {
	var mesher polytope.Mesher
	for _, p := range []float64{2, 2.6, 4} {
		got := mesher.Build(&polytope.Polytope{Shell: shell(float32(p), 256)}, unitPose).Volume()
		if want := 8 * math.Pow(math.Gamma(1+1/p), 3) / math.Gamma(1+3/p); got > want || got < 0.999*want {
			t.Errorf("exponent %v: volume %v, want just under %v", p, got, want)
		}
	}
}

func TestSphereIsWithinTolerance(t *testing.T) {
	var mesher polytope.Mesher
	for _, size := range []float32{0.05, 0.3, 1, 5} {
		m := mesher.Build(&polytope.Polytope{Shell: shell(2, polytope.Meridians(size, 0.006))}, unitPose)
		for i, a := range m.A {
			normal := m.Vertex(m.B[i]).Sub(m.Vertex(a)).Cross(m.Vertex(m.C[i]).Sub(m.Vertex(a)))
			distance := float64(normal.Dot(m.Vertex(a))) / math.Sqrt(float64(normal.Dot(normal)))
			if sag := (1 - distance) * float64(size) / 2; sag > 0.006*1.03 {
				t.Fatalf("at %v m a face sags by %v m", size, sag)
			}
		}
	}
}

// awkwardPlane passes through up to three of the mesh's vertices, or a hair's breadth from them.
func awkwardPlane(t *rapid.T, m *mesh.Mesh) simd.Plane {
	triangle := rapid.IntRange(0, len(m.A)-1).Draw(t, "triangle")
	a, b, c := m.Vertex(m.A[triangle]), m.Vertex(m.B[triangle]), m.Vertex(m.C[triangle])
	other := func() simd.Vec { return m.Vertex(rapid.Uint32Range(0, uint32(len(m.X)-1)).Draw(t, "vertex")) }
	switch rapid.IntRange(0, 3).Draw(t, "kind") {
	case 1: // along an edge
		c = other()
	case 2: // through three vertices
		b, c = other(), other()
	case 3: // through one
		b, c = other().Scale(0.37), other().Scale(0.71)
	}
	normal := b.Sub(a).Cross(c.Sub(a))
	if normal.Dot(normal) < 1e-12 {
		normal = simd.Vec{Z: 1}
	}
	normal = normal.Scale(float32(1 / math.Sqrt(float64(normal.Dot(normal)))))
	shift := rapid.SampledFrom([]float32{0, 0, 4e-6, -4e-6, 3.9e-6, -4.1e-6, 1e-5, -1e-5}).Draw(t, "shift")
	return simd.Plane{Normal: normal, Offset: normal.Dot(a) + shift}
}

// dentFrom bounds the dent that a cut may leave in a mesh. Where the plane all but lies on a face,
// rounding (1e-7) over the least difference of heights that the clipper allows (8e-6) moves the new
// vertex along an edge, which is under 4 long. That can fold a sliver over without moving the surface.
func dentFrom(plane simd.Plane, m *mesh.Mesh) float64 {
	near := func(v uint32) bool { return math.Abs(float64(plane.Normal.Dot(m.Vertex(v))-plane.Offset)) < 1e-3 }
	for i, a := range m.A {
		if near(a) && near(m.B[i]) && near(m.C[i]) {
			return 4 * 1e-7 / 8e-6
		}
	}
	return 1e-5
}

func checkSolid(t *rapid.T, m *mesh.Mesh, dent float64) {
	if m.Volume() < 1e-4 { // a wafer or a crumb
		return
	}
	if err := m.Check(dent); err != nil {
		t.Fatal(err)
	}
	var points [][3]float64
	for v, x := range m.X {
		points = append(points, [3]float64{float64(x), float64(m.Y[v]), float64(m.Z[v])})
	}
	if h, err := new(hull.Quickhull).Build(t.Context(), points); err != nil || math.Abs(h.Volume()-m.Volume()) > 1e-5 {
		t.Fatalf("the mesh of volume %v is not its own hull (%v)", m.Volume(), err)
	}
}

func TestTheTwoSidesOfAnyCutMakeTheWhole(t *testing.T) {
	var mesher polytope.Mesher
	rapid.Check(t, func(t *rapid.T) {
		var p polytope.Polytope
		if meridians := 4 * rapid.IntRange(1, 5).Draw(t, "quarters"); meridians >= 8 {
			p.Shell = shell(rapid.Float32Range(2, 4).Draw(t, "exponent"), meridians)
		}
		dent := 0.0
		for range 6 {
			whole := mesher.Build(&p, unitPose)
			if len(whole.A) == 0 {
				return
			}
			volume, plane := whole.Volume(), awkwardPlane(t, whole)
			dent = max(dent, dentFrom(plane, whole))
			for _, side := range []float32{1, -1} {
				mesher.Build(&p, unitPose)
				mesher.Cut(simd.Plane{Normal: plane.Normal.Scale(side), Offset: plane.Offset * side})
				part := mesher.Mesh()
				if len(part.A) == 0 {
					continue
				}
				checkSolid(t, part, dent)
				volume -= part.Volume()
			}
			if math.Abs(volume) > 4e-4 {
				t.Fatalf("the sides miss the whole's volume by %v", volume)
			}
			p.Planes = append(p.Planes, plane)
		}
	})
}

func TestManyPlanesMakeAPrism(t *testing.T) {
	const sides = 100
	var p polytope.Polytope
	for k := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / sides)
		p.Planes = append(p.Planes, simd.Plane{Normal: simd.Vec{X: float32(cos), Y: float32(sin)}, Offset: 0.9})
	}
	var mesher polytope.Mesher
	m := mesher.Build(&p, unitPose)
	if want := 2 * sides * 0.81 * math.Tan(math.Pi/sides); math.Abs(m.Volume()-want) > 1e-5 || m.Check(2e-6) != nil {
		t.Errorf("the prism has volume %v, want %v (%v)", m.Volume(), want, m.Check(2e-6))
	}
	if got := len(new(polytope.Outliner).Outline(m.X, m.Y)); got < sides {
		t.Errorf("its outline has %d corners", got)
	}
}

func TestCutAlongAFaceKeepsAllOrNothing(t *testing.T) {
	var mesher polytope.Mesher
	mesher.Build(&polytope.Polytope{}, unitPose)
	mesher.Cut(simd.Plane{Normal: simd.Vec{Z: 1}, Offset: 1})
	if m := mesher.Mesh(); m.Volume() != 8 {
		t.Errorf("the cube below its top has volume %v", m.Volume())
	}
	mesher.Cut(simd.Plane{Normal: simd.Vec{Z: -1}, Offset: -1})
	if m := mesher.Mesh(); len(m.A)+len(m.X) != 0 {
		t.Errorf("the cube above its top has %d triangles and %d vertices", len(m.A), len(m.X))
	}
}

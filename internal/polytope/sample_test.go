package polytope_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// strip is the rectangle from (0, 0) to (4, 1), in triangles of very different sizes.
func strip() *mesh.Mesh {
	return &mesh.Mesh{
		X: []float32{0, 0.001, 4, 4, 0}, Y: []float32{0, 0, 0, 1, 1}, Z: make([]float32, 5),
		A: []uint32{0, 1, 1}, B: []uint32{1, 2, 3}, C: []uint32{4, 3, 4},
	}
}

func next(s *polytope.Sampler) bool {
	if s.Done() {
		return false
	}
	s.Draw()
	s.Pose()
	return true
}

func ExampleSampler() {
	var sampler polytope.Sampler
	points := 0
	for sampler.StartMesh(strip(), polytope.Sampling{Density: 1000, Seed: 1}); next(&sampler); {
		points += len(sampler.Points.At.X)
	}
	fmt.Println(points, "points on", strip().Area(), "m²")
	// Output: 4000 points on 4 m²
}

func TestSamplesAreEvenAndRough(t *testing.T) {
	var sampler polytope.Sampler
	var heights []float64
	counts, expected := make([]float64, 64), make([]float64, 64)
	for sampler.StartMesh(strip(), polytope.Sampling{Density: 10000, Roughness: 0.01, Seed: 2}); next(&sampler); {
		for i, z := range sampler.Points.At.Z {
			counts[4*int(4*sampler.Points.At.X[i])+int(4*sampler.Points.At.Y[i])]++
			heights = append(heights, float64(z))
			if sampler.Points.Normal.X[i] != 0 || sampler.Points.Normal.Y[i] != 0 || math.Abs(float64(sampler.Points.Normal.Z[i])-1) > 1e-6 {
				t.Fatalf("normal %v, %v, %v", sampler.Points.Normal.X[i], sampler.Points.Normal.Y[i], sampler.Points.Normal.Z[i])
			}
		}
	}
	for i := range expected {
		expected[i] = 10000.0 / 16
	}
	if chi := stat.ChiSquare(counts, expected); chi > 110 { // 63 degrees of freedom, p < 0.001
		t.Errorf("χ² of the counts is %v", chi)
	}
	if mean, sd := stat.MeanStdDev(heights, nil); math.Abs(mean) > 2e-4 || math.Abs(sd-0.01) > 2e-4 {
		t.Errorf("heights have mean %v and σ %v", mean, sd)
	}
}

func TestMeshesSmallerThanOnePointGetTheirShare(t *testing.T) {
	var sampler polytope.Sampler
	points := 0
	for seed := range uint64(10000) {
		for sampler.StartMesh(strip(), polytope.Sampling{Density: 0.05, Seed: seed}); next(&sampler); {
			points += len(sampler.Points.At.X)
		}
	}
	if math.Abs(float64(points)-2000) > 160 {
		t.Errorf("%d points, want about 2000", points)
	}
}

// A shell is sampled without its mesh, so that can say where the points belong.
func TestSamplesOfAClippedShellLieEvenlyOnItsMesh(t *testing.T) {
	var sampler polytope.Sampler
	var mesher polytope.Mesher
	pose := simd.Quaternion{X: 0.3, Y: -0.5, Z: 0.2, W: 0.7}.Pose(2, 1.3, 0.6)
	planes := []simd.Plane{{Normal: simd.Vec{X: 1, Y: 1, Z: 1}, Offset: 1.2}, {Normal: simd.Vec{X: 0.6, Y: 0.8}, Offset: 0.85}, {Normal: simd.Vec{X: -1, Z: -2}, Offset: 2.05}}
	for i, meridians := range []int{8, 12, 16, 28} {
		p := &polytope.Polytope{Shell: shell(2+float32(i)/2, meridians), Planes: planes[:i]}
		m := mesher.Build(p, pose)
		// Triangles of one face share a normal, and no two faces do.
		var normals []simd.Vec
		var offsets []float32
		var expected []float64
		face := func(normal simd.Vec) int {
			return slices.IndexFunc(normals, func(n simd.Vec) bool { return n.Sub(normal).Length() < 2e-3 })
		}
		const density = 5000
		for k := range m.A {
			a := m.Vertex(m.A[k])
			across := m.Vertex(m.B[k]).Sub(a).Cross(m.Vertex(m.C[k]).Sub(a))
			unit := across.Scale(1 / across.Length())
			if face(unit) < 0 {
				normals, offsets, expected = append(normals, unit), append(offsets, unit.Dot(a)), append(expected, 0)
			}
			expected[face(unit)] += density * float64(across.Length()) / 2
		}
		counts, moment := make([]float64, len(normals)), float32(0)
		for sampler.StartShell(p, &pose, polytope.Sampling{Density: density, Seed: uint64(i)}); next(&sampler); {
			for k := range sampler.Points.At.X {
				at, f := sampler.Points.At.At(k), face(sampler.Points.Normal.At(k))
				if f < 0 || math.Abs(float64(normals[f].Dot(at)-offsets[f])) > 1e-3 {
					t.Fatalf("%d meridians: %v, with the normal %v, is on no face", meridians, at, sampler.Points.Normal.At(k))
				}
				counts[f]++
				moment += at.Dot(at) / density
			}
		}
		if chi := stat.ChiSquare(counts, expected); chi > float64(len(counts)) {
			t.Errorf("%d meridians: χ² of the counts on %d faces is %v", meridians, len(counts), chi)
		}
		if want := secondMoment(m); math.Abs(float64(moment/want-1)) > 0.01 {
			t.Errorf("%d meridians: the points' second moment is %v, and the mesh's %v", meridians, moment, want)
		}
	}
}

// secondMoment integrates the squared radius over a mesh, by the rule of the sides' middles, which is exact.
func secondMoment(m *mesh.Mesh) (sum float32) {
	for k := range m.A {
		a, b, c := m.Vertex(m.A[k]), m.Vertex(m.B[k]), m.Vertex(m.C[k])
		ab, bc, ca := a.Add(b), b.Add(c), c.Add(a)
		sum += b.Sub(a).Cross(c.Sub(a)).Length() * (ab.Dot(ab) + bc.Dot(bc) + ca.Dot(ca)) / 24
	}
	return sum
}

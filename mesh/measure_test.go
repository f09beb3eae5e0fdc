package mesh_test

import (
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/mesh"
)

// octahedron has its tips a, b and c from its centre, the top one last.
func octahedron(a, b, c float32) *mesh.Mesh {
	return &mesh.Mesh{
		Origin: [3]float64{500000, 5400000, -30},
		X:      []float32{a, 0, -a, 0, 0, 0},
		Y:      []float32{0, b, 0, -b, 0, 0},
		Z:      []float32{0, 0, 0, 0, -c, c},
		A:      []uint32{0, 1, 2, 3, 1, 2, 3, 0},
		B:      []uint32{1, 2, 3, 0, 0, 1, 2, 3},
		C:      []uint32{5, 5, 5, 5, 4, 4, 4, 4},
	}
}

func TestMeasuresMatchClosedForms(t *testing.T) {
	const a, b, c = 2, 3, 0.5
	m := octahedron(a, b, c)
	if got, want := m.Volume(), 4*a*b*c/3; math.Abs(got-want) > 1e-12 {
		t.Errorf("volume %g, want %g", got, want)
	}
	if got, want := m.Area(), 4*math.Sqrt(a*a*b*b+b*b*c*c+c*c*a*a); math.Abs(got-want) > 1e-12 {
		t.Errorf("area %g, want %g", got, want)
	}
	if lo, hi := m.Bounds(); lo != (mesh.Vec{X: -a, Y: -b, Z: -c}) || hi != (mesh.Vec{X: a, Y: b, Z: c}) {
		t.Errorf("bounds %v to %v", lo, hi)
	}
}

func TestCheckNamesEachFault(t *testing.T) {
	for _, tc := range []struct {
		name, want string
		spoil      func(*mesh.Mesh)
	}{
		{"sound", "", func(*mesh.Mesh) {}},
		{"dent within tolerance", "", func(m *mesh.Mesh) { m.Z[5] = -1e-5 }},
		{"dent", "not convex", func(m *mesh.Mesh) { m.Z[5] = -0.1 }},
		{"hole", "not closed", func(m *mesh.Mesh) { m.A, m.B, m.C = m.A[1:], m.B[1:], m.C[1:] }},
		{"one triangle flipped", "not closed", func(m *mesh.Mesh) { m.A[0], m.B[0] = m.B[0], m.A[0] }},
		{"inside out", "not wound outward", func(m *mesh.Mesh) { m.A, m.B = m.B, m.A }},
		{"NaN", "not wound outward", func(m *mesh.Mesh) { m.X[0] = float32(math.NaN()) }},
		{"index too large", "does not join", func(m *mesh.Mesh) { m.C[2] = 6 }},
		{"stray vertex", "not one surface", func(m *mesh.Mesh) { m.X, m.Y, m.Z = append(m.X, 0), append(m.Y, 0), append(m.Z, 0) }},
		{"empty", "not one surface", func(m *mesh.Mesh) { *m = mesh.Mesh{} }},
	} {
		m := octahedron(1, 1, 1)
		tc.spoil(m)
		err := m.Check(1e-4)
		if (err == nil) != (tc.want == "") || err != nil && !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %q", tc.name, err, tc.want)
		}
	}
}

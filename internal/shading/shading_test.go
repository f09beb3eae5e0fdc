package shading

import (
	"math"
	"testing"

	"github.com/clast-rocks/clast/mesh"
)

// drum is a prism of so many sides round the z axis, with flat ends.
func drum(sides uint32, size float64) *mesh.Mesh {
	m := new(mesh.Mesh)
	for k := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / float64(sides))
		x, y, z := float32(size*cos), float32(size*sin), float32(size)
		m.X, m.Y, m.Z = append(m.X, x, x), append(m.Y, y, y), append(m.Z, -z, z)
		here, next := 2*k, 2*((k+1)%sides)
		m.A, m.B, m.C = append(m.A, here, here), append(m.B, next, next+1), append(m.C, next+1, here+1)
		if k > 0 && next > 0 {
			m.A, m.B, m.C = append(m.A, 0, 1), append(m.B, next, here+1), append(m.C, here, next+1)
		}
	}
	return m
}

func TestADrumHasRoundSidesAndFlatEnds(t *testing.T) {
	var s Shader
	for _, size := range []float64{1e-12, 1, 200} {
		m := drum(24, size) // its sides bend by 15°
		for crease, vertices := range map[float64]int{Smooth: 48, 100: 48, 30: 2 * 48, 10: 3 * 48} {
			if got := s.Shade(m, crease); len(got.X) != vertices || len(got.Normals) != vertices {
				t.Errorf("size %g, crease %g: %d vertices, want %d", size, crease, len(got.X), vertices)
			}
		}
		got := s.Shade(m, 30)
		for i := range m.A {
			for k, v := range [...]uint32{got.A[i], got.B[i], got.C[i]} {
				p := got.Vertex(v)
				want := mesh.Vec{X: p.X, Y: p.Y}
				if a, b, c := m.Z[m.A[i]], m.Z[m.B[i]], m.Z[m.C[i]]; min(a, b, c) == max(a, b, c) {
					want = mesh.Vec{Z: p.Z}
				}
				// Two of a vertex's three triangles lie on one side, which turns its normal by 2.5°.
				if p != m.Vertex([...]uint32{m.A[i], m.B[i], m.C[i]}[k]) || got.Normals[v].Sub(want.Scale(float32(1/size))).Length() > 0.05 {
					t.Fatalf("size %g: triangle %d has the normal %v at %v", size, i, got.Normals[v], p)
				}
			}
		}
	}
}

func TestATriangleWithoutAreaHasUnitNormals(t *testing.T) {
	line := &mesh.Mesh{X: []float32{0, 1, 2}, Y: make([]float32, 3), Z: make([]float32, 3), A: []uint32{0}, B: []uint32{1}, C: []uint32{2}}
	for _, crease := range []float64{30, Smooth} {
		if normals := new(Shader).Shade(line, crease).Normals; len(normals) != 3 || normals[0].Length() != 1 {
			t.Errorf("crease %g: %v", crease, normals)
		}
	}
}

package mesh

import "github.com/clast-rocks/clast/internal/simd"

// Vec is a point or a direction near a mesh's Origin. It has the float32 fields X, Y and Z, and the
// methods Add, Sub, Scale, Dot, Cross and Length.
type Vec = simd.Vec

// Mesh is a flat indexed triangle mesh. Vertex i lies at Origin + (X[i], Y[i], Z[i]), and triangle
// t joins the vertices A[t], B[t] and C[t], anticlockwise when seen from outside.
type Mesh struct {
	Origin  [3]float64
	X, Y, Z []float32
	A, B, C []uint32
}

// Vertex is the offset of vertex i from Origin.
func (m *Mesh) Vertex(i uint32) Vec { return Vec{X: m.X[i], Y: m.Y[i], Z: m.Z[i]} }

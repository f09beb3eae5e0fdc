package mesh

// Mesh is a flat indexed triangle mesh. Vertex i lies at Origin + (X[i], Y[i], Z[i]), and triangle
// t joins the vertices A[t], B[t] and C[t], anticlockwise when seen from outside.
type Mesh struct {
	Origin  [3]float64
	X, Y, Z []float32
	A, B, C []uint32
}

// Vertex is the offset of vertex i from Origin.
func (m *Mesh) Vertex(i uint32) Vec { return Vec{m.X[i], m.Y[i], m.Z[i]} }

// Polygons is a convex body as flat faces. Face f has the vertices Corners[Ends[f−1]:Ends[f]],
// anticlockwise when seen from outside. A vertex may belong to no face.
type Polygons struct {
	X, Y, Z       []float32
	Corners, Ends []uint32
}

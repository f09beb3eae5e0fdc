package meshfile

import "github.com/clast-rocks/clast/mesh"

// Batch is a run of meshes, or a strip of one large mesh, in world coordinates.
type Batch struct {
	Vertices  [][3]float64
	Triangles [][3]uint32 // indices into Vertices, anticlockwise when seen from outside
	// Objects divide the batch into numbered meshes. They are needed if Options.Object is set.
	Objects []Object
	// Shared says that so many vertices at the start repeat the last ones of the batches before, and
	// are not to be written again. It joins strips into one surface.
	Shared int
}

// Object is one mesh of a Batch. It starts where the one before it ends.
type Object struct {
	ID                     uint32
	VertexEnd, TriangleEnd int
}

// Add appends a mesh as an object.
func (b *Batch) Add(m *mesh.Mesh, id uint32) {
	first := uint32(len(b.Vertices))
	for i, x := range m.X {
		b.Vertices = append(b.Vertices, [3]float64{m.Origin[0] + float64(x), m.Origin[1] + float64(m.Y[i]), m.Origin[2] + float64(m.Z[i])})
	}
	for t, a := range m.A {
		b.Triangles = append(b.Triangles, [3]uint32{first + a, first + m.B[t], first + m.C[t]})
	}
	b.EndObject(id)
}

// EndObject makes an object of the vertices and triangles appended since the last one.
func (b *Batch) EndObject(id uint32) {
	b.Objects = append(b.Objects, Object{id, len(b.Vertices), len(b.Triangles)})
}

func (b *Batch) reset() {
	*b = Batch{Vertices: b.Vertices[:0], Triangles: b.Triangles[:0], Objects: b.Objects[:0]}
}

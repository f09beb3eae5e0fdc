package meshfile

import (
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/mesh"
)

// Batch is a run of meshes, or a strip of one large mesh, in world coordinates.
type Batch struct {
	Vertices  [][3]float64
	Triangles [][3]uint32 // indices into Vertices, anticlockwise when seen from outside
	// Normals has a unit vector for each vertex, if Options.Normals is set.
	Normals []mesh.Vec
	// Objects divide the batch into numbered meshes. They are needed if Options.Object is set.
	Objects []Object
	// Shared is the number of vertices at the start that repeat the last ones of the batch before.
	// They are not written again, which joins strips into one surface.
	Shared int
}

// Object is one mesh of a Batch. It starts where the one before it ends.
type Object struct {
	ID                     uint32
	VertexEnd, TriangleEnd int
}

// Add appends a mesh as an object. A nil mesh adds nothing.
func (b *Batch) Add(m *mesh.Mesh, id uint32) {
	if m == nil {
		return
	}
	first := uint32(len(b.Vertices))
	// Appending whole triples instead stalls on every copy, and takes several times as long.
	points := mem.Extend(&b.Vertices, len(m.X))
	origin, x, y, z := m.Origin, m.X[:len(points)], m.Y[:len(points)], m.Z[:len(points)]
	for i := range points {
		p := &points[i]
		p[0], p[1], p[2] = origin[0]+float64(x[i]), origin[1]+float64(y[i]), origin[2]+float64(z[i])
	}
	triangles := mem.Extend(&b.Triangles, len(m.A))
	u, v, w := m.A[:len(triangles)], m.B[:len(triangles)], m.C[:len(triangles)]
	for i := range triangles {
		t := &triangles[i]
		t[0], t[1], t[2] = first+u[i], first+v[i], first+w[i]
	}
	b.Objects = append(b.Objects, Object{id, len(b.Vertices), len(b.Triangles)})
}

// Reset empties the batch, and keeps its memory.
func (b *Batch) Reset() {
	*b = Batch{Vertices: b.Vertices[:0], Triangles: b.Triangles[:0], Normals: b.Normals[:0], Objects: b.Objects[:0]}
}

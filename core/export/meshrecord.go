package export

import (
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// A record spools one mesh: its id and two counts, its origin, and then its six arrays. Most rocks
// have few enough vertices for an index to be a byte.
const maxNarrowVertices = 256

func appendRecord(dst []byte, id uint32, m *mesh.Mesh) []byte {
	dst = append(dst, view[byte]([]uint32{id, uint32(len(m.X)), uint32(len(m.A))})...)
	dst = append(dst, view[byte](m.Origin[:])...)
	for _, coordinates := range [][]float32{m.X, m.Y, m.Z} {
		dst = append(dst, view[byte](coordinates)...)
	}
	for _, indices := range [][]uint32{m.A, m.B, m.C} {
		if len(m.X) > maxNarrowVertices {
			dst = append(dst, view[byte](indices)...)
			continue
		}
		for _, i := range indices {
			dst = append(dst, byte(i))
		}
	}
	// Padding keeps every record's numbers aligned.
	return append(dst, make([]byte, -3*len(m.A)*indexBytes(len(m.X))&3)...)
}

func indexBytes(vertices int) int {
	if vertices > maxNarrowVertices {
		return 4
	}
	return 1
}

// takeRecord adds the first record of data to a batch, and returns the rest.
func takeRecord(b *meshfile.Batch, data []byte) []byte {
	take := func(n int) []byte {
		part := data[:n]
		data = data[n+-n&3:]
		return part
	}
	head := view[uint32](take(12))
	vertices, triangles := int(head[1]), int(head[2])
	var origin [3]float64
	copy(view[byte](origin[:]), take(24))
	first, xyz := uint32(len(b.Vertices)), view[float32](take(12*vertices))
	for i, x := range xyz[:vertices] {
		y, z := xyz[vertices+i], xyz[2*vertices+i]
		b.Vertices = append(b.Vertices, [3]float64{origin[0] + float64(x), origin[1] + float64(y), origin[2] + float64(z)})
	}
	if indices := take(3 * triangles * indexBytes(vertices)); vertices > maxNarrowVertices {
		b.Triangles = appendTriangles(b.Triangles, view[uint32](indices), first)
	} else {
		b.Triangles = appendTriangles(b.Triangles, indices, first)
	}
	b.EndObject(head[0])
	return data
}

func appendTriangles[T byte | uint32](dst [][3]uint32, abc []T, first uint32) [][3]uint32 {
	n := len(abc) / 3
	for i, a := range abc[:n] {
		dst = append(dst, [3]uint32{first + uint32(a), first + uint32(abc[n+i]), first + uint32(abc[2*n+i])})
	}
	return dst
}

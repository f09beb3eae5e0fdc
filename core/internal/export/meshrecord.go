package export

import (
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// A record spools one mesh: its id and two counts, then its origin and vertices if they are wanted,
// then its triangles. Most rocks have few enough vertices for an index to be a byte.
const maxNarrowVertices = 256

func appendRecord(dst []byte, id uint32, m *mesh.Mesh, withVertices bool) []byte {
	dst = append(dst, mem.View[byte]([]uint32{id, uint32(len(m.X)), uint32(len(m.A))})...)
	if withVertices {
		dst = append(dst, mem.View[byte](m.Origin[:])...)
		for _, coordinates := range [][]float32{m.X, m.Y, m.Z} {
			dst = append(dst, mem.View[byte](coordinates)...)
		}
	}
	for _, indices := range [][]uint32{m.A, m.B, m.C} {
		if len(m.X) > maxNarrowVertices {
			dst = append(dst, mem.View[byte](indices)...)
			continue
		}
		narrow := mem.Extend(&dst, len(indices))[:len(indices)] // the loop needs no bounds check
		for i, index := range indices {
			narrow[i] = byte(index)
		}
	}
	// Padding keeps every record's numbers aligned.
	return append(dst, make([]byte, padding(3*len(m.A)*indexBytes(len(m.X))))...)
}

// padding brings a number of bytes up to a multiple of four.
func padding(bytes int) int { return -bytes & 3 }

func indexBytes(vertices int) int {
	if vertices > maxNarrowVertices {
		return 4
	}
	return 1
}

// takeRecord makes a batch of the first record of data, and returns the rest.
func takeRecord(b *meshfile.Batch, data []byte, withVertices bool) (vertices int, rest []byte) {
	take := func(n int) []byte {
		part := data[:n]
		data = data[n+padding(n):]
		return part
	}
	head := mem.View[uint32](take(12))
	vertices, triangles := int(head[1]), int(head[2])
	var m mesh.Mesh
	if withVertices {
		copy(mem.View[byte](m.Origin[:]), take(24))
		m.X, m.Y, m.Z = mem.View[float32](take(4*vertices)), mem.View[float32](take(4*vertices)), mem.View[float32](take(4*vertices))
	}
	b.Reset()
	b.Add(&m, head[0])
	if indices := take(3 * triangles * indexBytes(vertices)); vertices > maxNarrowVertices {
		fillTriangles(mem.Extend(&b.Triangles, triangles), mem.View[uint32](indices))
	} else {
		fillTriangles(mem.Extend(&b.Triangles, triangles), indices)
	}
	b.Objects[0].TriangleEnd = triangles
	return vertices, data
}

func fillTriangles[T byte | uint32](dst [][3]uint32, abc []T) {
	n := len(dst)
	a, b, c := abc[:n], abc[n:][:n], abc[2*n:][:n]
	for i := range dst {
		t := &dst[i]
		t[0], t[1], t[2] = uint32(a[i]), uint32(b[i]), uint32(c[i])
	}
}

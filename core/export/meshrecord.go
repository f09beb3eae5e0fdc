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
		narrow := extend(&dst, len(indices))
		for i, index := range indices {
			narrow[i] = byte(index)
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
	// Appending whole triples instead stalls on every copy, and takes several times as long.
	points, x, y, z := extend(&b.Vertices, vertices), xyz[:vertices], xyz[vertices:][:vertices], xyz[2*vertices:][:vertices]
	for i := range points {
		p := &points[i]
		p[0], p[1], p[2] = origin[0]+float64(x[i]), origin[1]+float64(y[i]), origin[2]+float64(z[i])
	}
	if indices := take(3 * triangles * indexBytes(vertices)); vertices > maxNarrowVertices {
		fillTriangles(extend(&b.Triangles, triangles), view[uint32](indices), first)
	} else {
		fillTriangles(extend(&b.Triangles, triangles), indices, first)
	}
	b.EndObject(head[0])
	return data
}

func fillTriangles[T byte | uint32](dst [][3]uint32, abc []T, first uint32) {
	n := len(dst)
	a, b, c := abc[:n], abc[n:][:n], abc[2*n:][:n]
	for i := range dst {
		t := &dst[i]
		t[0], t[1], t[2] = first+uint32(a[i]), first+uint32(b[i]), first+uint32(c[i])
	}
}

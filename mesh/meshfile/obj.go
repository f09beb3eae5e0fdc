package meshfile

import (
	"strconv"

	"github.com/clast-rocks/clast/internal/digits"
)

const objDecimals = 6

func (e *Encoder) objHead(Census) []byte { return []byte("# " + e.provenance() + "\n") }

func (e *Encoder) objMeshes(dst []byte, b *Batch, base int64) []byte {
	if e.opts.Object == "" {
		return appendOBJFaces(e.appendOBJVertices(dst, b.Vertices[b.Shared:]), b.Triangles, base)
	}
	before := Object{VertexEnd: b.Shared}
	for _, o := range b.Objects {
		dst = append(append(append(dst, "o "...), e.opts.Object...), '_')
		dst = append(digits.AppendUint(dst, uint64(o.ID)), '\n')
		dst = e.appendOBJVertices(dst, b.Vertices[before.VertexEnd:o.VertexEnd])
		dst = appendOBJFaces(dst, b.Triangles[before.TriangleEnd:o.TriangleEnd], base)
		before = o
	}
	return dst
}

func (e *Encoder) appendOBJVertices(dst []byte, vertices [][3]float64) []byte {
	for i := range vertices {
		dst = append(dst, 'v')
		for _, v := range &vertices[i] {
			if dst = append(dst, ' '); e.opts.Exact {
				dst = strconv.AppendFloat(dst, v, 'f', -1, 64)
			} else {
				dst = digits.AppendFloat(dst, v, objDecimals)
			}
		}
		dst = append(dst, '\n')
	}
	return dst
}

func appendOBJFaces(dst []byte, triangles [][3]uint32, base int64) []byte {
	first := uint64(base) + 1 // OBJ counts from 1
	for i := range triangles {
		t := &triangles[i]
		dst = digits.AppendUint(append(dst, 'f', ' '), first+uint64(t[0]))
		dst = digits.AppendUint(append(dst, ' '), first+uint64(t[1]))
		dst = digits.AppendUint(append(dst, ' '), first+uint64(t[2]))
		dst = append(dst, '\n')
	}
	return dst
}

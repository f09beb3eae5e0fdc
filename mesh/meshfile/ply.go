package meshfile

// Turk (1994), "The PLY polygon file format".

import (
	"encoding/binary"
	"fmt"
	"math"
)

// plyFloat32Error is the rounding past which a PLY file has doubles: from 1,024 m out.
const plyFloat32Error = 5e-5

func (w *writer) ply() ([]byte, []section) {
	coordinate, vertices := "float", section(float32Vertices)
	if w.Exact || float32Error(w.reach()) > plyFloat32Error {
		coordinate, vertices = "double", float64Vertices
	}
	head := fmt.Appendf(nil, "ply\nformat binary_little_endian 1.0\ncomment %s\nelement vertex %d\n", w.provenance(), w.vertices)
	head = fmt.Appendf(head, "property %[1]s x\nproperty %[1]s y\nproperty %[1]s z\n", coordinate)
	head = fmt.Appendf(head, "element face %d\nproperty list uchar int vertex_indices\n", w.triangles)
	if w.Object != "" {
		head = fmt.Appendf(head, "property uint %s_id\n", w.Object)
	}
	return append(head, "end_header\n"...), []section{vertices, w.plyFaces}
}

func float64Vertices(dst []byte, b *Batch, _ int64) []byte {
	for _, p := range b.Vertices[b.Shared:] {
		for _, v := range p {
			dst = binary.LittleEndian.AppendUint64(dst, math.Float64bits(v))
		}
	}
	return dst
}

func (w *writer) plyFaces(dst []byte, b *Batch, base int64) []byte {
	const indexBytes = 13
	size, objects := indexBytes, b.Objects
	if w.Object != "" {
		size += 4
	}
	dst, room := extend(dst, size*len(b.Triangles))
	for i := range b.Triangles {
		face := room[size*i:]
		face[0] = 3
		putTriangle(face[1:], &b.Triangles[i], base)
		if size > indexBytes {
			for objects[0].TriangleEnd <= i {
				objects = objects[1:]
			}
			binary.LittleEndian.PutUint32(face[indexBytes:], objects[0].ID)
		}
	}
	return dst
}

package meshfile

// Turk (1994), "The PLY polygon file format".

import (
	"encoding/binary"
	"fmt"

	"github.com/clast-rocks/clast/internal/mem"
)

// plyFloat32Error is the most that float32 may round a coordinate of a PLY file. Meshes that reach
// 1,024 m from the origin would be rounded by more, and get doubles.
const plyFloat32Error = 5e-5

func (e *Encoder) doubles() bool {
	return e.opts.Format == PLY && (e.opts.Exact || float32Error(e.reach) > plyFloat32Error)
}

func (e *Encoder) plyHead(s Summary) []byte {
	const countDigits = 20 // for both counts; the comment is padded by what they leave, to fix the head's length
	coordinate, slack := "float", countDigits-len(fmt.Sprintf("%d%d", s.Vertices, s.Triangles))
	if e.doubles() {
		coordinate = "double"
	}
	head := fmt.Appendf(nil, "ply\nformat binary_little_endian 1.0\ncomment %s%*s\nelement vertex %d\n", e.provenance(), slack, "", s.Vertices)
	head = fmt.Appendf(head, "property %[1]s x\nproperty %[1]s y\nproperty %[1]s z\n", coordinate)
	head = fmt.Appendf(head, "element face %d\nproperty list uchar int vertex_indices\n", s.Triangles)
	if e.opts.Object != "" {
		head = fmt.Appendf(head, "property uint %s_id\n", e.opts.Object)
	}
	return append(head, "end_header\n"...)
}

func float64Vertices(dst []byte, b *Batch) []byte {
	return append(dst, mem.View[byte](b.Vertices[b.Shared:])...)
}

func (e *Encoder) plyFaces(dst []byte, b *Batch, base int64) []byte {
	const plain, withID = 13, 17
	if e.opts.Object == "" {
		room := mem.Extend(&dst, plain*len(b.Triangles))
		for i := range b.Triangles {
			room[plain*i] = 3
			putTriangle(room[plain*i+1:], &b.Triangles[i], base)
		}
		return dst
	}
	room := mem.Extend(&dst, withID*len(b.Triangles))
	first := 0
	for _, o := range b.Objects {
		triangles := b.Triangles[first:o.TriangleEnd]
		for i := range triangles {
			face := (*[withID]byte)(room)
			face[0] = 3
			putTriangle(face[1:], &triangles[i], base)
			binary.LittleEndian.PutUint32(face[plain:], o.ID)
			room = room[withID:]
		}
		first = o.TriangleEnd
	}
	return dst
}

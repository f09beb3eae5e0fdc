package meshfile

import (
	"slices"
	"strconv"

	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/mesh"
)

const objDecimals, objNormalDecimals = 6, 4

func (e *Encoder) objHead(Summary) []byte { return []byte("# " + e.provenance() + "\n") }

func (e *Encoder) objMeshes(dst []byte, b *Batch, base int64) []byte {
	if e.opts.Normals {
		dst = appendOBJNormals(dst, b.Normals[b.Shared:])
	}
	if e.opts.Object == "" {
		return e.appendOBJFaces(e.appendOBJVertices(dst, b.Vertices[b.Shared:]), b.Triangles, base)
	}
	before := Object{VertexEnd: b.Shared}
	for _, o := range b.Objects {
		dst = append(append(append(dst, "o "...), e.opts.Object...), '_')
		dst = append(digits.AppendUint(dst, uint64(o.ID)), '\n')
		dst = e.appendOBJVertices(dst, b.Vertices[before.VertexEnd:o.VertexEnd])
		dst = e.appendOBJFaces(dst, b.Triangles[before.TriangleEnd:o.TriangleEnd], base)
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

func appendOBJNormals(dst []byte, normals []mesh.Vec) []byte {
	for _, n := range normals {
		dst = append(dst, "vn"...)
		for _, v := range [...]float32{n.X, n.Y, n.Z} {
			dst = digits.AppendFloat(append(dst, ' '), float64(v), objNormalDecimals)
		}
		dst = append(dst, '\n')
	}
	return dst
}

func (e *Encoder) appendOBJFaces(dst []byte, triangles [][3]uint32, base int64) []byte {
	// A vertex is in about six faces that lie close together, so the text of recent indices is cached.
	type number struct {
		text   [32]byte
		length uint32
		next   uint32 // the index plus 1
	}
	var numbers [128]number
	const longestLine = 2 + 3*len(number{}.text)
	for i := range triangles {
		dst = slices.Grow(dst, longestLine)
		line := dst[len(dst):][:longestLine]
		line[0] = 'f'
		end := uint32(1)
		for _, index := range &triangles[i] {
			n := &numbers[index%uint32(len(numbers))]
			if n.next != index+1 {
				n.next = index + 1 // OBJ counts from 1
				text := digits.AppendUint(append(n.text[:0], ' '), uint64(base+int64(n.next)))
				if e.opts.Normals { // which are numbered as the vertices are
					text = append(append(text, "//"...), text[1:]...)
				}
				n.length = uint32(len(text))
			}
			*(*[32]byte)(line[end:]) = n.text
			end += n.length
		}
		line[end] = '\n'
		dst = dst[:len(dst)+int(end)+1]
	}
	return dst
}

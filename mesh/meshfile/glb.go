package meshfile

// Khronos Group (2021), "glTF 2.0 Specification", chapter 4.

import (
	"encoding/binary"
	"fmt"

	"github.com/clast-rocks/clast/internal/mem"
)

// glbScene is one mesh with float32 positions (5126) and uint32 indices (5125). With no material it would be metal.
const glbScene = `"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],` +
	`"meshes":[{"primitives":[{"attributes":{"POSITION":0%[8]s},"indices":1,"material":0}]}],` +
	`"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[0.4,0.4,0.4,1],"metallicFactor":0,"roughnessFactor":0.9}}],` +
	`"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":%[1]d,"min":%[2]s,"max":%[3]s},` +
	`{"bufferView":1,"componentType":5125,"type":"SCALAR","count":%[4]d}%[9]s],` +
	`"bufferViews":[{"buffer":0,"byteLength":%[5]d,%[10]s"target":34962},{"buffer":0,"byteOffset":%[5]d,"byteLength":%[6]d,"target":34963}],` +
	`"buffers":[{"byteLength":%[7]d}]}`

// glbHeadBytes has room for the longest numbers and origin, and glbNormalBytes for what normals add.
const glbHeadBytes, glbNormalBytes = 1024, 128

func (e *Encoder) glbHead(s Summary) []byte {
	headBytes, vertexBytes := int64(glbHeadBytes), 12*s.Vertices
	var attribute, accessor, stride string
	if e.opts.Normals { // each follows its position
		headBytes, vertexBytes, attribute, stride = headBytes+glbNormalBytes, 2*vertexBytes, `,"NORMAL":2`, `"byteStride":24,`
		accessor = fmt.Sprintf(`,{"bufferView":0,"byteOffset":12,"componentType":5126,"type":"VEC3","count":%d}`, s.Vertices)
	}
	le, body := binary.LittleEndian, vertexBytes+12*s.Triangles
	text := fmt.Sprintf(`{"asset":{"version":"2.0","generator":"%s"},"scene":0,`, e.provenance())
	if s.Triangles == 0 {
		text += `"scenes":[{}]}` // glTF has no empty meshes, buffers or lists
	} else {
		text += fmt.Sprintf(glbScene, s.Vertices, glbBound(s.Min), glbBound(s.Max), 3*s.Triangles, vertexBytes, 12*s.Triangles, body, attribute, accessor, stride)
	}
	var chunk []byte
	if body > 0 {
		chunk = append(le.AppendUint32(nil, uint32(body)), "BIN\x00"...)
	}
	head := le.AppendUint32(le.AppendUint32([]byte("glTF"), 2), uint32(headBytes+body))
	room := int(headBytes) - len(head) - 8 - len(chunk)
	return fmt.Appendf(le.AppendUint32(head, uint32(room)), "JSON%-*s%s", room, text, chunk)
}

// glbBound prints a corner of the box as the float32 values that the buffer holds.
func glbBound(v [3]float64) string {
	return fmt.Sprintf("[%g,%g,%g]", float64(float32(v[0])), float64(float32(v[1])), float64(float32(v[2])))
}

func glbShadedVertices(dst []byte, b *Batch) []byte {
	vertices, normals := b.Vertices[b.Shared:], b.Normals[b.Shared:]
	room := mem.View[[6]float32](mem.Extend(&dst, 24*len(vertices)))
	for i := range vertices {
		p, n, to := &vertices[i], &normals[i], &room[i]
		to[0], to[1], to[2], to[3], to[4], to[5] = float32(p[0]), float32(p[1]), float32(p[2]), n.X, n.Y, n.Z
	}
	return dst
}

func glbIndices(dst []byte, b *Batch, base int64) []byte {
	room := mem.Extend(&dst, 12*len(b.Triangles))
	for i := range b.Triangles {
		putTriangle(room[12*i:], &b.Triangles[i], base)
	}
	return dst
}

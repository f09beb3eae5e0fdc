package meshfile

// Khronos Group (2021), "glTF 2.0 Specification", chapter 4.

import (
	"encoding/binary"
	"fmt"

	"github.com/clast-rocks/clast/internal/space"
)

// glbScene is one mesh with float32 positions (5126) and uint32 indices (5125). With no normals a
// viewer shades it flat, which keeps broken faces sharp; with no material it would be metal.
const glbScene = `"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],` +
	`"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1,"material":0}]}],` +
	`"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[0.4,0.4,0.4,1],"metallicFactor":0,"roughnessFactor":0.9}}],` +
	`"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":%d,"min":%s,"max":%s},` +
	`{"bufferView":1,"componentType":5125,"type":"SCALAR","count":%d}],` +
	`"bufferViews":[{"buffer":0,"byteLength":%[5]d,"target":34962},{"buffer":0,"byteOffset":%[5]d,"byteLength":%[6]d,"target":34963}],` +
	`"buffers":[{"byteLength":%[7]d}]}`

func (w *writer) glb() (head []byte, sections []section) {
	text := fmt.Appendf(nil, `{"asset":{"version":"2.0","generator":"%s"},"scene":0,`, w.provenance())
	var body int64
	if w.triangles == 0 {
		text = append(text, `"scenes":[{}]}`...) // glTF has no empty meshes, buffers or lists
	} else {
		body, sections = 12*(w.vertices+w.triangles), []section{float32Vertices, glbIndices}
		text = fmt.Appendf(text, glbScene, w.vertices, glbBound(w.lo), glbBound(w.hi), 3*w.triangles, 12*w.vertices, 12*w.triangles, body)
	}
	text = append(text, "   "[:-len(text)&3]...)

	le := binary.LittleEndian
	head = le.AppendUint32(le.AppendUint32([]byte("glTF"), 2), 0)
	head = append(append(le.AppendUint32(head, uint32(len(text))), "JSON"...), text...)
	if body > 0 {
		head = append(le.AppendUint32(head, uint32(body)), "BIN\x00"...)
	}
	le.PutUint32(head[8:], uint32(int64(len(head))+body))
	return head, sections
}

// glbBound prints a corner of the box as the float32 values that the buffer holds.
func glbBound(v space.Vec) string {
	return fmt.Sprintf("[%g,%g,%g]", float64(float32(v.X)), float64(float32(v.Y)), float64(float32(v.Z)))
}

func glbIndices(dst []byte, b *Batch, base int64) []byte {
	dst, room := extend(dst, 12*len(b.Triangles))
	for i := range b.Triangles {
		putTriangle(room[12*i:], &b.Triangles[i], base)
	}
	return dst
}

package meshfile

import (
	"encoding/binary"
	"math"

	"github.com/clast-rocks/clast/internal/mem"
)

func putUint32s(dst []byte, a, b, c uint32) {
	_ = dst[11]
	binary.LittleEndian.PutUint32(dst, a)
	binary.LittleEndian.PutUint32(dst[4:], b)
	binary.LittleEndian.PutUint32(dst[8:], c)
}

func putPoint(dst []byte, x, y, z float64) {
	putUint32s(dst, math.Float32bits(float32(x)), math.Float32bits(float32(y)), math.Float32bits(float32(z)))
}

func putTriangle(dst []byte, t *[3]uint32, base int64) {
	putUint32s(dst, uint32(base)+t[0], uint32(base)+t[1], uint32(base)+t[2])
}

func float32Vertices(dst []byte, b *Batch) []byte {
	vertices := b.Vertices[b.Shared:]
	room := mem.Extend(&dst, 12*len(vertices))
	for i := range vertices {
		p := &vertices[i]
		putPoint(room[12*i:], p[0], p[1], p[2])
	}
	return dst
}

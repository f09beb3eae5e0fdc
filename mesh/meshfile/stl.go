package meshfile

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/space"
)

func (e *Encoder) stlHead(s Summary) []byte {
	return binary.LittleEndian.AppendUint32(fmt.Appendf(nil, "%-80.80s", e.provenance()), uint32(s.Triangles))
}

// dropCollapsed takes out the triangles of which two corners round to one point. Their neighbours then
// meet, so a closed mesh stays closed.
func dropCollapsed(b *Batch) {
	same := func(i, j uint32) bool {
		p, q := &b.Vertices[i], &b.Vertices[j]
		return float32(p[0]) == float32(q[0]) && float32(p[1]) == float32(q[1]) && float32(p[2]) == float32(q[2])
	}
	b.Triangles = slices.DeleteFunc(b.Triangles, func(t [3]uint32) bool { return same(t[0], t[1]) || same(t[1], t[2]) || same(t[2], t[0]) })
}

func stlTriangles(dst []byte, b *Batch) []byte {
	const size = 50
	room := mem.Extend(&dst, size*len(b.Triangles))
	for i := range b.Triangles {
		t, record := &b.Triangles[i], (*[size]byte)(room[size*i:])
		p, q, r := &b.Vertices[t[0]], &b.Vertices[t[1]], &b.Vertices[t[2]]
		normal := space.Normal(space.Vec{X: p[0], Y: p[1], Z: p[2]}, space.Vec{X: q[0], Y: q[1], Z: q[2]}, space.Vec{X: r[0], Y: r[1], Z: r[2]})
		if length := normal.Length(); length > 0 {
			normal = normal.Scale(1 / length)
		}
		putPoint(record[:], normal.X, normal.Y, normal.Z)
		putPoint(record[12:], p[0], p[1], p[2])
		putPoint(record[24:], q[0], q[1], q[2])
		putPoint(record[36:], r[0], r[1], r[2])
		record[48], record[49] = 0, 0 // no attributes
	}
	return dst
}

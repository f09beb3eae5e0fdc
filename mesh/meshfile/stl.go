package meshfile

import (
	"encoding/binary"
	"fmt"

	"github.com/clast-rocks/clast/internal/space"
)

func (w *writer) stl() ([]byte, []section) {
	head := fmt.Appendf(nil, "%-80.80s", w.provenance())
	return binary.LittleEndian.AppendUint32(head, uint32(w.triangles)), []section{stlTriangles}
}

func stlTriangles(dst []byte, b *Batch, _ int64) []byte {
	const size = 50
	dst, room := extend(dst, size*len(b.Triangles))
	for i, t := range b.Triangles {
		p, q, r := &b.Vertices[t[0]], &b.Vertices[t[1]], &b.Vertices[t[2]]
		normal := space.Normal(space.Of(*p), space.Of(*q), space.Of(*r))
		if length := normal.Length(); length > 0 {
			normal = normal.Scale(1 / length)
		}
		record := room[size*i:][:size]
		putPoint(record, &[3]float64{normal.X, normal.Y, normal.Z})
		putPoint(record[12:], p)
		putPoint(record[24:], q)
		putPoint(record[36:], r)
		record[48], record[49] = 0, 0 // no attributes
	}
	return dst
}

package polytope

import (
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// halfEdge is one side of an edge, running anticlockwise round its face when seen from outside. The
// other side of half-edge h is h^1.
type halfEdge struct{ to, next uint32 }

// solid is how vertices are joined into convex faces.
type solid struct {
	edges   []halfEdge
	faceOf  []uint32 // by half-edge
	faces   []uint32 // a half-edge of each
	leaving []uint32 // a half-edge from each vertex
}

// newSolid joins up faces that are given by their corners.
func newSolid(faces [][]uint32, vertices int) solid {
	// A solid has two edges fewer than its faces and vertices together.
	s := solid{edges: make([]halfEdge, 0, 2*(len(faces)+vertices)), faces: make([]uint32, 0, len(faces)), leaving: make([]uint32, vertices)}
	unpaired := map[[2]uint32]uint32{}
	for f, corners := range faces {
		sides := make([]uint32, len(corners))
		for i, from := range corners {
			to := corners[(i+1)%len(corners)]
			h, paired := unpaired[[2]uint32{from, to}]
			if paired {
				delete(unpaired, [2]uint32{from, to})
			} else {
				h = uint32(len(s.edges))
				s.edges, s.faceOf, unpaired[[2]uint32{to, from}] = append(s.edges, halfEdge{}, halfEdge{}), append(s.faceOf, 0, 0), h^1
			}
			s.edges[h].to, s.faceOf[h], s.leaving[from], sides[i] = to, uint32(f), h, h
		}
		for i, h := range sides {
			s.edges[h].next = sides[(i+1)%len(sides)]
		}
		s.faces = append(s.faces, sides[0])
	}
	return s
}

// copyFrom makes s the same as o. If s is o with a few cuts, it mends only the edges that those have crossed.
func (s *solid) copyFrom(o *solid, wasCutFromIt bool) {
	if s.faces = append(s.faces[:0], o.faces...); !wasCutFromIt {
		s.edges, s.faceOf, s.leaving = append(s.edges[:0], o.edges...), append(s.faceOf[:0], o.faceOf...), append(s.leaving[:0], o.leaving...)
		return
	}
	if 2*len(s.leaving) > 3*len(o.leaving) {
		s.edges, s.leaving = append(s.edges[:0], o.edges...), s.leaving[:len(o.leaving)]
		return
	}
	edges, last := s.edges[:len(o.edges)], uint32(len(o.edges)-1)
	for _, entry := range s.leaving[len(o.leaving):] {
		exit := min(entry^1, last) // a branch on the edges that cuts have added could not be predicted
		edges[exit] = o.edges[exit]
	}
	s.edges, s.leaving = edges, s.leaving[:len(o.leaving)]
}

// fan appends to m the triangles of the faces that have these half-edges, with vertex v numbered
// renamed[v]. Inlined, it would not fit the registers.
//
//go:noinline
func (s *solid) fan(m *mesh.Mesh, faces, renamed []uint32) {
	edges, n, most := s.edges, uint(len(m.A)), max(len(m.A)+len(s.edges), simd.ShortTable)
	m.A, m.B, m.C = simd.Resize(m.A, most), simd.Resize(m.B, most), simd.Resize(m.C, most)
	a, b, c := m.A[:most:most], m.B[:most:most], m.C[:most:most]
	for _, first := range faces {
		// Whether a face has three, four or five corners could not be predicted, so it gets three triangles and keeps some.
		x, y, z := (*[3]uint32)(a[n:n+3:n+3]), (*[3]uint32)(b[n:n+3:n+3]), (*[3]uint32)(c[n:n+3:n+3])
		e := edges[first]
		hub := renamed[e.to]
		x[0], x[1], x[2] = hub, hub, hub
		e = edges[e.next]
		y[0] = renamed[e.to]
		e = edges[e.next]
		previous := renamed[e.to]
		z[0], y[1] = previous, previous
		hasFourth := differs(e.next, first)
		e = edges[e.next]
		previous = renamed[e.to]
		z[1], y[2] = previous, previous
		hasFifth := hasFourth & differs(e.next, first)
		e = edges[e.next]
		previous = renamed[e.to]
		z[2] = previous
		n += 1 + uint(hasFourth+hasFifth)
		for h := first ^ (e.next^first)&-hasFifth; h != first; n++ {
			next := renamed[edges[h].to]
			a[n], b[n], c[n] = hub, previous, next
			previous, h = next, edges[h].next
		}
	}
	m.A, m.B, m.C = m.A[:n], m.B[:n], m.C[:n]
}

// differs is 1 if two indices do, and else 0. It takes no branch.
func differs(a, b uint32) uint32 { return -(a ^ b) >> 31 }

// listCorners puts in p the corners of the faces that have these half-edges.
func (s *solid) listCorners(p *Polygons, faces []uint32) {
	corners, ends, n := simd.Resize(p.Corners, len(s.edges)), simd.Resize(p.Ends, len(faces)), uint32(0)
	for f, first := range faces {
		corners[n] = s.edges[first].to
		n++
		for h := s.edges[first].next; h != first; h, n = s.edges[h].next, n+1 {
			corners[n] = s.edges[h].to
		}
		ends[f] = n
	}
	p.Corners, p.Ends = corners[:n], ends
}

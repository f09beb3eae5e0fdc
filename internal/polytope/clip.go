package polytope

import (
	"bytes"

	"github.com/clast-rocks/clast/internal/simd"
)

// clipper cuts a convex solid by planes. It walks once round each cut, so its work grows with the cut
// and not with the solid; what is cut off is left lying, unreachable.
//
// A plane that comes within slack of a vertex is moved inward until it is clear of them all. Rounding
// is far smaller than slack, so the states are then those of an exactly convex solid, and the cut is
// one ring that crosses each face once. Planes through a vertex, along an edge or along a face need
// no case of their own.
type clipper struct {
	vertices simd.Vecs
	slack    float32
	solid    *solid // a template's, until the first cut
	own      solid
	copied   *solid // the template that own was cut from

	states  []uint8 // of each vertex: simd.Kept, simd.Gone, or outside
	ring    simd.Ring
	outside uint8 // the state of those that the current plane cuts off
}

func (c *clipper) reset(s *solid) {
	c.solid, c.states, c.outside = s, simd.Resize(c.states, len(c.vertices.X)), 1
	clear(c.states)
}

// clip reports whether the plane cut anything off.
func (c *clipper) clip(plane *simd.Plane) bool {
	c.outside ^= 3 // 1 and 2 in turn, to tell this plane's from the last one's
	near := simd.Classify(c.states, &c.vertices, plane, c.slack, uint32(c.outside))
	if bytes.IndexByte(c.states, c.outside) < 0 {
		return false
	}
	for near > 0 {
		plane.Offset -= c.slack + c.slack
		near = simd.Classify(c.states, &c.vertices, plane, c.slack, uint32(c.outside))
	}
	if c.solid != &c.own {
		c.own.copyFrom(c.solid, c.copied == c.solid)
		c.solid, c.copied = &c.own, c.solid
	}
	if entry, found := c.findEntry(); found {
		c.cutRound(entry, plane)
	}
	return true
}

// findEntry gives a half-edge from a vertex outside to one inside. There is none if nothing is left.
func (c *clipper) findEntry() (uint32, bool) {
	for v := 0; ; v++ {
		skipped := bytes.IndexByte(c.states[v:], c.outside)
		if skipped < 0 {
			return 0, false
		}
		v += skipped
		for first, h := c.own.leaving[v], c.own.leaving[v]; ; {
			if c.states[c.own.edges[h].to] == simd.Kept {
				return h, true
			}
			if h = c.own.edges[h^1].next; h == first {
				break
			}
		}
	}
}

// cutRound ends each crossing edge at a new vertex, closes each face that it passes with a new edge,
// and makes a cap of those edges' other sides.
func (c *clipper) cutRound(firstEntry uint32, plane *simd.Plane) {
	s, r := &c.own, &c.ring
	firstVertex, firstEdge, most := len(c.states), len(s.edges), len(s.faces) // the ring passes no face twice
	s.edges, s.leaving = simd.Resize(s.edges, firstEdge+2*most), simd.Resize(s.leaving, firstVertex+most)
	r.Inside, r.Outside = simd.Resize(r.Inside, most), simd.Resize(r.Outside, most)
	n := s.walkRound(r, firstEntry, uint32(firstEdge), c.states)

	last := uint32(firstEdge + 2*n - 1)
	s.edges[last-1].to, s.edges[firstEdge+1].next = uint32(firstVertex), last
	s.edges, s.leaving, s.faces = s.edges[:last+1], s.leaving[:firstVertex+n], append(s.faces, last)
	r.Inside = r.Inside[:n]
	c.vertices.Resize(firstVertex + n)
	simd.CrossEdges(&c.vertices, firstVertex, r, plane)
	c.states = simd.Resize(c.states, firstVertex+n)
	clear(c.states[firstVertex:])
}

// walkRound closes the faces with edges from closing on. It gives the ring the ends of the crossing edges, and counts them.
func (s *solid) walkRound(r *simd.Ring, firstEntry, closing uint32, states []uint8) (n int) {
	for edges, entry := s.edges, firstEntry; ; closing += 2 {
		vertex, exit := uint32(len(states)+n), &edges[entry^1]
		r.Inside[n], r.Outside[n], s.leaving[vertex] = edges[entry].to, exit.to, entry
		for entry = exit.next; states[edges[entry].to] != simd.Kept; {
			entry = edges[entry].next
		}
		exit.to, exit.next, s.faces[exit.face] = vertex, closing, closing
		edges[closing] = halfEdge{vertex + 1, entry, exit.face}
		edges[closing+1] = halfEdge{vertex, closing - 1, uint32(len(s.faces))}
		if n++; entry == firstEntry {
			return n
		}
	}
}

// kept is 1 for a vertex that is still part of the solid, and else 0. It takes no branch.
func kept(state uint8) uint32 { return (uint32(state) - 1) >> 31 }

// survivors puts in dst's storage those of the faces that are still part of the solid.
func (c *clipper) survivors(dst, faces []uint32) []uint32 {
	dst = simd.Resize(dst, len(faces))
	edges, states, n := c.solid.edges, c.states, uint32(0)
	for _, h := range faces {
		dst[n] = h
		n += kept(states[edges[h].to]) // a face that was cut holds the edge that closed it
	}
	return dst[:n]
}

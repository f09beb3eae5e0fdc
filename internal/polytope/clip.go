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
	outside uint8   // the state of those that the current plane cuts off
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
	s, states, most := &c.own, c.states, len(c.own.faces) // the ring passes no face twice
	firstVertex, firstEdge, capFace := uint32(len(states)), uint32(len(s.edges)), uint32(len(s.faces))
	edges, leaving := simd.Resize(s.edges, len(s.edges)+2*most), simd.Resize(s.leaving, len(states)+most)
	c.vertices.Resize(len(states) + most)
	n := uint32(0)
	for entry := firstEntry; n == 0 || entry != firstEntry; n++ {
		vertex, closing, exit := firstVertex+n, firstEdge+2*n, &edges[entry^1]
		from, to := c.vertices.At(int(edges[entry].to)), c.vertices.At(int(exit.to))
		below := plane.Normal.Dot(from) - plane.Offset
		c.vertices.Set(int(vertex), from.Add(to.Sub(from).Scale(below/(below-(plane.Normal.Dot(to)-plane.Offset)))))
		leaving[vertex] = entry
		for entry = exit.next; states[edges[entry].to] != simd.Kept; {
			entry = edges[entry].next
		}
		edges[closing], edges[closing+1] = halfEdge{vertex + 1, entry, exit.face}, halfEdge{vertex, closing - 1, capFace}
		exit.to, exit.next, s.faces[exit.face] = vertex, closing, closing
	}
	last := firstEdge + 2*(n-1)
	edges[last].to, edges[firstEdge+1].next = firstVertex, last+1
	s.edges, s.leaving, s.faces = edges[:last+2], leaving[:firstVertex+n], append(s.faces, last+1)
	c.vertices.Resize(int(firstVertex + n))
	c.states = simd.Resize(states, int(firstVertex+n))
	clear(c.states[firstVertex:])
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

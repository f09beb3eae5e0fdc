package polytope

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
)

// clipper cuts a convex solid by planes. It walks once round each cut, so its work grows with the cut
// and not with the solid; what is cut off is left lying, unreachable.
//
// A plane that comes within slack of a vertex is moved inward until it is clear of them all. Rounding
// is far smaller than slack, so the vertices then lie as those of an exactly convex solid do, and the cut is
// one ring that crosses each face once. Planes through a vertex, along an edge or along a face need
// no case of their own.
type clipper struct {
	vertices simd.Vecs
	slack    float32
	solid    *solid // a template's, until the first cut
	own      solid
	copied   *solid // the template that own was cut from

	// depths says how far inside the last cut each vertex lies. Its sign bit is set for all that have been cut off.
	// They are kept as bits, since Go is slow to take the sign bit of a float in memory.
	depths, trial []uint32
}

func (c *clipper) isCut() bool { return c.solid == &c.own }

// clip takes a plane whose normal has unit length.
func (c *clipper) clip(plane *simd.Plane) {
	if c.trial = simd.Resize(c.trial, len(c.vertices.X)); !c.isCut() {
		c.depths = simd.Resize(c.depths, len(c.trial))
		clear(c.depths)
	}
	found := simd.Classify(c.trial, c.depths, &c.vertices, plane, c.slack)
	if found == 0 || found == simd.TooNear && !slices.ContainsFunc(c.trial, c.isOutside) {
		return
	}
	for found == simd.TooNear {
		plane.Offset -= c.slack + c.slack
		found = simd.Classify(c.trial, c.depths, &c.vertices, plane, c.slack)
	}
	if c.depths, c.trial = c.trial, c.depths; !c.isCut() {
		c.own.copyFrom(c.solid, c.copied == c.solid)
		c.solid, c.copied = &c.own, c.solid
	}
	if entry, anyLeft := c.findEntry(len(c.depths) - found); anyLeft {
		c.cutRound(entry)
	}
}

// isOutside is false of what an earlier plane cut off.
func (c *clipper) isOutside(depth uint32) bool { return math.Float32frombits(depth) < -c.slack }

// kept is 1 for a vertex that is still part of the solid, and else 0. It takes no branch.
func kept(depth uint32) uint32 { return ^depth >> 31 }

// findEntry gives a half-edge from a vertex outside, v or a later one, to one inside. There is none if nothing is left.
func (c *clipper) findEntry(v int) (uint32, bool) {
	for edges := c.own.edges; v < len(c.depths); v++ {
		for first, h := c.own.leaving[v], c.own.leaving[v]; c.isOutside(c.depths[v]); {
			if kept(c.depths[edges[h].to]) != 0 {
				return h, true
			}
			if h = edges[h^1].next; h == first {
				break
			}
		}
	}
	return 0, false
}

// cutRound ends each crossing edge at a new vertex, closes each face that it passes with a new edge,
// and makes a cap of those edges' other sides. Each step is a loop of its own that is never inlined,
// since Go can then keep it in registers.
func (c *clipper) cutRound(firstEntry uint32) {
	s, first := &c.own, len(c.depths)
	s.leaving = simd.Resize(s.leaving, first+len(s.faces)) // the ring passes no face twice
	end := first + walkRound(s.leaving[first:], s.edges, c.depths, firstEntry)
	s.leaving, c.depths = s.leaving[:end], simd.Resize(c.depths, end)
	c.vertices.Resize(end)
	c.crossEdges(first)
	s.closeFaces(uint32(first))
}

// walkRound lists and counts the half-edges that enter what is kept, in their order round the ring.
//
//go:noinline
func walkRound(entries []uint32, edges []halfEdge, depths []uint32, first uint32) (n int) {
	for entry := first; ; {
		entries[n] = entry
		for entry = edges[entry^1].next; int32(depths[edges[entry].to]) < 0; {
			entry = edges[entry].next
		}
		if n++; entry == first {
			return n
		}
	}
}

// crossEdges puts the new vertices, from first on, where the plane crosses the edges that leave them.
//
//go:noinline
func (c *clipper) crossEdges(first int) {
	leaving, edges := c.own.leaving, c.own.edges
	x, y, z, depths := c.vertices.X[:len(leaving)], c.vertices.Y[:len(leaving)], c.vertices.Z[:len(leaving)], c.depths[:len(leaving)]
	for v := uint(first); v < uint(len(leaving)); v++ {
		in, out := edges[leaving[v]].to, edges[leaving[v]^1].to
		from, to := simd.Vec{X: x[in], Y: y[in], Z: z[in]}, simd.Vec{X: x[out], Y: y[out], Z: z[out]}
		inside, outside := math.Float32frombits(depths[in]), math.Float32frombits(depths[out])
		at := from.Add(to.Sub(from).Scale(inside / (inside - outside)))
		x[v], y[v], z[v], depths[v] = at.X, at.Y, at.Z, 0
	}
}

// closeFaces joins the new vertices, from one on, into a ring.
//
//go:noinline
func (s *solid) closeFaces(vertex uint32) {
	entries, first := s.leaving[vertex:], uint32(len(s.edges))
	s.edges = simd.Resize(s.edges, len(s.edges)+2*len(entries))
	s.faceOf = simd.Resize(s.faceOf, len(s.edges))
	edges, faceOf, faces, closing := s.edges, s.faceOf[:len(s.edges)], s.faces, first
	before := &edges[len(edges)-2] // the edge that closes the face before
	for _, entry := range entries {
		face := faceOf[entry^1]
		*before, edges[entry^1], faces[face] = halfEdge{vertex, entry}, halfEdge{vertex, closing}, closing
		edges[closing+1], faceOf[closing+1], faceOf[closing] = halfEdge{vertex, closing - 1}, uint32(len(faces)), face
		before, vertex, closing = &edges[closing], vertex+1, closing+2
	}
	edges[first+1].next, s.faces = closing-1, append(faces, closing-1)
}

// survivors puts in dst's storage those of the faces that are still part of the solid.
func (c *clipper) survivors(dst, faces []uint32) []uint32 {
	dst = simd.Resize(dst, len(faces))
	edges, depths, n := c.solid.edges, c.depths, uint32(0)
	for _, h := range faces {
		dst[n] = h
		n += kept(depths[edges[h].to]) // a face that was cut holds the edge that closed it
	}
	return dst[:n]
}

package hull

import (
	"math/bits"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// codeBits is the number of planes that one pass can take: an outcode has a bit for each.
const codeBits = 32

// clipper cuts a solid's faces by planes, after Sutherland and Hodgman (1974), "Reentrant polygon
// clipping", and closes each hole with a cap.
//
// Each vertex is judged once for each plane, and everything else follows from those verdicts, so the
// solid stays closed whatever rounding does. A vertex within slack of a plane counts as inside.
type clipper struct {
	vertices simd.Vecs
	solid    *topology // a template, or own
	own      topology
	slack    float32

	codes []uint32 // of each vertex: the planes that it is outside
	// waiting has the faces by the first plane that cuts them, so that no plane looks at the others.
	waiting   [codeBits + 1][]face
	cutFaces  []face
	crossings []crossing
	lastAt    []uint32 // of each vertex outside: its latest crossing, or 0
	grazed    bool     // a crossing's inside end lies on the plane
	onCap     []uint32
}

// crossing is an edge that passes through the plane. Crossings count from 1.
type crossing struct {
	inside  uint32 // the edge's end that is kept
	vertex  uint32 // where the edge now ends
	grazes  bool   // inside lies on the plane
	sibling uint32 // an earlier crossing with the same end outside
	next    uint32 // round the cap
}

// clip reports whether it cut anything off.
func (c *clipper) clip(spaces []simd.HalfSpace) bool {
	if c.judge(0, spaces) == 0 {
		return false
	}
	if c.solid != &c.own {
		c.own.corners = append(c.own.corners[:0], c.solid.corners...)
	}
	c.queue(c.solid.faces)
	for k, space := range spaces {
		if len(c.waiting[k]) == 0 {
			continue
		}
		known := len(c.vertices.X)
		c.crossings, c.cutFaces, c.grazed = append(c.crossings[:0], crossing{}), c.cutFaces[:0], false
		for _, f := range c.waiting[k] {
			c.cutFace(f, 1<<k, space)
		}
		c.waiting[k] = c.waiting[k][:0]
		if caps := c.addCaps(); c.grazed {
			c.mendGraze(space, caps)
		}
		c.judge(known, spaces)
		for v := known; v < len(c.codes); v++ {
			c.codes[v] &^= 2<<k - 1 // rounding must not send a face back to a finished plane
		}
		c.queue(c.cutFaces)
	}
	c.own.faces, c.waiting[codeBits] = c.waiting[codeBits], c.own.faces[:0]
	c.solid = &c.own
	return true
}

// judge gives outcodes to the vertices from first on, and counts those that are outside.
func (c *clipper) judge(first int, spaces []simd.HalfSpace) int {
	v := &c.vertices
	c.codes, c.lastAt = simd.Resize(c.codes, len(v.X)), simd.Resize(c.lastAt, len(v.X))
	clear(c.lastAt[first:])
	return simd.Outcodes(c.codes[first:], v.X[first:], v.Y[first:], v.Z[first:], spaces, c.slack)
}

func (c *clipper) queue(faces []face) {
	codes, corners := c.codes, c.own.corners
	for _, f := range faces {
		code := uint32(0)
		for _, v := range corners[f.first:f.end] {
			code |= codes[v]
		}
		plane := bits.TrailingZeros32(code)
		c.waiting[plane] = append(c.waiting[plane], f)
	}
}

// cutFace makes a face of each run of f's corners that is inside the plane, and links its crossings
// into the cap. There is at most one run, unless f lies along the plane.
func (c *clipper) cutFace(f face, bit uint32, space simd.HalfSpace) {
	old, codes := c.own.corners[f.first:f.end], c.codes
	previous := old[len(old)-1]
	for i, v := range old {
		if codes[previous]&^codes[v]&bit != 0 {
			entry, first := c.crossingOf(v, previous, space), len(c.own.corners)
			kept := append(c.own.corners, c.crossings[entry].vertex)
			for codes[old[i]]&bit == 0 {
				kept = append(kept, old[i])
				if i++; i == len(old) {
					i = 0
				}
			}
			exit := c.crossingOf(kept[len(kept)-1], old[i], space)
			c.crossings[entry].next = exit
			c.keep(append(kept, c.crossings[exit].vertex), first)
		}
		previous = v
	}
}

// keep makes a face of corners[first:], if they are enough for one.
func (c *clipper) keep(corners []uint32, first int) {
	c.own.corners = corners[:first]
	if len(corners)-first >= 3 {
		c.own.corners = corners
		c.cutFaces = append(c.cutFaces, face{uint32(first), uint32(len(corners))})
	}
}

// crossingOf finds or makes the crossing of an edge, which its two faces share.
func (c *clipper) crossingOf(inside, outside uint32, space simd.HalfSpace) uint32 {
	for at := c.lastAt[outside]; at != 0; at = c.crossings[at].sibling {
		if c.crossings[at].inside == inside {
			return at
		}
	}
	from, to := c.vertex(inside), c.vertex(outside)
	depth := max(-heightAbove(space, from), 0)
	c.grazed = c.grazed || depth <= c.slack
	c.crossings = append(c.crossings, crossing{inside: inside, vertex: uint32(len(c.vertices.X)), grazes: depth <= c.slack, sibling: c.lastAt[outside]})
	c.vertices.Append(simd.Vec(from.Add(to.Sub(from).Scale(depth / (depth + heightAbove(space, to))))))
	c.lastAt[outside] = uint32(len(c.crossings) - 1)
	return c.lastAt[outside]
}

func (c *clipper) vertex(v uint32) mesh.Vec { return mesh.Vec(c.vertices.At(int(v))) }

func heightAbove(space simd.HalfSpace, v mesh.Vec) float32 {
	return mesh.Vec(space.Normal).Dot(v) - space.Offset
}

// addCaps makes a face of each ring of crossings, and counts them. There is one ring, unless rounding
// has dented a face that lies along the plane.
func (c *clipper) addCaps() int {
	before := len(c.cutFaces)
	for start := 1; start < len(c.crossings); start++ {
		corners, first := c.own.corners, len(c.own.corners)
		for at := &c.crossings[start]; at.next != 0; {
			corners = append(corners, at.vertex)
			at, at.next = &c.crossings[at.next], 0
		}
		c.keep(corners, first)
	}
	return len(c.cutFaces) - before
}

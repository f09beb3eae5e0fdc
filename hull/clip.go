package hull

import (
	"math/bits"

	"github.com/clast-rocks/clast/internal/simd"
)

// maxSpaces is the number of planes that one pass can take: an outcode has a bit for each.
const maxSpaces = 31

// clipper cuts a solid's faces by planes, after Sutherland and Hodgman (1974), "Reentrant polygon
// clipping", and closes each hole with a cap.
//
// Each vertex is judged once for each plane, and the faces follow from those verdicts alone, so the
// solid stays closed whatever rounding does.
type clipper struct {
	simd.Clipping
	solid
	codes []uint32 // of each vertex; zero if it is part of the solid

	intact, touched []quad
	// waiting has the polygons by the first plane that cuts them, so that no plane looks at the others.
	waiting [33][]polygon
	cut     []polygon // what the current plane has made
	rim     rim
	marks   []uint32 // of each vertex
}

// reset begins a solid on the vertices.
func (c *clipper) reset(quads []quad) {
	c.solid = solid{quads, c.polygons[:0], c.corners[:0]}
	c.codes = simd.Resize(c.codes, len(c.Vertices.X))
	clear(c.codes)
}

// clip reports whether it cut anything off.
func (c *clipper) clip(spaces []simd.HalfSpace) bool {
	c.Spaces = spaces
	if simd.Outcodes(c.codes, &c.Clipping) == 0 {
		return false
	}
	c.queue(c.polygons)
	c.queueQuads()
	for k := range spaces {
		if len(c.waiting[k]) == 0 {
			continue
		}
		c.cutPolygons(c.waiting[k], 1<<k)
		c.waiting[k] = c.waiting[k][:0]
		if rings := c.addCaps(); c.placeCrossings(k) > 0 {
			c.mendGraze(&spaces[k], rings)
		}
		c.queue(c.cut)
	}
	c.polygons, c.waiting[32] = c.waiting[32], c.polygons[:0]
	return true
}

// queueQuads keeps the quads that no plane touches, drops those that their first plane takes whole,
// and makes polygons of the rest.
func (c *clipper) queueQuads() {
	c.intact, c.touched = simd.Resize(c.intact, len(c.quads)), simd.Resize(c.touched, len(c.quads))
	codes, intact, touched := c.codes, c.intact, c.touched
	var intacts, toucheds uint32
	for _, q := range c.quads {
		w, x, y, z := codes[q[0]], codes[q[1]], codes[q[2]], codes[q[3]]
		some, all := w|x|y|z, w&x&y&z
		intact[intacts], touched[toucheds] = q, q
		intacts += oneIf(some == 0)
		toucheds += oneIf(some&-some&^all != 0)
	}
	c.quads = intact[:intacts]

	first := len(c.corners)
	c.corners = simd.Resize(c.corners, first+4*int(toucheds))
	for i := range touched[:toucheds] {
		q, at := &touched[i], uint32(first+4*i)
		*(*quad)(c.corners[at:]) = *q
		c.wait(polygon{at, at + q.sides()}, codes[q[0]]|codes[q[1]]|codes[q[2]]|codes[q[3]])
	}
}

func (c *clipper) wait(p polygon, code uint32) {
	waiting := &c.waiting[bits.TrailingZeros32(code)]
	*waiting = append(*waiting, p)
}

func (c *clipper) queue(polygons []polygon) {
	codes := c.codes
	for _, p := range polygons {
		// Up to five corners, which is nearly always, take no branch.
		corners := c.corners[p.first:p.end]
		last := len(corners) - 1
		code := codes[corners[2]] | codes[corners[1]] | codes[corners[0]] | codes[corners[last-1]] | codes[corners[last]]
		for i := 3; i < last-1; i++ {
			code |= codes[corners[i]]
		}
		c.wait(p, code)
	}
}

// cutPolygons makes a polygon of each run of corners that is inside the plane. A face has at most
// one such run, unless it lies along the plane.
func (c *clipper) cutPolygons(polygons []polygon, bit uint32) {
	room := 0
	for _, p := range polygons {
		room += int(p.end - p.first)
	}
	// There are at most half as many runs as corners, and each adds two crossings, and one to the cap.
	next := uint32(len(c.corners))
	c.corners = simd.Resize(c.corners, len(c.corners)+3*room)
	c.rim.reset(room)
	c.cut = c.cut[:0]
	codes, corners, firstNew := c.codes, c.corners, uint32(len(c.codes))
	for _, p := range polygons {
		old, turns := corners[p.first:p.end], c.rim.turns
		n, outside := uint32(0), codes[old[len(old)-1]]&bit
		endsInside := oneIf(outside == 0)
		for i, v := range old {
			turns[n] = uint32(i)
			n += oneIf(codes[v]&bit != outside)
			outside = codes[v] & bit
		}
		// Turns alternate between entries and exits. With the first repeated, each entry has its exit after it.
		size := uint32(len(old))
		turns[n] = turns[0] + size
		for t := endsInside; t < n; t += 2 {
			entry, exit, first := turns[t], turns[t+1], next
			corners[next] = firstNew + c.rim.enter(old[entry], old[wrap(entry+size-1, size)])
			for i := entry; i < exit; i++ {
				next++
				corners[next] = old[wrap(i, size)]
			}
			corners[next+1] = old[wrap(exit, size)] // until addCaps has found the crossing on the way there
			next += 2
			c.cut = append(c.cut, polygon{first, next})
		}
	}
	c.corners = corners[:next]
}

// wrap is i modulo size, for i below twice that.
func wrap(i, size uint32) uint32 { return i - size&-oneIf(i >= size) }

// addCaps makes a face of each ring of crossings, and counts them. There is one ring, unless rounding
// has dented a face that lies along the plane.
func (c *clipper) addCaps() (rings int) {
	// An edge that one polygon leaves by is the one that its neighbour enters by.
	firstNew, runs, next := uint32(len(c.codes)), len(c.cut), c.rim.turns
	for entry, p := range c.cut {
		next[entry] = c.rim.find(c.corners[p.end-2], c.corners[p.end-1])
		c.corners[p.end-1] = firstNew + next[entry]
	}
	const walked = ^uint32(0)
	corners := c.corners
	for start := range uint32(runs) {
		first := len(corners)
		for at := start; next[at] != walked; {
			corners = append(corners, firstNew+at)
			at, next[at] = next[at], walked
		}
		rings += int(oneIf(len(corners) > first))
		if len(corners)-first >= 3 {
			c.cut = append(c.cut, polygon{uint32(first), uint32(len(corners))})
		}
	}
	c.corners = corners
	return rings
}

// placeCrossings adds the vertices where edges cross plane k, and counts those that graze it.
func (c *clipper) placeCrossings(k int) int {
	edges, v, first := &c.rim.Crossings, &c.Vertices, len(c.codes)
	v.Resize(first + len(edges.Inside))
	c.codes = simd.Resize(c.codes, len(v.X))
	edges.Points, edges.Codes = simd.Vecs{X: v.X[first:], Y: v.Y[first:], Z: v.Z[first:]}, c.codes[first:]
	return simd.Cross(edges, &c.Clipping, &c.Spaces[k], c.Spaces[k+1:], 2<<k)
}

package hull

import (
	"iter"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// mendGraze tidies up after a plane through a vertex, along an edge or along a face.
func (c *clipper) mendGraze(plane *simd.HalfSpace, rings int) {
	if rings == 1 && len(c.rim.Inside) >= 3 {
		c.weld(plane)
	}
	c.markMainPiece(plane, rings == 1)
	c.dropUnmarked()
}

// facesWith yields the corners of the faces that the plane did not cut, and then of these.
func (c *clipper) facesWith(cut []polygon) iter.Seq[[]uint32] {
	return func(yield func([]uint32) bool) {
		for i := range c.quads {
			if q := &c.quads[i]; !yield(q[:q.sides()]) {
				return
			}
		}
		for k := range len(c.waiting) + 1 {
			polygons := cut
			if k < len(c.waiting) {
				polygons = c.waiting[k]
			}
			for _, p := range polygons {
				if !yield(c.corners[p.first:p.end]) {
					return
				}
			}
		}
	}
}

func (c *clipper) depthOf(v uint32, plane *simd.HalfSpace) float32 {
	return plane.Offset - mesh.Vec(plane.Normal).Dot(mesh.Vec(c.Vertices.At(int(v))))
}

// markMainPiece marks the vertices that are joined to the deepest, or none if the solid is left flat.
func (c *clipper) markMainPiece(plane *simd.HalfSpace, onePiece bool) {
	c.clearMarks()
	deepest, depth := uint32(0), c.Slack
	for corners := range c.facesWith(c.cut) {
		for _, v := range corners {
			if c.marks[v] = oneIf(onePiece); c.depthOf(v, plane) > depth {
				deepest, depth = v, c.depthOf(v, plane)
			}
		}
	}
	if depth == c.Slack {
		c.clearMarks()
		return
	}
	c.marks[deepest] = 1
	for spread := !onePiece; spread; {
		spread = false
		for corners := range c.facesWith(c.cut) {
			if slices.ContainsFunc(corners, c.marked) {
				for _, v := range corners {
					spread, c.marks[v] = spread || !c.marked(v), 1
				}
			}
		}
	}
}

func (c *clipper) marked(v uint32) bool { return c.marks[v] != 0 }

func (c *clipper) dropUnmarked() {
	unmarked := func(p polygon) bool { return !c.marked(c.corners[p.first]) }
	c.quads = slices.DeleteFunc(c.quads, func(q quad) bool { return !c.marked(q[0]) })
	c.cut = slices.DeleteFunc(c.cut, unmarked)
	for k := range c.waiting {
		c.waiting[k] = slices.DeleteFunc(c.waiting[k], unmarked)
	}
	for v, mark := range c.marks {
		if mark == 0 {
			c.codes[v] = simd.Gone
		}
	}
}

func (c *clipper) clearMarks() {
	c.marks = simd.Resize(c.marks, len(c.codes))
	clear(c.marks)
}

// weld lets each vertex on the plane take the place of the new ones beside it, unless that would pinch
// the surface. The needless ones then stay, and do no harm.
func (c *clipper) weld(plane *simd.HalfSpace) {
	firstNew, moved := uint32(len(c.codes)-len(c.rim.Inside)), c.rim.turns[:len(c.rim.Inside)]
	for i, inside := range c.rim.Inside {
		if moved[i] = inside; c.depthOf(inside, plane) > c.Slack {
			moved[i] = firstNew + uint32(i)
		}
	}
	polygons, corners, hasCap := len(c.cut), len(c.corners), false
	for _, p := range c.cut[:polygons] { // the cap is the last
		hasCap = c.addMoved(p, firstNew, moved)
	}
	if !hasCap || !c.fitsCap(c.cut[polygons:]) {
		c.cut, c.corners = c.cut[:polygons], c.corners[:corners]
		return
	}
	c.cut = slices.Delete(c.cut, 0, polygons)
}

// addMoved adds a copy of p with its crossings moved, and reports whether that still had an area.
func (c *clipper) addMoved(p polygon, firstNew uint32, moved []uint32) bool {
	first := len(c.corners)
	for _, v := range c.corners[p.first:p.end] {
		if v >= firstNew {
			v = moved[v-firstNew]
		}
		c.corners = append(c.corners, v)
	}
	ring := slices.Compact(c.corners[first:])
	if ring[0] == ring[len(ring)-1] {
		ring = ring[:len(ring)-1]
	}
	if c.corners = c.corners[:first+len(ring)]; len(ring) >= 3 {
		c.cut = append(c.cut, polygon{uint32(first), uint32(len(c.corners))})
	}
	return len(ring) >= 3
}

// fitsCap reports whether the last polygon, the cap, passes through no vertex twice, and meets the
// other faces only in single vertices and once along each of its edges.
func (c *clipper) fitsCap(cut []polygon) bool {
	last := len(cut) - 1
	ring := c.corners[cut[last].first:cut[last].end]
	c.clearMarks()
	for _, v := range ring {
		if c.marks[v]++; c.marks[v] > 1 {
			return false
		}
	}
	pairs := 0
	for corners := range c.facesWith(cut[:last]) {
		shared := 0
		for _, v := range corners {
			shared += int(c.marks[v])
		}
		pairs += shared * (shared - 1) / 2
	}
	return pairs == len(ring)
}

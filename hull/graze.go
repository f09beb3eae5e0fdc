package hull

import (
	"iter"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
)

// mendGraze tidies up after a plane through a vertex, along an edge or along a face. If the plane has
// left the solid flat, nothing remains. Otherwise each vertex on the plane takes the place of the new
// ones beside it, unless that would pinch the surface; the needless ones then stay, and do no harm.
func (c *clipper) mendGraze(space simd.HalfSpace, caps int) {
	if !c.reachesInside(space) {
		c.cutFaces = c.cutFaces[:0]
		for k := range c.waiting {
			c.waiting[k] = c.waiting[k][:0]
		}
		return
	}
	if caps != 1 {
		return
	}
	faces, corners := len(c.cutFaces), len(c.own.corners)
	for _, f := range c.cutFaces[:faces-1] {
		c.addWelded(f)
	}
	sides := len(c.cutFaces)
	if c.addWelded(c.cutFaces[faces-1]); len(c.cutFaces) > sides && c.fitsCap(c.cutFaces[faces:]) {
		c.cutFaces = slices.Delete(c.cutFaces, 0, faces)
	} else {
		c.cutFaces, c.own.corners = c.cutFaces[:faces], c.own.corners[:corners]
	}
}

// facesWith yields the corners of the faces that the plane did not cut, and then of these.
func (c *clipper) facesWith(cut []face) iter.Seq[[]uint32] {
	return func(yield func([]uint32) bool) {
		for k := range len(c.waiting) + 1 {
			faces := cut
			if k < len(c.waiting) {
				faces = c.waiting[k]
			}
			for _, f := range faces {
				if !yield(c.own.corners[f.first:f.end]) {
					return
				}
			}
		}
	}
}

func (c *clipper) reachesInside(space simd.HalfSpace) bool {
	for corners := range c.facesWith(c.cutFaces) {
		for _, v := range corners {
			if heightAbove(space, c.vertex(v)) < -c.slack {
				return true
			}
		}
	}
	return false
}

// addWelded adds a copy of f in which each grazing crossing has moved to its edge's inside end.
func (c *clipper) addWelded(f face) {
	corners, first, firstNew := c.own.corners, len(c.own.corners), c.crossings[1].vertex
	for _, v := range c.own.corners[f.first:f.end] {
		if v >= firstNew && c.crossings[1+v-firstNew].grazes {
			v = c.crossings[1+v-firstNew].inside
		}
		corners = append(corners, v)
	}
	ring := slices.Compact(corners[first:])
	if ring[0] == ring[len(ring)-1] {
		ring = ring[:len(ring)-1]
	}
	c.keep(corners[:first+len(ring)], first)
}

// fitsCap reports whether the last face, the cap, passes through no vertex twice, and meets the other
// faces only in single vertices and once along each of its edges.
func (c *clipper) fitsCap(cut []face) bool {
	last := len(cut) - 1
	ring := c.own.corners[cut[last].first:cut[last].end]
	c.onCap = simd.Resize(c.onCap, len(c.vertices.X))
	clear(c.onCap)
	for _, v := range ring {
		if c.onCap[v]++; c.onCap[v] > 1 {
			return false
		}
	}
	pairs := 0
	for corners := range c.facesWith(cut[:last]) {
		shared := 0
		for _, v := range corners {
			shared += int(c.onCap[v])
		}
		pairs += shared * (shared - 1) / 2
	}
	return pairs == len(ring)
}

// Package silhouette traces the ground that the exposed part of a closed mesh covers when it is seen from above. The mesh
// need not be convex, so that may be in several parts, and have holes.
//
// The rim of that ground is made of the edges at which the surface turns from facing up to facing down, and of the lines where it enters
// the ground. Those segments are split where they cross, and the pieces with no surface on their right are joined into rings.
package silhouette

import (
	"slices"

	"github.com/paulmach/orb"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Tracer traces one mesh at a time. The zero value is ready for one goroutine, and allocates only while its buffers grow.
type Tracer struct {
	size     float64     // of the mesh
	points   []orb.Point // its vertices, and then the others that segments end at
	segments []segment

	clearance []float32
	upward    []bool  // by triangle
	sides     []uint8 // by vertex, the ways that its triangles face
	entries   []entry
	first     []int32 // by point, a segment that starts there

	spans  []span
	splits []split
	pieces []segment
	nodes  []node
	ring   orb.Ring // all rings, end to end
	holes  []orb.Ring
	shape  orb.MultiPolygon
}

// segment has so many more layers of the surface on its left than on its right.
type segment struct {
	from, to int32
	layers   int32
	// link is another segment that starts at the same point. For a piece, it is the segment that it is a piece of.
	link int32
}

// entry is where an edge passes into the ground.
type entry struct{ above, below uint32 }

const (
	none = -1
	// Each vertex is moved by up to this share of the mesh's size. Then no face is quite upright and no three points
	// are in line, so those cases need no code. The edges of an upright face lie only its square apart near a corner,
	// and with 1e-7 that was lost in rounding for one column in a thousand.
	jitter = 1e-5
)

// Trace gives the outline about the mesh's Origin, valid until the next call. clearance has each vertex's height over the
// ground. Outer rings run anticlockwise, and every ring ends with its first point. The outline is empty if the mesh is buried.
func (t *Tracer) Trace(m *mesh.Mesh, clearance []float32) orb.MultiPolygon {
	t.clearance, t.segments, t.entries = clearance, t.segments[:0], t.entries[:0]
	t.placeVertices(m)
	t.findFacing(m)
	t.first = simd.Resize(t.first, len(m.X))
	for v := range t.first {
		t.first[v] = none
	}
	for i, a := range m.A {
		t.addTriangle(a, m.B[i], m.C[i], t.upward[i])
	}
	t.segments = slices.DeleteFunc(t.segments, func(s segment) bool { return s.layers == 0 })
	t.splitAtCrossings()
	t.findRim()
	return t.joinRings()
}

func (t *Tracer) placeVertices(m *mesh.Mesh) {
	var size float32
	for v, x := range m.X {
		if square := float32(x*x) + float32(m.Y[v]*m.Y[v]); square > size {
			size = square
		}
	}
	t.size, t.points = 2*sqrt(size), simd.Resize(t.points, len(m.X))
	step := jitter * t.size / (1 << 31)
	for v, x := range m.X {
		// The square keeps the offsets from following the regular numbering of a shell's vertices.
		noise := uint64(v+1) * 0x9e3779b97f4a7c15
		noise *= noise ^ noise>>29
		t.points[v] = orb.Point{float64(x) + float64(step*float64(int32(noise>>32))), float64(m.Y[v]) + float64(step*float64(int32(noise>>8)))}
	}
}

const facesUp, facesDown = 1, 2

func (t *Tracer) findFacing(m *mesh.Mesh) {
	t.upward, t.sides = simd.Resize(t.upward, len(m.A)), simd.Resize(t.sides, len(m.X))
	clear(t.sides)
	for i, a := range m.A {
		b, c, side := m.B[i], m.C[i], uint8(facesDown)
		if space.Turn(t.points[a], t.points[b], t.points[c]) > 0 {
			side = facesUp
		}
		t.upward[i] = side == facesUp
		t.sides[a] |= side
		t.sides[b] |= side
		t.sides[c] |= side
	}
}

// addTriangle adds the segments round a triangle's exposed part, but for most of those that a neighbour would cancel.
func (t *Tracer) addTriangle(a, b, c uint32, upward bool) {
	const both = facesUp | facesDown
	exposed := func(v uint32) bool { return t.clearance[v] > 0 }
	if exposed(a) == exposed(b) && exposed(a) == exposed(c) && (!exposed(a) || t.sides[a]&t.sides[b] != both && t.sides[c]&(t.sides[a]|t.sides[b]) != both) {
		return
	}
	if !upward {
		b, c = c, b
	}
	leaves, enters := int32(none), int32(none)
	for _, edge := range [...][2]uint32{{a, b}, {b, c}, {c, a}} {
		from, to := int32(edge[0]), int32(edge[1])
		switch u, v := edge[0], edge[1]; {
		case exposed(u) && !exposed(v):
			to = t.entryOf(u, v)
			leaves = to
		case exposed(v) && !exposed(u):
			from = t.entryOf(v, u)
			enters = from
		case !exposed(u):
			continue
		}
		if t.sides[edge[0]]&t.sides[edge[1]] == both {
			t.addSegment(from, to)
		}
	}
	if leaves != none {
		t.addSegment(leaves, enters)
	}
}

// entryOf gives the point at which an edge enters the ground, which both its triangles ask for.
func (t *Tracer) entryOf(above, below uint32) int32 {
	i := len(t.entries) - 1
	for i >= 0 && t.entries[i] != (entry{above, below}) {
		i--
	}
	if i < 0 {
		const margin = 1e-4 // keeps it clear of the edge's ends
		share := float64(t.clearance[above]) / (float64(t.clearance[above]) - float64(t.clearance[below]))
		i, t.entries = len(t.entries), append(t.entries, entry{above, below})
		t.points, t.first = append(t.points, between(t.points[above], t.points[below], min(max(share, margin), 1-margin))), append(t.first, none)
	}
	return int32(len(t.sides) + i)
}

// addSegment adds a layer on the left of the line from one point to another.
func (t *Tracer) addSegment(from, to int32) {
	for i := t.first[from]; i != none; i = t.segments[i].link {
		if t.segments[i].to == to {
			t.segments[i].layers++
			return
		}
	}
	for i := t.first[to]; i != none; i = t.segments[i].link {
		if t.segments[i].to == from {
			t.segments[i].layers--
			return
		}
	}
	t.segments = append(t.segments, segment{from, to, 1, t.first[from]})
	t.first[from] = int32(len(t.segments) - 1)
}

// Package remesh prepares closed triangle meshes: it mends what a file holds, simplifies it, and finds where
// it runs through itself. All of it is in float64, and gives the same bits on every machine.
package remesh

import (
	"slices"

	"github.com/clast-rocks/clast/internal/space"
)

// Surface is one closed, outward-wound mesh, on which every edge has two triangles.
//
// Triangle t has the half-edges 3t, 3t+1 and 3t+2. Half-edge h runs from the point Corners[h] to the next
// corner of its triangle, anticlockwise when seen from outside.
type Surface struct {
	Points  []space.Vec
	Corners []uint32
	twins   []uint32 // the other side of each half-edge
}

// none stands for a half-edge or a corner that is not there.
const none = ^uint32(0)

func next(h uint32) uint32 {
	if h%3 == 2 {
		return h - 2
	}
	return h + 1
}

func previous(h uint32) uint32 {
	if h%3 == 0 {
		return h + 2
	}
	return h - 1
}

// around is the next half-edge that leaves the same point, anticlockwise.
func (s *Surface) around(h uint32) uint32 { return s.twins[previous(h)] }

// Triangles is their number.
func (s *Surface) Triangles() int { return len(s.Corners) / 3 }

// Triangle gives the corners of triangle t.
func (s *Surface) Triangle(t int) (a, b, c space.Vec) {
	corners := s.Corners[3*t:][:3]
	return s.Points[corners[0]], s.Points[corners[1]], s.Points[corners[2]]
}

// Moments are those of the solid within.
func (s *Surface) Moments() *space.Moments {
	var m space.Moments
	for t := range s.Triangles() {
		m.Add(s.Triangle(t))
	}
	return &m
}

// Bounds gives the corners of the box round the points.
func (s *Surface) Bounds() (lo, hi space.Vec) {
	lo, hi = s.Points[0], s.Points[0]
	for _, p := range s.Points {
		lo, hi = lo.Min(p), hi.Max(p)
	}
	return lo, hi
}

// Clone gives a copy that shares nothing.
func (s *Surface) Clone() *Surface {
	return &Surface{slices.Clone(s.Points), slices.Clone(s.Corners), slices.Clone(s.twins)}
}

// compact gives a surface of the triangles whose corners are not none, and of the points that they use, both
// in their present order.
func (s *Surface) compact() *Surface {
	points, firstEdges := make([]uint32, len(s.Points)), make([]uint32, s.Triangles())
	kept := uint32(0)
	for t := range firstEdges {
		if corners := s.Corners[3*t:][:3]; corners[0] != none {
			points[corners[0]], points[corners[1]], points[corners[2]] = 1, 1, 1
			firstEdges[t], kept = kept, kept+3
		}
	}
	out := &Surface{make([]space.Vec, 0, kept/6+2), make([]uint32, 0, kept), make([]uint32, 0, kept)}
	for v, used := range points {
		if used == 1 {
			points[v], out.Points = uint32(len(out.Points)), append(out.Points, s.Points[v])
		}
	}
	for h, v := range s.Corners {
		if twin := s.twins[h]; v != none {
			out.Corners, out.twins = append(out.Corners, points[v]), append(out.twins, firstEdges[twin/3]+twin%3)
		}
	}
	return out
}

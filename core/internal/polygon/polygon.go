// Package polygon answers questions about an area with many vertices, each in about the time that it
// would take for a few.
package polygon

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/space"
)

// Line is a run of vertices, each an x and a y.
type Line [][2]float64

// Shape is the ground inside some polygons, or within some distance of some paths. It is safe for
// concurrent use.
type Shape struct {
	edges     []edge
	tree      *boxtree.Tree
	bounds    core.Box
	halfWidth float64 // of a path
	slabs     *slabs  // nil for a path
}

type edge struct{ x0, y0, x1, y1 float64 }

func (e *edge) box() core.Box {
	return core.Box{XMin: min(e.x0, e.x1), YMin: min(e.y0, e.y1), XMax: max(e.x0, e.x1), YMax: max(e.y0, e.y1)}
}

// New gives the union of some parts. Each is an outer ring and then its holes, and a ring may run
// either way, closed or not. There must be at least one vertex.
func New(parts [][]Line) *Shape {
	s := &Shape{}
	for _, rings := range parts {
		for i, ring := range rings {
			// Outer rings are made to run anticlockwise and holes clockwise, so that windings add up.
			reverse := (space.RingArea(ring) < 0) == (i == 0)
			for k, from := range ring {
				to := ring[(k+1)%len(ring)]
				if reverse {
					from, to = to, from
				}
				s.edges = append(s.edges, edge{from[0], from[1], to[0], to[1]})
			}
		}
	}
	s.index()
	s.slabs = newSlabs(s.edges, s.bounds)
	return s
}

// NewPath gives the ground within half a width of some lines. One must have at least two vertices.
func NewPath(lines []Line, width float64) *Shape {
	s := &Shape{halfWidth: float64(width / 2)}
	for _, line := range lines {
		for k := 1; k < len(line); k++ {
			s.edges = append(s.edges, edge{line[k-1][0], line[k-1][1], line[k][0], line[k][1]})
		}
	}
	s.index()
	return s
}

func (s *Shape) index() {
	s.tree = boxtree.New(len(s.edges), func(i int) core.Box { return s.edges[i].box() })
	s.bounds = s.edges[0].box()
	for i := range s.edges {
		s.bounds = s.bounds.Union(s.edges[i].box())
	}
	s.bounds = s.bounds.Grow(s.halfWidth)
}

// Bounds is the box round the shape.
func (s *Shape) Bounds() core.Box { return s.bounds }

// Contains reports whether a point lies in the shape.
func (s *Shape) Contains(x, y float64) bool {
	if s.slabs == nil {
		return s.Meets(x, y, 0, func(float64, float64) float64 { return 0 })
	}
	return s.bounds.Contains(x, y) && s.slabs.winding(x, y) != 0
}

// Overlap is how much of a box lies in a shape.
type Overlap uint8

// Partly may also be said of a box that lies very near the shape's edge, or anywhere in a path.
const (
	Outside Overlap = iota
	Partly
	Inside
)

// Overlap says how much of a box lies in the shape.
func (s *Shape) Overlap(box core.Box) Overlap {
	box = box.Grow(s.halfWidth)
	x, y := box.Centre()
	switch {
	case s.tree.Any(box, func(i int) bool { return s.edges[i].lineCuts(x, y, box.XMax-x, box.YMax-y) }):
		return Partly
	case s.slabs != nil && s.Contains(x, y):
		return Inside
	}
	return Outside
}

// lineCuts reports whether the line through the edge cuts the box with a centre and two half sides.
func (e *edge) lineCuts(x, y, halfWidth, halfHeight float64) bool {
	dx, dy := e.x1-e.x0, e.y1-e.y0
	return math.Abs(float64(dx*(y-e.y0))-float64(dy*(x-e.x0))) <= float64(halfWidth*math.Abs(dy))+float64(halfHeight*math.Abs(dx))
}

// Meets reports whether a convex body may reach into the shape. The body lies within a radius of a
// point, and reach bounds how far it extends from there along a unit vector.
func (s *Shape) Meets(x, y, radius float64, reach func(dx, dy float64) float64) bool {
	return s.slabs != nil && s.Contains(x, y) || s.tree.Any(core.Around(x, y, radius+s.halfWidth), func(i int) bool {
		dx, dy := s.edges[i].nearestFrom(x, y)
		distance := exact.Hypot(dx, dy)
		gap := distance - s.halfWidth
		return gap <= 0 || gap <= radius && gap <= reach(dx/distance, dy/distance)
	})
}

// nearestFrom is the way from a point to the nearest one of the edge.
func (e *edge) nearestFrom(x, y float64) (east, north float64) {
	dx, dy := e.x1-e.x0, e.y1-e.y0
	east, north = e.x0-x, e.y0-y
	if square := float64(dx*dx) + float64(dy*dy); square > 0 {
		along := min(max(-(float64(east*dx)+float64(north*dy))/square, 0), 1)
		return east + float64(along*dx), north + float64(along*dy)
	}
	return east, north
}

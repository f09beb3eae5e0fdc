package hull

import "github.com/clast-rocks/clast/internal/space"

// Hull is the convex hull of a cloud of points, at the full precision of their coordinates.
type Hull struct {
	Vertices  [][3]float64
	Triangles [][3]uint32 // indices of vertices, anticlockwise when seen from outside
}

// Volume is the space that the hull encloses.
func (h *Hull) Volume() float64 {
	var sum float64
	for _, t := range h.Triangles {
		a, b, c := h.corners(t)
		sum += space.Normal(a, b, c).Dot(a.Sub(space.Of(h.Vertices[0])))
	}
	return sum / 6
}

// Area is the area of the hull's surface.
func (h *Hull) Area() float64 {
	var sum float64
	for _, t := range h.Triangles {
		sum += space.Normal(h.corners(t)).Length()
	}
	return float64(sum / 2)
}

func (h *Hull) corners(t [3]uint32) (a, b, c space.Vec) {
	return space.Of(h.Vertices[t[0]]), space.Of(h.Vertices[t[1]]), space.Of(h.Vertices[t[2]])
}

package world

import (
	"context"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/meshbuild"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// maxHullVertices is the most that PhysX takes on a GPU.
const maxHullVertices = 64

// huller makes the hulls that rocks collide with. What it returns is valid until its next call.
type huller struct {
	quickhull hull.Quickhull
	points    [][3]float64
	mesh      mesh.Mesh
}

// build gives the hull of those vertices that stand out most, enlarged to the volume of the whole hull. Left as it
// is, it would open a gap at every contact, and the top of a pile would fall by a centimetre.
func (h *huller) build(ctx context.Context, m *mesh.Mesh, convex bool) (*mesh.Mesh, error) {
	h.points = h.points[:0]
	for v := range uint32(len(m.X)) {
		h.points = append(h.points, space.Widen(m.Vertex(v)).Array())
	}
	var volume float64
	if convex {
		volume = m.Volume()
	} else {
		h.quickhull.MaxVertices = 0
		whole, err := h.quickhull.Build(ctx, h.points)
		if err != nil {
			return nil, err
		}
		volume = whole.Volume()
	}
	h.quickhull.MaxVertices = maxHullVertices
	inner, err := h.quickhull.Build(ctx, h.points)
	if err != nil {
		return nil, err
	}
	meshbuild.Set(&h.mesh, inner.Vertices, inner.Triangles, exact.Pow(volume/inner.Volume(), 1.0/3))
	return &h.mesh, nil
}

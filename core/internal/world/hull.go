package world

import (
	"context"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/exact"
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
	out, scale := &h.mesh, exact.Pow(volume/inner.Volume(), 1.0/3)
	*out = mesh.Mesh{X: out.X[:0], Y: out.Y[:0], Z: out.Z[:0], A: out.A[:0], B: out.B[:0], C: out.C[:0]}
	for _, p := range inner.Vertices {
		v := space.Of(p).Scale(scale).Narrow()
		out.X, out.Y, out.Z = append(out.X, v.X), append(out.Y, v.Y), append(out.Z, v.Z)
	}
	for _, t := range inner.Triangles {
		out.A, out.B, out.C = append(out.A, t[0]), append(out.B, t[1]), append(out.C, t[2])
	}
	return out, nil
}

package meshfile

import (
	"slices"

	"github.com/clast-rocks/clast/internal/space"
)

// Census is what a file's head needs to know of its meshes. The zero value is that of none.
type Census struct {
	Vertices, Triangles int64
	Min, Max            [3]float64 // the box round the vertices
}

// Add counts in more meshes.
func (c *Census) Add(more Census) {
	switch {
	case c.Vertices == 0:
		c.Min, c.Max = more.Min, more.Max
	case more.Vertices > 0:
		for i := range c.Min {
			c.Min[i], c.Max[i] = min(c.Min[i], more.Min[i]), max(c.Max[i], more.Max[i])
		}
	}
	c.Vertices, c.Triangles = c.Vertices+more.Vertices, c.Triangles+more.Triangles
}

func (c *Census) reach() float64 { return max(slices.Max(c.Max[:]), -slices.Min(c.Min[:])) }

func (b *Batch) census() Census {
	vertices := b.Vertices[b.Shared:]
	c := Census{Vertices: int64(len(vertices)), Triangles: int64(len(b.Triangles))}
	if len(vertices) == 0 {
		return c
	}
	lo, hi := space.Of(vertices[0]), space.Of(vertices[0])
	for i := range vertices {
		v := &vertices[i]
		lo.X, lo.Y, lo.Z = min(lo.X, v[0]), min(lo.Y, v[1]), min(lo.Z, v[2])
		hi.X, hi.Y, hi.Z = max(hi.X, v[0]), max(hi.Y, v[1]), max(hi.Z, v[2])
	}
	c.Min, c.Max = [3]float64{lo.X, lo.Y, lo.Z}, [3]float64{hi.X, hi.Y, hi.Z}
	return c
}

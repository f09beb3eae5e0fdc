package meshfile

import (
	"math"
	"slices"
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

// Census counts the batch, without its shared vertices.
func (b *Batch) Census() Census {
	vertices := b.Vertices[b.Shared:]
	c := Census{Vertices: int64(len(vertices)), Triangles: int64(len(b.Triangles))}
	if len(vertices) == 0 {
		return c
	}
	x0, y0, z0 := ordered(vertices[0][0]), ordered(vertices[0][1]), ordered(vertices[0][2])
	x1, y1, z1 := x0, y0, z0
	for i := range vertices {
		x, y, z := ordered(vertices[i][0]), ordered(vertices[i][1]), ordered(vertices[i][2])
		x0, y0, z0, x1, y1, z1 = min(x0, x), min(y0, y), min(z0, z), max(x1, x), max(y1, y), max(z1, z)
	}
	c.Min, c.Max = [3]float64{unordered(x0), unordered(y0), unordered(z0)}, [3]float64{unordered(x1), unordered(y1), unordered(z1)}
	return c
}

// ordered gives an integer that sorts as v does, with NaN at either end. The least of integers is
// several times as quick to find as that of floats.
func ordered(v float64) int64 { return flipNegative(int64(math.Float64bits(v))) }

func unordered(key int64) float64 { return math.Float64frombits(uint64(flipNegative(key))) }

func flipNegative(bits int64) int64 { return bits ^ bits>>63&math.MaxInt64 }

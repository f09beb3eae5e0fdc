package meshfile

import (
	"math"
	"slices"
)

// Summary is the counts and bounds of some meshes, which a file's head states. The zero value is
// that of no meshes.
type Summary struct {
	Vertices, Triangles int64
	Min, Max            [3]float64 // the box round the vertices
}

// Add extends the summary to more meshes.
func (s *Summary) Add(more Summary) {
	switch {
	case s.Vertices == 0:
		s.Min, s.Max = more.Min, more.Max
	case more.Vertices > 0:
		for i := range s.Min {
			s.Min[i], s.Max[i] = min(s.Min[i], more.Min[i]), max(s.Max[i], more.Max[i])
		}
	}
	s.Vertices, s.Triangles = s.Vertices+more.Vertices, s.Triangles+more.Triangles
}

// reach is the largest coordinate, whatever its sign.
func (s *Summary) reach() float64 { return max(slices.Max(s.Max[:]), -slices.Min(s.Min[:])) }

// Summary counts and bounds the batch, without its shared vertices.
func (b *Batch) Summary() Summary {
	vertices := b.Vertices[b.Shared:]
	s := Summary{Vertices: int64(len(vertices)), Triangles: int64(len(b.Triangles))}
	if len(vertices) == 0 {
		return s
	}
	x0, y0, z0 := ordered(vertices[0][0]), ordered(vertices[0][1]), ordered(vertices[0][2])
	x1, y1, z1 := x0, y0, z0
	for i := range vertices {
		x, y, z := ordered(vertices[i][0]), ordered(vertices[i][1]), ordered(vertices[i][2])
		x0, y0, z0, x1, y1, z1 = min(x0, x), min(y0, y), min(z0, z), max(x1, x), max(y1, y), max(z1, z)
	}
	s.Min, s.Max = [3]float64{unordered(x0), unordered(y0), unordered(z0)}, [3]float64{unordered(x1), unordered(y1), unordered(z1)}
	return s
}

// ordered gives an integer that sorts as v does, with NaN at either end. Go's min and max are
// several times as quick on integers as on floats.
func ordered(v float64) int64 { return flipNegative(int64(math.Float64bits(v))) }

func unordered(key int64) float64 { return math.Float64frombits(uint64(flipNegative(key))) }

func flipNegative(bits int64) int64 { return bits ^ bits>>63&math.MaxInt64 }

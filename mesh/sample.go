package mesh

import (
	"iter"

	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Sampling says how to spread points over a surface.
type Sampling struct {
	Density   float32 // points per unit of area
	Roughness float32 // σ of each point's shift along its normal
	Seed      uint64
}

// Samples are points near a mesh's surface, as offsets from its Origin, and their unit normals.
type Samples struct {
	X, Y, Z    []float32
	NX, NY, NZ []float32
}

// Sampler spreads points over meshes. The zero value is ready, for one goroutine, and allocates only
// while its buffers grow.
type Sampler struct {
	triangles     simd.Triangles
	shares        []float32
	passed        []int64 // points up to the end of each triangle, in fixed point
	picks         []uint32
	point, normal simd.Vecs
	samples       Samples
}

const (
	fractionBits = 32
	sampleBatch  = 1024 // keeps a batch in the first-level cache
)

// Sample yields batches of points, each valid until the next. The points lie at equal steps along
// the triangles' cumulative area from a random start, so every part of the surface gets its share to
// within one point, and on average exactly, however small the mesh or its triangles are.
func (s *Sampler) Sample(m *Mesh, how Sampling) iter.Seq[*Samples] {
	return func(yield func(*Samples) bool) {
		key := random.Seed(how.Seed)
		total, triangle := s.measure(m, how.Density, int64(key>>(64-fractionBits))), 0
		for first := 0; first < total; first += sampleBatch {
			triangle = s.pick(triangle, first, min(sampleBatch, total-first))
			if !yield(s.draw(uint32(key)+uint32(first), how.Roughness)) {
				return
			}
		}
	}
}

// measure gives the number of points.
func (s *Sampler) measure(m *Mesh, density float32, start int64) int {
	t := &s.triangles
	t.Vertices = simd.Vecs{X: m.X, Y: m.Y, Z: m.Z}
	t.A, t.B, t.C = withRoom(m.A), withRoom(m.B), withRoom(m.C)
	if len(m.A) == 0 {
		return 0
	}
	s.shares, s.passed = simd.Resize(s.shares, len(m.A)), simd.Resize(s.passed, len(m.A))
	simd.TriangleAreas(s.shares, t, density*(1<<fractionBits))
	sum, passed := start, s.passed[:len(s.shares)]
	for i, share := range s.shares {
		sum += int64(share)
		passed[i] = sum
	}
	return int(sum >> fractionBits)
}

// withRoom copies only a mesh that clast did not make.
func withRoom(indices []uint32) []uint32 { return simd.Resize(indices, len(indices)) }

// pick finds the triangles of n points from first on, searching from the given triangle, and returns
// the last. Marking each triangle's first point and then filling the gaps takes no branch that
// depends on the areas.
func (s *Sampler) pick(triangle, first, n int) int {
	s.picks = simd.Resize(s.picks, n)
	picks := s.picks
	clear(picks)
	for next := 0; next < n; triangle++ {
		picks[next] = uint32(triangle)
		next = max(int(s.passed[triangle]>>fractionBits)-first, 0)
	}
	last := uint32(0)
	for i, mark := range picks {
		last = max(last, mark)
		picks[i] = last
	}
	return int(last)
}

func (s *Sampler) draw(seed uint32, roughness float32) *Samples {
	s.point.Resize(len(s.picks))
	s.normal.Resize(len(s.picks))
	simd.SampleTriangles(&s.point, &s.normal, s.picks, &s.triangles, seed, roughness)
	s.samples = Samples{s.point.X, s.point.Y, s.point.Z, s.normal.X, s.normal.Y, s.normal.Z}
	return &s.samples
}

package polytope

import (
	"iter"

	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Surface is triangles to sample. Its Mesh alone is enough; the other fields save work.
type Surface struct {
	mesh.Mesh
	// Mirrored says that the mesh begins with eight runs of this many triangles, each run a copy of
	// the first, so that only one need be measured.
	Mirrored int
	// Within leaves out the parts of the triangles that are outside any of these planes.
	Within []simd.Plane
}

// Sampling says how to spread points over a surface.
type Sampling struct {
	Density   float32 // points per unit of area
	Roughness float32 // σ of each point's shift along its normal
	Seed      uint64
}

// Samples are points near a surface, as offsets from its Origin, and their unit normals.
type Samples struct {
	X, Y, Z    []float32
	NX, NY, NZ []float32
	// Keep is 1 for a point that counts, and 0 for one that Surface.Within leaves out.
	Keep []uint32
}

// Sampler spreads points over surfaces.
type Sampler struct {
	surface simd.Surface
	points  simd.SurfacePoints
	shares  []float32
	passed  []int64 // points up to the end of each measured triangle, in fixed point
	samples Samples
}

const (
	fractionBits = 32
	sampleBatch  = 1024 // keeps a batch in the first-level cache
)

// Sample yields batches of points, each valid until the next. The points lie at equal steps along
// the triangles' cumulative area from a random start, so every part of the surface gets its share to
// within one point, and on average exactly, however small the surface or its triangles are.
func (s *Sampler) Sample(surface *Surface, how Sampling) iter.Seq[*Samples] {
	return func(yield func(*Samples) bool) {
		key := random.Seed(how.Seed)
		total, triangle := s.measure(surface, how.Density, int64(key>>(64-fractionBits))), 0
		for first := 0; first < total; first += sampleBatch {
			triangle = s.pick(triangle, first, min(sampleBatch, total-first))
			if !yield(s.draw(uint32(key)+uint32(first), how.Roughness)) {
				return
			}
		}
	}
}

// measure gives the number of points.
func (s *Sampler) measure(surface *Surface, density float32, start int64) int {
	t, run := &s.surface, surface.Mirrored
	// These copy only a mesh that clast did not make.
	t.Vertices.X, t.Vertices.Y, t.Vertices.Z = simd.Table(surface.X), simd.Table(surface.Y), simd.Table(surface.Z)
	t.A, t.B, t.C, t.Run = simd.Table(surface.A), simd.Table(surface.B), simd.Table(surface.C), uint32(run)
	t.Within = surface.Within
	n := len(t.A) - 7*run
	s.shares, s.passed = simd.Resize(s.shares, n), simd.Resize(s.passed, n)
	if run > 0 {
		simd.TriangleAreas(s.shares[:run], t, 0, density*(8<<fractionBits))
	}
	if n > run {
		simd.TriangleAreas(s.shares[run:], t, 8*run, density*(1<<fractionBits))
	}
	sum, passed := start, s.passed[:len(s.shares)]
	for i, share := range s.shares {
		sum += int64(share)
		passed[i] = sum
	}
	return int(sum >> fractionBits)
}

// pick finds the triangles of n points from first on, searching from the given triangle, and returns
// the last. Marking each triangle's first point and then filling the gaps takes no branch that
// depends on the areas.
func (s *Sampler) pick(triangle, first, n int) int {
	s.points.Picks = simd.Resize(s.points.Picks, n)
	picks := s.points.Picks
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
	p, out := &s.points, &s.samples
	if p.Keep == nil {
		p.At.Resize(sampleBatch)
		p.Normal.Resize(sampleBatch)
		p.Keep = simd.Resize(p.Keep, sampleBatch)
	}
	simd.SampleTriangles(p, &s.surface, seed, roughness)
	n := len(p.Picks)
	out.X, out.Y, out.Z, out.Keep = p.At.X[:n], p.At.Y[:n], p.At.Z[:n], p.Keep[:n]
	out.NX, out.NY, out.NZ = p.Normal.X[:n], p.Normal.Y[:n], p.Normal.Z[:n]
	return out
}

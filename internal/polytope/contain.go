package polytope

import "github.com/clast-rocks/clast/internal/simd"

// Sieve sorts out the points that lie inside any of the bodies that it has been given. The zero value is ready for one goroutine.
type Sieve struct {
	interiors simd.Interiors
	// shared has the first plane of each body whose planes are too many to copy for every rock.
	shared map[*Polytope]int
}

// Reset forgets the bodies.
func (s *Sieve) Reset() {
	in := &s.interiors
	in.Edges, in.Planes = in.Edges[:0], in.Planes[:0]
	clear(s.shared)
}

// Add takes a posed polytope, and describes it in b.
func (s *Sieve) Add(b *simd.Interior, p *Polytope, pose *simd.Pose) {
	in := &s.interiors
	b.ToCube.X, b.ToCube.Y, b.ToCube.Z = pose.DualAxes()
	if b.FirstEdge = len(in.Edges); len(p.Shell) > 0 {
		in.Edges = p.Shell.appendEdges(in.Edges)
	} else {
		in.Edges = append(in.Edges, simd.Edge{Major: 1}) // the side of a square, which makes the cube
	}
	b.Edges, b.FirstPlane, b.Planes, b.Doubt = len(in.Edges)-b.FirstEdge, len(in.Planes), len(p.Planes), Miss
	if p.AlwaysPaint {
		b.FirstPlane, b.Doubt = s.sharedPlanes(p), 0
	} else {
		in.Planes = append(in.Planes, p.Planes...)
	}
}

func (s *Sieve) sharedPlanes(p *Polytope) int {
	first, known := s.shared[p]
	if !known {
		if s.shared == nil {
			s.shared = map[*Polytope]int{}
		}
		first = len(s.interiors.Planes)
		s.shared[p], s.interiors.Planes = first, append(s.interiors.Planes, p.Planes...)
	}
	return first
}

// DropInside zeroes keep[i] for each point inside any of some bodies that were added. The slices come from [simd.Resize].
func (s *Sieve) DropInside(keep []uint32, points *simd.Vecs, bodies []simd.Placed) {
	simd.DropInside(keep, points, &s.interiors, bodies)
}

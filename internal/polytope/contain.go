package polytope

import "github.com/clast-rocks/clast/internal/simd"

// Sieve sorts out the points that lie inside bodies.
type Sieve struct{ interior simd.Interior }

// DropInside zeroes keep[i] for each point inside a polytope that is posed about centre, and returns
// the number of points still kept. The slices come from [simd.Resize].
func (s *Sieve) DropInside(keep []uint32, points *simd.Vecs, p *Polytope, pose *simd.Pose, centre simd.Vec) int {
	in := &s.interior
	in.Centre, in.Pose, in.Planes = centre, *pose, p.Planes
	if in.Doubt = Miss; p.AlwaysPaint {
		in.Doubt = 0
	}
	if in.Edges = p.Shell.appendEdges(in.Edges[:0]); len(in.Edges) == 0 {
		in.Edges = append(in.Edges, simd.Edge{Major: 1}) // the side of a square, which makes the cube
	}
	return simd.DropInside(keep, points, in)
}

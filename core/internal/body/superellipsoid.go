package body

import (
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// superellipsoidBuilder makes shells that are clipped by their family's random planes.
type superellipsoidBuilder struct {
	shells polytope.Shells
	cuts   simd.Cuts    // one plane of every rock
	planes []simd.Plane // as many for each rock as the most that any has
	one    polytope.Polytope

	measurer polytope.Measurer
}

func (s *superellipsoidBuilder) build(b *Batch) {
	s.shells.Reset()
	for i, exponent := range b.Exponent {
		s.shells.Add(exponent, polytope.Meridians(b.Model.from.size(b, i), b.Model.from.Tolerance))
	}
	s.shells.Build()
	forms, ranges := b.forms(), b.Model.ranges()
	each := b.Model.MaxPlanes
	s.cuts.Resize(b.Len())
	s.planes = simd.Resize(s.planes, each*b.Len())
	for k := range each {
		simd.RandomCuts(&s.cuts, &forms, &ranges, uint32(k))
		for i := range b.Len() {
			s.planes[i*each+k] = s.cuts.At(i)
		}
	}
}

func (s *superellipsoidBuilder) solid(dst *Body, b *Batch, i int) {
	dst.Polytope, dst.Polyhedron = s.polytope(b, i), nil
}

func (s *superellipsoidBuilder) polytope(b *Batch, i int) *polytope.Polytope {
	s.one.Shell, s.one.Planes = s.shells.Profile(i), s.planes[i*b.Model.MaxPlanes:][:b.PlaneCount[i]]
	return &s.one
}

func (s *superellipsoidBuilder) volume(b *Batch, i int) float32 {
	p := s.polytope(b, i)
	return s.measurer.Volume(p.Shell, p.Planes)
}

func (*superellipsoidBuilder) fillsBox() bool { return false }

func (*superellipsoidBuilder) vertices(m *Model, length, cutOff float64) float64 {
	return float64(polytope.ShellVertices(polytope.Meridians(max(float32(length), m.from.LeastSize), m.from.Tolerance))) * (1 - cutOff)
}

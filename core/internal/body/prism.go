package body

import (
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// prismBuilder makes columns: prisms with tilted tops, on the hexagon with corners at (±1, 0) and (±½, ±1).
type prismBuilder struct {
	tops    simd.Cuts // each has a normal whose Z is 1
	one     polytope.Polytope
	surface mesh.Mesh // its first six vertices are those of the top
}

func (p *prismBuilder) build(b *Batch) {
	if p.one.Surface == nil {
		p.makePrism()
	}
	forms := b.forms()
	p.tops.Resize(b.Len())
	simd.RandomPrismTops(&p.tops, &forms)
}

// volume is the hexagon's area times the height at its centre.
func (p *prismBuilder) volume(_ *Batch, i int) float32 { return 3 * (p.tops.Offset[i] + 1) }

func (*prismBuilder) fillsBox() bool { return true }

func (*prismBuilder) vertices(*Model, float64, float64) float64 { return 12 }

func (p *prismBuilder) solid(dst *Body, _ *Batch, i int) {
	top := p.tops.At(i)
	p.one.Planes[len(p.one.Planes)-1] = top
	s := &p.surface
	for v := range 6 {
		s.Z[v] = top.Offset - top.Normal.Dot(simd.Vec{X: s.X[v], Y: s.Y[v]})
	}
	dst.Polytope, dst.Polyhedron = &p.one, nil
}

func (p *prismBuilder) makePrism() {
	s := &p.surface
	s.X = []float32{1, 0.5, -0.5, -1, -0.5, 0.5, 1, 0.5, -0.5, -1, -0.5, 0.5}
	s.Y = []float32{0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, -1}
	s.Z = []float32{1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1}
	for v := range uint32(6) {
		next := (v + 1) % 6
		s.A, s.B, s.C = append(s.A, v, v), append(s.B, v+6, next+6), append(s.C, next+6, next)
		if v > 0 && next > 0 {
			s.A, s.B, s.C = append(s.A, 0, 6), append(s.B, v, next+6), append(s.C, next, v+6)
		}
	}
	// The cube gives the base and two of the sides.
	p.one = polytope.Polytope{Surface: s, Planes: []simd.Plane{
		{Normal: simd.Vec{X: 1, Y: 0.5}, Offset: 1}, {Normal: simd.Vec{X: -1, Y: 0.5}, Offset: 1},
		{Normal: simd.Vec{X: 1, Y: -0.5}, Offset: 1}, {Normal: simd.Vec{X: -1, Y: -0.5}, Offset: 1},
		{}, // the top
	}}
}

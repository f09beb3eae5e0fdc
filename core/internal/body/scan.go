package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// Scan is the one body that all scanned rocks of a group share. It is safe for concurrent use.
type Scan struct {
	widthRatio, heightRatio core.Range
	polytope                polytope.Polytope
	volume                  float32 // of the polytope
}

// NewScan makes a body of a scanned hull.
func NewScan(s *hull.Scan) *Scan {
	fixed := func(x float64) core.Range { return core.Range{Min: x, Max: x} }
	m := &s.Mesh
	scan := &Scan{fixed(s.WidthRatio), fixed(s.HeightRatio / s.WidthRatio), polytope.Polytope{Surface: m, AlwaysPaint: true}, float32(m.Volume())}
	corner := func(v uint32) space.Vec { return space.Widen(m.Vertex(v)) }
	var moment space.Vec
	for t, a := range m.A {
		n := space.Normal(corner(a), corner(m.B[t]), corner(m.C[t])) // in float64, or a sliver's would point anywhere
		moment = moment.Add(corner(a).Add(corner(m.B[t])).Add(corner(m.C[t])).Scale(n.Dot(corner(a)) / 24))
		n = n.Unit()
		scan.polytope.Planes = append(scan.polytope.Planes, simd.Plane{Normal: n.Narrow(), Offset: float32(n.Dot(corner(a)))})
	}
	scan.polytope.Middle = moment.Scale(1 / m.Volume()).Narrow() // the centre of mass
	return scan
}

// scanBuilder gives every rock its group's Scan.
type scanBuilder struct{}

func (scanBuilder) build(*Batch) {}

func (scanBuilder) polytope(b *Batch, _ int) *polytope.Polytope { return &b.Model.from.Scan.polytope }

func (scanBuilder) volume(b *Batch, _ int) float32 { return b.Model.from.Scan.volume }

func (scanBuilder) fillsBox() bool { return true }

// vertices goes by a shell of the same tolerance, since a forecast does not read the shape file.
func (scanBuilder) vertices(m *Model, length, _ float64) float64 {
	return new(superellipsoidBuilder).vertices(m, length, 0)
}

package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Scan is the one body that all scanned rocks of a group share. It is safe for concurrent use.
type Scan struct {
	family core.Family
	body   mesh.Polytope
}

// NewScan makes a body of a scanned hull.
func NewScan(s *hull.Scan) *Scan {
	fixed := func(x float64) core.Range { return core.Range{Min: x, Max: x} }
	scan := &Scan{
		family: core.Family{WidthRatio: fixed(s.WidthRatio), HeightRatio: fixed(s.HeightRatio / s.WidthRatio)},
		body:   mesh.Polytope{Surface: &s.Mesh},
	}
	// In float64, because a sliver's normal is a small difference of products.
	corner := func(v uint32) space.Vec {
		return space.Vec{X: float64(s.Mesh.X[v]), Y: float64(s.Mesh.Y[v]), Z: float64(s.Mesh.Z[v])}
	}
	for t, a := range s.Mesh.A {
		normal := space.Normal(corner(a), corner(s.Mesh.B[t]), corner(s.Mesh.C[t]))
		if length := normal.Length(); length > 0 {
			unit := normal.Scale(1 / length)
			scan.body.Planes = append(scan.body.Planes, mesh.Plane{
				Normal: mesh.Vec{X: float32(unit.X), Y: float32(unit.Y), Z: float32(unit.Z)},
				Offset: float32(unit.Dot(corner(a))),
			})
		}
	}
	return scan
}

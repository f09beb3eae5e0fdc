package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/polytope"
)

// Scan is the one body that all scanned rocks of a group share. It is safe for concurrent use.
type Scan struct {
	family core.Family
	body   polytope.Polytope
}

// NewScan makes a body of a scanned hull.
func NewScan(s *hull.Scan) *Scan {
	fixed := func(x float64) core.Range { return core.Range{Min: x, Max: x} }
	return &Scan{
		family: core.Family{WidthRatio: fixed(s.WidthRatio), HeightRatio: fixed(s.HeightRatio / s.WidthRatio)},
		body:   polytope.Polytope{Surface: &s.Mesh},
	}
}

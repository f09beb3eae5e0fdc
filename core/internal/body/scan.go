package body

import (
	"context"
	"fmt"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

// Scan is the one body that all scanned rocks of a group share. It is safe for concurrent use.
type Scan struct {
	widthRatio, heightRatio core.Range
	polytope                polytope.Polytope
	volume                  float32 // of the polytope
}

// ScanFile is the hull of a point file, and the bodies that have been made of it.
type ScanFile struct {
	path  string
	hull  *hull.Hull
	scans map[[2]float64]*Scan
}

// ReadScanFile reads the points, and keeps only their hull.
func ReadScanFile(ctx context.Context, path string) (f *ScanFile, warnings []string, err error) {
	points, warnings, err := pointfile.LoadWithWarnings(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	outer, err := new(hull.Quickhull).Build(ctx, points)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return &ScanFile{path, outer, map[[2]float64]*Scan{}}, warnings, nil
}

// Scan gives the body for rocks up to some length.
func (f *ScanFile) Scan(ctx context.Context, longest, tolerance float64) (*Scan, error) {
	fineness := [2]float64{longest, tolerance}
	if f.scans[fineness] == nil {
		simplified, err := f.hull.Scan(ctx, longest, tolerance)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
		f.scans[fineness] = newScan(simplified)
	}
	return f.scans[fineness], nil
}

func newScan(s *hull.Scan) *Scan {
	fixed := func(x float64) core.Range { return core.Range{Min: x, Max: x} }
	m := &s.Mesh
	scan := &Scan{fixed(s.WidthRatio), fixed(s.HeightRatio / s.WidthRatio), polytope.Polytope{Surface: m, AlwaysPaint: true}, float32(m.Volume())}
	corner := func(v uint32) space.Vec { return space.Widen(m.Vertex(v)) }
	var moments space.Moments
	for t, a := range m.A {
		moments.Add(corner(a), corner(m.B[t]), corner(m.C[t]))
	}
	scan.polytope.Planes, scan.polytope.Middle = appendPlanes(nil, m), moments.Centre().Narrow()
	return scan
}

// appendPlanes appends those of a mesh's faces. It works in float64, or a sliver's would point anywhere.
func appendPlanes(dst []simd.Plane, m *mesh.Mesh) []simd.Plane {
	for t := range m.A {
		a := space.Widen(m.Vertex(m.A[t]))
		n := space.Normal(a, space.Widen(m.Vertex(m.B[t])), space.Widen(m.Vertex(m.C[t]))).Unit()
		dst = append(dst, simd.Plane{Normal: n.Narrow(), Offset: float32(n.Dot(a))})
	}
	return dst
}

// scanBuilder gives every rock its group's Scan.
type scanBuilder struct{}

func (scanBuilder) build(*Batch) {}

func (scanBuilder) solid(dst *Body, b *Batch, _ int) {
	dst.Polytope, dst.Polyhedron = &b.Model.from.Scan.polytope, nil
}

func (scanBuilder) volume(b *Batch, _ int) float32 { return b.Model.from.Scan.volume }

func (scanBuilder) fillsBox() bool { return true }

func (scanBuilder) vertices(m *Model, _, cutOff float64) float64 {
	if m.from.Scan == nil {
		return fewestVertices
	}
	return float64(len(m.from.Scan.polytope.Surface.X)) * (1 - float64(0.7*cutOff))
}

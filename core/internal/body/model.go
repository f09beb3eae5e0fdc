package body

import (
	"cmp"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/library"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// Models has the model of every shape that one group's rocks can have. It is safe for concurrent use.
type Models struct {
	// Tolerance is how far a body may lie from its ideal surface. A rock that is smaller than LeastSize is
	// divided as finely as one of that size.
	Tolerance, LeastSize float32
	// WidthRatio and HeightRatio, unless they are zero, take the place of every shape's.
	WidthRatio, HeightRatio core.Range
	// Scan is the body of the rocks whose shape is core.Scanned, and Meshes has those of core.Meshed.
	Scan   *Scan
	Meshes *library.Library
}

// NewModels gives those of a group, but for what its files hold. With suitSize, small rocks get a finer tolerance.
func NewModels(tolerance float64, suitSize bool, widthRatio, heightRatio core.Range) Models {
	m := Models{Tolerance: float32(tolerance), WidthRatio: widthRatio, HeightRatio: heightRatio}
	if suitSize {
		m.LeastSize = 0.3
	}
	return m
}

// InFormat gives the models of the rocks of a table. In the first format, the tolerance is the same at every size.
func (m Models) InFormat(first bool) Models {
	if first {
		m.LeastSize = 0
	}
	return m
}

// size is that by which rock i is divided.
func (m *Models) size(b *Batch, i int) float32 {
	return max(b.Length[i], b.Width[i], b.Height[i], m.LeastSize)
}

// Model is how the bodies of one shape are made.
type Model struct {
	core.Family
	shape   core.Shape
	from    Models
	library *library.Library
}

// Of gives the model of a shape.
func (m Models) Of(shape core.Shape) Model {
	model := Model{shape.Family(), shape, m, library.Natural(shape)}
	if shape == core.Scanned && m.Scan != nil {
		model.WidthRatio, model.HeightRatio = m.Scan.widthRatio, m.Scan.heightRatio
	} else if shape == core.Meshed && m.Meshes != nil {
		model.WidthRatio, model.HeightRatio, model.library = m.Meshes.WidthRatio, m.Meshes.HeightRatio, m.Meshes
	}
	model.WidthRatio, model.HeightRatio = cmp.Or(m.WidthRatio, model.WidthRatio), cmp.Or(m.HeightRatio, model.HeightRatio)
	return model
}

// Shape is the one whose bodies the model makes.
func (m *Model) Shape() core.Shape { return m.shape }

// builder makes the solids of one shape, for one batch at a time.
type builder interface {
	// build does the work that a batch's rocks share. The batch must not change afterwards.
	build(b *Batch)
	// solid gives a body that of rock i of the batch last built. It is valid until the next call.
	solid(dst *Body, b *Batch, i int)
	// volume is that of the same solid, in its cube.
	volume(b *Batch, i int) float32
	// fillsBox reports whether a body may reach further toward the corners of its box than the
	// superellipsoid of its rock's exponent does.
	fillsBox() bool
	// vertices estimates those of a rock's mesh, if so large a share of its height is cut off.
	vertices(m *Model, length, cutOff float64) float64
}

func newBuilder(shape core.Shape) builder {
	switch shape {
	case core.Scanned:
		return scanBuilder{}
	case core.Prismatic:
		return &prismBuilder{}
	case core.Broken, core.Weathered, core.Worn, core.Meshed:
		return libraryBuilder{}
	default:
		return &superellipsoidBuilder{}
	}
}

// fewestVertices stands for those of a body whose file is yet to be read, so that nothing is refused on a guess.
const fewestVertices = 4

// Vertices estimates those of a rock's mesh, if so large a share of its height is cut off.
func (m *Model) Vertices(length, cutOff float64) float64 {
	return newBuilder(m.shape).vertices(m, length, cutOff)
}

// ReachPerLength bounds how far any of the model's rocks extends from its centre, seen from above,
// however it has fallen.
func (m *Model) ReachPerLength() float64 {
	if m.Upright {
		return exact.Hypot(1, m.WidthRatio.Max) / 2
	}
	var widest Batch
	widest.Resize(1)
	widest.Shape, widest.Length[0], widest.Exponent[0] = m.shape, 1, float32(m.Exponent.Max)
	widest.Width[0], widest.Height[0] = float32(m.WidthRatio.Max), float32(m.WidthRatio.Max*m.HeightRatio.Max)
	return float64(widest.Radii(nil)[0])
}

// ranges is the family as the kernels take it.
func (m *Model) ranges() simd.Family {
	in := func(r core.Range, unit float64) simd.Range {
		return simd.Range{Min: float32(r.Min / unit), Max: float32(r.Max / unit)}
	}
	return simd.Family{
		WidthRatio: in(m.WidthRatio, 1), HeightRatio: in(m.HeightRatio, 1), Exponent: in(m.Exponent, 1),
		PlaneCount: simd.Range{Min: float32(m.MinPlanes), Max: float32(m.MaxPlanes + 1)},
		CutDepth:   in(m.CutDepth, 1), Top: in(m.TopElevation, 360), Side: in(m.SideElevation, 360),
		LengthSteps: precision.LengthSteps, ExponentSteps: precision.ExponentSteps,
	}
}

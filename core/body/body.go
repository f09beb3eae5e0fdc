package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Draw fills in each rock's Exponent and Planes from its BodySeed, and its Width and Height where
// they are zero. scan is the body of rocks whose shape is core.Scanned, and is nil for the others.
func Draw(r *core.Rocks, scan *Scan) {
	forms, family := formsOf(r), rangesOf(Family(r.Shape, scan))
	simd.DrawForms(&forms, &family)
}

// Family gives the ranges of a shape, which for core.Scanned are the proportions of scan.
func Family(shape core.Shape, scan *Scan) core.Family {
	if shape == core.Scanned {
		return scan.family
	}
	return shape.Family()
}

func formsOf(r *core.Rocks) simd.Forms {
	return simd.Forms{Seed: r.BodySeed, Planes: r.Planes, Length: r.Length, Width: r.Width, Height: r.Height, Exponent: r.Exponent}
}

func rangesOf(f core.Family) simd.Family {
	in := func(r core.Range, unit float64) simd.Range {
		return simd.Range{Min: float32(r.Min / unit), Max: float32(r.Max / unit)}
	}
	return simd.Family{
		WidthRatio: in(f.WidthRatio, 1), HeightRatio: in(f.HeightRatio, 1), Exponent: in(f.Exponent, 1),
		Planes:   simd.Range{Min: float32(f.MinPlanes), Max: float32(f.MaxPlanes + 1)},
		CutDepth: in(f.CutDepth, 1), Top: in(f.TopElevation, 360), Side: in(f.SideElevation, 360),
		LengthSteps: core.LengthSteps, ExponentSteps: core.ExponentSteps,
	}
}

// Batch holds the bodies of a batch of rocks. The zero value is ready, for one goroutine, and
// allocates only while its buffers grow.
type Batch struct {
	rocks  *core.Rocks
	scan   *Scan
	shells polytope.Shells
	cuts   []simd.Cuts // element k has the kth plane of every rock
	column column
	body   polytope.Polytope
}

// Build makes the bodies of rocks that Draw has completed, to within tolerance of their ideal
// surfaces. The rocks must not change while the batch is in use.
func (b *Batch) Build(r *core.Rocks, scan *Scan, tolerance float32) {
	b.rocks, b.scan = r, scan
	forms := formsOf(r)
	switch r.Shape {
	case core.Scanned:
	case core.Prismatic:
		simd.DrawColumnTops(b.cut(0), &forms)
	default:
		b.shells.Reset()
		for i, exponent := range r.Exponent {
			b.shells.Add(exponent, polytope.Meridians(max(r.Length[i], r.Width[i], r.Height[i]), tolerance))
		}
		b.shells.Build()
		family := r.Shape.Family()
		ranges := rangesOf(family)
		for k := range family.MaxPlanes {
			simd.DrawCuts(b.cut(k), &forms, &ranges, uint32(k))
		}
	}
}

func (b *Batch) cut(k int) *simd.Cuts {
	if k == len(b.cuts) {
		b.cuts = append(b.cuts, simd.Cuts{})
	}
	c, n := &b.cuts[k], b.rocks.Len()
	c.X, c.Y, c.Z, c.Offset = simd.Resize(c.X, n), simd.Resize(c.Y, n), simd.Resize(c.Z, n), simd.Resize(c.Offset, n)
	return c
}

// Polytope is the body of rock i, valid until the next call. It touches all six faces of its cube,
// whose x, y and z are the rock's length, width and height.
func (b *Batch) Polytope(i int) *polytope.Polytope {
	if b.rocks.Shape == core.Scanned {
		return &b.scan.body
	}
	if b.rocks.Shape == core.Prismatic {
		return b.column.withTop(b.plane(0, i))
	}
	b.body.Shell, b.body.Planes = b.shells.Profile(i), b.body.Planes[:0]
	for k := range int(b.rocks.Planes[i]) {
		b.body.Planes = append(b.body.Planes, b.plane(k, i))
	}
	return &b.body
}

func (b *Batch) plane(k, rock int) simd.Plane {
	c := &b.cuts[k]
	return simd.Plane{Normal: simd.Vec{X: c.X[rock], Y: c.Y[rock], Z: c.Z[rock]}, Offset: c.Offset[rock]}
}

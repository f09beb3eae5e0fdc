package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// Batch is a core.Rocks with their poses and bodies. The zero value is ready for one
// goroutine, and allocates only while its buffers grow.
type Batch struct {
	core.Rocks
	Model Model

	// Seating fills these.
	Poses simd.Poses
	Rise  []float32 // of the centre above the bed plane

	builders []builder // by shape, each made when it is first needed
	built    builder   // nil until Build is called on the present rocks
	body     Body
}

// RandomForms gives each rock the Exponent and PlaneCount that its BodySeed stands for, and likewise a
// Width and a Height where those are zero.
func (b *Batch) RandomForms(m Model) {
	b.Model, b.built = m, nil
	if m.shape == core.Meshed {
		b.takeOwnProportions()
	}
	forms, ranges := b.forms(), m.ranges()
	simd.RandomForms(&forms, &ranges)
}

func (b *Batch) forms() simd.Forms {
	return simd.Forms{Seed: b.BodySeed, PlaneCount: b.PlaneCount, Length: b.Length, Width: b.Width, Height: b.Height, Exponent: b.Exponent}
}

func (b *Batch) builder() builder {
	for len(b.builders) <= int(b.Shape) {
		b.builders = append(b.builders, newBuilder(core.Shape(len(b.builders))))
	}
	return b.builders[b.Shape]
}

// Build makes the rocks' bodies, unless it has done so already. Body calls it too.
func (b *Batch) Build() {
	if b.built == nil {
		b.built = b.builder()
		b.built.build(b)
	}
}

// Body gives the solid of rock i. It is valid until the next call.
func (b *Batch) Body(i int) *Body {
	b.Build()
	b.Poses.Load(&b.body.Pose, i)
	b.built.solid(&b.body, b, i)
	return &b.body
}

// VolumeOf gives that of rock i.
func (b *Batch) VolumeOf(i int) float32 {
	b.Build()
	return float32(b.built.volume(b, i) * b.Length[i] * b.Width[i] * b.Height[i] / 8)
}

// Bounds gives, in dst's storage, at least as far as each body reaches from its centre along the
// horizontal vector (x, y), times that vector's length. It needs no Build.
func (b *Batch) Bounds(dst []float32, x, y float64) []float32 {
	dst = simd.Resize(dst, b.Len())
	simd.Reach(dst, b.Exponent, &b.Poses, float32(x), float32(y), b.boxy())
	return dst
}

// Radii gives, in dst's storage, the radius of a ball about each rock's centre that holds its body.
func (b *Batch) Radii(dst []float32) []float32 {
	dst, forms := simd.Resize(dst, b.Len()), b.forms()
	simd.Radius(dst, &forms, b.boxy())
	return dst
}

// boxy is the builder's fillsBox as the kernels take it: 1 or 0.
func (b *Batch) boxy() float32 {
	if b.builder().fillsBox() {
		return 1
	}
	return 0
}

// AboveBed is the half-space over the plane that rock i is seated on.
func (b *Batch) AboveBed(i int) simd.Plane {
	return simd.Plane{Normal: simd.Vec{X: b.SlopeX[i], Y: b.SlopeY[i], Z: -1}, Offset: b.Rise[i]}
}

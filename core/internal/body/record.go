package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// Record is what it takes to make one seated rock's body again. It is half the size of a batch's row, and lies in one place.
type Record struct {
	AboveBed simd.Plane

	pose                            simd.Pose
	length, width, height, exponent float32
	seed                            uint32
	planes                          uint8
	shape                           core.Shape
	firstFormat                     bool
}

// Record makes that of rock i.
func (b *Batch) Record(i int) Record {
	r := Record{
		AboveBed: b.AboveBed(i), length: b.Length[i], width: b.Width[i], height: b.Height[i], exponent: b.Exponent[i],
		seed: b.BodySeed[i], planes: uint8(b.PlaneCount[i]), shape: b.Shape, firstFormat: b.FirstFormat,
	}
	b.Poses.Load(&r.pose, i)
	return r
}

// Recall makes b a batch of one rock, of which only the body may be used, and gives that. The models are its group's.
func (b *Batch) Recall(r *Record, m *Models) *Body {
	if b.Len() != 1 {
		b.Resize(1)
	}
	b.Shape, b.Model, b.built = r.shape, m.InFormat(r.firstFormat).Of(r.shape), nil
	b.Length[0], b.Width[0], b.Height[0], b.Exponent[0] = r.length, r.width, r.height, r.exponent
	b.BodySeed[0], b.PlaneCount[0] = r.seed, uint32(r.planes)
	b.Poses.Set(0, r.pose)
	return b.Body(0)
}

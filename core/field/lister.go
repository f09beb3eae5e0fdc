package field

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// lister hands on the rocks that a tile lists, with the columns that only their reader needs.
type lister struct {
	chosen []int
	listed body.Batch
	mesher body.Mesher // finds the tops of piled rocks
}

func (l *lister) list(q *nearby.Query, b *nearby.Batch, request *Request) error {
	l.chosen = l.chosen[:0]
	for i := range b.Near {
		if b.Near[i].Reported {
			l.chosen = append(l.chosen, b.Near[i].Index)
		}
	}
	if len(l.chosen) == 0 {
		return nil
	}
	r := &l.listed
	r.Select(b.Batch, l.chosen) // a copy, so that the caller cannot change what the meshes are made from
	if r.Volume = r.Volume[:0]; request.Volumes {
		q.Enter("volume")
		for _, i := range l.chosen {
			r.Volume = append(r.Volume, b.VolumeOf(i))
		}
	}
	if b.Piled {
		l.describePiled(b)
	} else {
		simd.PoseQuaternions(&simd.Quaternions{X: r.QX, Y: r.QY, Z: r.QZ, W: r.QW}, &r.Poses, precision.QuaternionSteps)
	}
	return request.Rocks(&r.Rocks)
}

// describePiled fills the columns that follow from a piled rock's pose, where a seated rock's pose follows from them.
func (l *lister) describePiled(b *nearby.Batch) {
	r := &l.listed
	simd.Headings(r.Heading, r.Poses.X.X, r.Poses.X.Y, precision.HeadingSteps)
	for k, i := range l.chosen {
		_, top := b.Body(i).Span(&l.mesher, simd.Vec{Z: 1})
		r.Burial[k], r.TiltAlong[k], r.TiltAcross[k], r.ExposedHeight[k] = 0, 0, 0, max(float32(r.Z[k]-r.BedZ[k])+top, 0)
		if r.QW[k] < 0 { // its negative is the same turn
			r.QX[k], r.QY[k], r.QZ[k], r.QW[k] = -r.QX[k], -r.QY[k], -r.QZ[k], -r.QW[k]
		}
	}
}

package field

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// lister hands on the rocks that a tile lists, with the columns that only their reader needs.
type lister struct {
	chosen []int
	listed body.Batch

	// volumes and tops are by the rocks' places in the batch at hand. A volume of 0 is yet to be measured.
	volumes, tops []float32
}

// begin starts on a batch.
func (l *lister) begin(b *nearby.Batch) {
	l.volumes, l.tops = simd.Resize(l.volumes, b.Len()), simd.Resize(l.tops, b.Len())
	clear(l.volumes)
}

// measure takes what the list needs from the faces of rock i, which are in the mesher, uncut.
func (l *lister) measure(b *nearby.Batch, i int, faces *polytope.Mesher) {
	l.volumes[i] = b.VolumeOf(i, faces)
	if b.Piled {
		l.tops[i] = faces.Support(simd.Vec{Z: 1}).Z
	}
}

// list gives a batch's listed rocks to the request. It borrows a mesher for those not yet measured.
func (l *lister) list(b *nearby.Batch, r *Request, m *polytope.Mesher) error {
	l.chosen = l.chosen[:0]
	for i := range b.Near {
		if b.Near[i].Listed {
			l.chosen = append(l.chosen, b.Near[i].Index)
		}
	}
	if len(l.chosen) == 0 {
		return nil
	}
	rocks := &l.listed
	rocks.Select(b.Batch, l.chosen) // a copy, so that the caller cannot change what the meshes are made from
	if r.Volumes || b.Piled {
		l.measureRest(b, m)
	}
	if rocks.Volume = rocks.Volume[:0]; r.Volumes {
		for _, i := range l.chosen {
			rocks.Volume = append(rocks.Volume, l.volumes[i])
		}
	}
	if b.Piled {
		l.describePiled()
	} else {
		simd.PoseQuaternions(&simd.Quaternions{X: rocks.QX, Y: rocks.QY, Z: rocks.QZ, W: rocks.QW}, &rocks.Poses, precision.QuaternionSteps)
	}
	return r.Rocks(&rocks.Rocks)
}

func (l *lister) measureRest(b *nearby.Batch, m *polytope.Mesher) {
	for _, i := range l.chosen {
		switch {
		case l.volumes[i] > 0:
		case b.Piled || b.Clipped(i):
			b.Body(i).Faces(m)
			l.measure(b, i, m)
		default:
			l.volumes[i] = b.VolumeOf(i, nil)
		}
	}
}

// describePiled fills the columns that follow from a piled rock's pose, where a seated rock's pose follows from them.
func (l *lister) describePiled() {
	r := &l.listed
	simd.Headings(r.Heading, r.Poses.X.X, r.Poses.X.Y, precision.HeadingSteps)
	for k, i := range l.chosen {
		r.Burial[k], r.ExposedHeight[k] = 0, max(float32(r.Z[k]-r.BedZ[k])+l.tops[i], 0)
		if r.QW[k] < 0 { // its negative is the same turn
			r.QX[k], r.QY[k], r.QZ[k], r.QW[k] = -r.QX[k], -r.QY[k], -r.QZ[k], -r.QW[k]
		}
	}
}

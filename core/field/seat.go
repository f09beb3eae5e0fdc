package field

import (
	"math"
	"sync"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// seating is a worker's buffers for the batch that it has seated.
type seating struct {
	seats           simd.Seats
	reach           [2][]float32
	dx, dy, heights []float32 // points of one footprint
}

// seat fits a plane to the bed under each rock and sets the rock on it. A rock whose centre is on
// nodata gets NaN for BedZ.
func (w *Worker) seat(r *core.Rocks) error {
	for i := range r.Len() {
		if err := w.fitBed(r, i); err != nil {
			return err
		}
	}
	s, n := &w.seats, r.Len()
	s.Length, s.Width, s.Height, s.Heading, s.Burial = r.Length, r.Width, r.Height, r.Heading, r.Burial
	s.SlopeX, s.SlopeY, s.Exposed, s.Rise = r.SlopeX, r.SlopeY, r.ExposedHeight, simd.Resize(s.Rise, n)
	s.X.Resize(n)
	s.Y.Resize(n)
	s.Z.Resize(n)
	lean := float32(1)
	if r.Shape == core.Prismatic {
		lean = 0
	}
	simd.Seat(s, lean)
	for i, rise := range s.Rise {
		r.Z[i] = r.BedZ[i] + float64(rise)
	}
	return nil
}

// pose is that of a rock of the seated batch.
func (s *seating) pose(i int) mesh.Pose {
	return mesh.Pose{X: mesh.Vec(s.seats.X.At(i)), Y: mesh.Vec(s.seats.Y.At(i)), Z: mesh.Vec(s.seats.Z.At(i))}
}

// aboveBed is the half-space over a rock's bed plane, about its centre.
func (s *seating) aboveBed(r *core.Rocks, i int) mesh.Plane {
	return mesh.Plane{Normal: mesh.Vec{X: r.SlopeX[i], Y: r.SlopeY[i], Z: -1}, Offset: s.seats.Rise[i]}
}

func (w *Worker) fitBed(r *core.Rocks, i int) error {
	x, y := r.X[i], r.Y[i]
	r.ScourDepth[i] = 0
	w.pitsAround = w.pitsAround[:0]
	if len(w.pitsNear) > 0 {
		// A scoured rock stands on the bed as it was before any scour.
		if r.ScourDepth[i] = w.field.scour.depths[r.ID[i]]; r.ScourDepth[i] == 0 {
			w.findPitsAround(x, y, float64(max(r.Length[i], r.Width[i])/2))
		}
	}
	if plane := w.field.plane; plane != nil && len(w.pitsAround) == 0 {
		r.BedZ[i], r.SlopeX[i], r.SlopeY[i] = plane.At(x, y), float32(plane.SlopeX), float32(plane.SlopeY)
		return nil
	}
	points := footprintFor(r.Length[i])
	n := len(points.along)
	w.dx, w.dy = simd.Resize(w.dx, n), simd.Resize(w.dy, n)
	simd.FootprintPoints(w.dx, w.dy, points.along, points.across, r.Length[i], r.Width[i], r.Heading[i])
	level, err := w.bedAround(x, y, w.dx, w.dy)
	height, slopeX, slopeY := fitPlane(w.dx, w.dy, w.heights)
	r.BedZ[i], r.SlopeX[i], r.SlopeY[i] = level+height, float32(slopeX), float32(slopeY)
	return err
}

// bedAround puts in w.heights the bed, scoured by w.pitsAround, at offsets from a point. The heights
// are measured from the level that it returns.
func (w *Worker) bedAround(x, y float64, dx, dy []float32) (level float64, err error) {
	w.heights = simd.Resize(w.heights, len(dx))
	level, err = w.sampler.Around(w.heights, x, y, dx, dy)
	if len(w.pitsAround) > 0 {
		w.scourPoints(w.heights, x, y, dx, dy)
	}
	return level, err
}

// fitPlane is the least-squares plane through the points that have data, as its height at the origin
// and its slopes. The first point is the origin, and without data there the height is NaN.
func fitPlane(dx, dy, heights []float32) (height, slopeX, slopeY float64) {
	if math.IsNaN(float64(heights[0])) {
		return math.NaN(), 0, 0
	}
	var n, x, y, z, xx, xy, yy, xz, yz float64
	dx, dy = dx[:len(heights)], dy[:len(heights)]
	for i, h := range heights {
		if px, py, pz := float64(dx[i]), float64(dy[i]), float64(h); !math.IsNaN(pz) {
			n, x, y, z = n+1, x+px, y+py, z+pz
			xx, xy, yy = xx+float64(px*px), xy+float64(px*py), yy+float64(py*py)
			xz, yz = xz+float64(px*pz), yz+float64(py*pz)
		}
	}
	meanX, meanY := x/n, y/n
	xx, xy, yy = xx-float64(x*meanX), xy-float64(x*meanY), yy-float64(y*meanY)
	xz, yz = xz-float64(z*meanX), yz-float64(z*meanY)
	// Points in a line say nothing of the slope across it.
	if det := float64(xx*yy) - float64(xy*xy); det > 1e-9*xx*yy {
		slopeX, slopeY = (float64(xz*yy)-float64(yz*xy))/det, (float64(yz*xx)-float64(xz*xy))/det
	}
	return z/n - float64(slopeX*meanX) - float64(slopeY*meanY), slopeX, slopeY
}

// footprint is points spread evenly over the unit disc, in opposite pairs so that a plane's mean over
// them is its height at the centre. The first pair is the centre itself.
type footprint struct{ along, across []float32 }

// footprints has 16 to 256 points each, on a sunflower's spiral.
var footprints = sync.OnceValue(func() []footprint {
	list := make([]footprint, 5)
	const goldenAngle = 137.50776405003785
	for size := range list {
		f, pairs := &list[size], 8<<size
		for k := range pairs {
			// Half the angle, since the opposite points fill the other half of each turn.
			sin, cos := exact.SincosDeg(float64(float64(k) * (goldenAngle / 2)))
			radius := math.Sqrt(float64(k) / float64(pairs-1))
			along, across := float32(radius*cos), float32(radius*sin)
			f.along, f.across = append(f.along, along, -along), append(f.across, across, -across)
		}
	}
	return list
})

// footprintFor doubles the points with each doubling of length from 0.4 m on, which keeps the error
// of the mean on ripples near a millimetre.
func footprintFor(length float32) *footprint {
	list, size := footprints(), 0
	for limit := float32(0.4); length > limit && size < len(list)-1; limit *= 2 {
		size++
	}
	return &list[size]
}

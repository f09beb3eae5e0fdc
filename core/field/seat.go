package field

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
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
func (s *seating) pose(i int) simd.Pose {
	return simd.Pose{X: s.seats.X.At(i), Y: s.seats.Y.At(i), Z: s.seats.Z.At(i)}
}

// aboveBed is the half-space over a rock's bed plane, about its centre.
func (s *seating) aboveBed(r *core.Rocks, i int) simd.Plane {
	return simd.Plane{Normal: simd.Vec{X: r.SlopeX[i], Y: r.SlopeY[i], Z: -1}, Offset: s.seats.Rise[i]}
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

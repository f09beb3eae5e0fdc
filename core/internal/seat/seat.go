// Package seat sets rocks on the bed. It fits a plane to the bed under each, leans the rock with that
// plane, and sinks it by its burial.
package seat

import (
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

// Seater seats batches, for one goroutine.
type Seater struct {
	// Ground is the one that the seater reads. Its goroutine may use it between calls.
	Ground *scour.Ground

	rules   []rules          // by group
	gapless bool             // the bed has no nodata
	plane   *generated.Plane // the bed, if that is all it is
	tilted  bool             // that plane is not level

	dx, dy      []float32 // points of one footprint
	east, north []float32
	radii       []float32
	one         body.Batch
	mesher      body.Mesher
}

// New gives a seater for a scene's rocks, on a bed with pits.
func New(s *scene.Scene, b bed.Bed, pits *scour.Pits) *Seater {
	seater := &Seater{Ground: pits.NewGround(b), rules: rulesOf(s)}
	if g, ok := b.(*generated.Bed); ok {
		seater.plane, seater.gapless = g.Plane(), g.Gapless()
		seater.tilted = seater.plane != nil && (seater.plane.SlopeX != 0 || seater.plane.SlopeY != 0)
	}
	return seater
}

// Seat fills in the columns of a placed batch that depend on the bed. Piled rocks come with their Z and
// their quaternions, and keep them.
func (s *Seater) Seat(b *body.Batch) (err error) {
	anySlope := s.rules[b.Group].gradient == nil
	for i := range b.Len() {
		switch {
		case !anySlope:
			err = s.fitBedOfAllowedSlope(b, i)
		case s.plane != nil && s.Ground.Pitless():
			b.ScourDepth[i] = 0
			s.takePlane(b, i)
		default:
			err = s.fitBed(b, i)
		}
		if err != nil {
			return err
		}
	}
	if b.Piled {
		for i := range b.Len() {
			b.Poses.Set(i, simd.Quaternion{X: b.QX[i], Y: b.QY[i], Z: b.QZ[i], W: b.QW[i]}.Pose(b.Length[i], b.Width[i], b.Height[i]))
		}
	} else {
		s.lean(b)
	}
	s.rejectExcluded(b)
	return nil
}

// lean poses each rock on the plane that was fitted under it.
func (s *Seater) lean(b *body.Batch) {
	leans := float32(1)
	if b.Model.Upright {
		leans = 0
	}
	simd.Seat(&simd.Seats{
		Length: b.Length, Width: b.Width, Height: b.Height, Heading: b.Heading, Burial: b.Burial,
		SlopeX: b.SlopeX, SlopeY: b.SlopeY, Poses: b.Poses, Rise: b.Rise, Exposed: b.ExposedHeight,
	}, leans)
	for i := range b.Len() {
		if b.Tilted(i) {
			s.tilt(b, i)
		}
		b.Z[i] = b.BedZ[i] + float64(b.Rise[i])
	}
}

func (s *Seater) fitBed(b *body.Batch, i int) error {
	// A rock with a pit of its own stands on the bed as it was before any scour.
	if b.ScourDepth[i] = s.Ground.Depth(b.ID[i], b.Length[i]); b.ScourDepth[i] > 0 {
		s.Ground.ChooseNone()
		return s.fitChosenGround(b, i, false)
	}
	x, y, reach := b.X[i], b.Y[i], float64(max(b.Length[i], b.Width[i])/2)
	// On a tilted plane a fit and the plane itself differ in their last bits, so this choice is part of the result.
	scoured := s.Ground.Choose(x, y, reach) || s.tilted && s.Ground.NearOutline(x, y, reach)
	return s.fitChosenGround(b, i, scoured)
}

func (s *Seater) takePlane(b *body.Batch, i int) {
	b.BedZ[i], b.SlopeX[i], b.SlopeY[i] = s.plane.At(b.X[i], b.Y[i]), float32(s.plane.SlopeX), float32(s.plane.SlopeY)
}

func (s *Seater) fitChosenGround(b *body.Batch, i int, scoured bool) error {
	x, y := b.X[i], b.Y[i]
	if s.plane != nil && !scoured {
		s.takePlane(b, i)
		return nil
	}
	points := footprintFor(b.Length[i])
	s.dx, s.dy = simd.Resize(s.dx, len(points.along)), simd.Resize(s.dy, len(points.along))
	width, heading := b.Width[i], b.Heading[i]
	if b.Piled { // which may lie any way, so its footprint is round
		width, heading = b.Length[i], 0
	}
	simd.FootprintPoints(s.dx, s.dy, points.along, points.across, b.Length[i], width, heading)
	level, heights, err := s.Ground.Around(x, y, s.dx, s.dy)
	height, slopeX, slopeY := fitPlane(s.dx, s.dy, heights)
	b.BedZ[i], b.SlopeX[i], b.SlopeY[i] = level+height, float32(slopeX), float32(slopeY)
	return err
}

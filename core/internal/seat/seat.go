// Package seat sets rocks on the bed. It fits a plane to the bed under each, leans the rock with that
// plane, and sinks it by its burial.
package seat

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

// Seater seats batches, for one goroutine.
type Seater struct {
	// Ground is the one that the seater reads. Its goroutine may use it between calls.
	Ground *scour.Ground

	groups   []scene.Group
	excluded []*boxtree.Tree  // each group's boxes, if it has any
	plane    *generated.Plane // the bed, if that is all it is

	dx, dy      []float32 // points of one footprint
	east, north []float32
	touched     []int32
	mesher      body.Mesher
}

// New gives a seater for a scene's rocks, on a bed with pits.
func New(s *scene.Scene, b bed.Bed, pits *scour.Pits) *Seater {
	seater := &Seater{Ground: pits.NewGround(b), groups: s.Groups, excluded: make([]*boxtree.Tree, len(s.Groups))}
	for i := range s.Groups {
		if boxes := s.Groups[i].Exclude; len(boxes) > 0 {
			seater.excluded[i] = boxtree.New(len(boxes), func(k int) core.Box { return boxes[k] })
		}
	}
	if g, ok := b.(*generated.Bed); ok {
		seater.plane = g.Plane()
	}
	return seater
}

// Rejected reports whether seating has found that rock i is no part of the field: its centre is on
// nodata, or its bounds reach into a box that its group excludes.
func Rejected(b *body.Batch, i int) bool { return math.IsNaN(b.BedZ[i]) }

// Seat fills in the columns of a placed batch that depend on the bed. Piled rocks come with their Z and
// their quaternions, and keep them.
func (s *Seater) Seat(b *body.Batch) error {
	for i := range b.Len() {
		if err := s.fitBed(b, i); err != nil {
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
		if b.TiltAlong[i] != 0 || b.TiltAcross[i] != 0 {
			s.tilt(b, i)
		}
		b.Z[i] = b.BedZ[i] + float64(b.Rise[i])
	}
}

func (s *Seater) fitBed(b *body.Batch, i int) error {
	x, y := b.X[i], b.Y[i]
	scoured := s.Ground.Choose(x, y, float64(max(b.Length[i], b.Width[i])/2))
	if b.ScourDepth[i] = 0; scoured {
		// A rock with a pit of its own stands on the bed as it was before any scour.
		if b.ScourDepth[i] = s.Ground.Depth(b.ID[i]); b.ScourDepth[i] > 0 {
			s.Ground.ChooseNone()
			scoured = false
		}
	}
	if s.plane != nil && !scoured {
		b.BedZ[i], b.SlopeX[i], b.SlopeY[i] = s.plane.At(x, y), float32(s.plane.SlopeX), float32(s.plane.SlopeY)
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

func (s *Seater) rejectExcluded(b *body.Batch) {
	exclude := s.groups[b.Group].Exclude
	if len(exclude) == 0 {
		return
	}
	s.east, s.north = b.Bounds(s.east, 1, 0), b.Bounds(s.north, 0, 1)
	for i, x := range b.X {
		y, east, north := b.Y[i], float64(s.east[i]), float64(s.north[i])
		bounds := core.Box{XMin: x - east, YMin: y - north, XMax: x + east, YMax: y + north}
		if s.touched = s.excluded[b.Group].Search(s.touched, bounds); len(s.touched) > 0 {
			b.BedZ[i] = math.NaN()
		}
	}
}

package settle

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/internal/simd"
)

// Settler gives solid rocks, for one goroutine. Once its buffers have grown, it allocates only the lists
// of the sections that it settles.
type Settler struct {
	layout       *Layout
	placer       *place.Placer
	seater       *seat.Seater
	interrupted  func() error
	area, window core.Box

	// These serve the section in hand.
	offerer offerer
	stones  stones
	fall    fall
	shifter shifter
	dropper dropper
	queue   queue
	result  section

	chosen []place.Rock
	poses  []*piledRock
	batch  body.Batch
}

// NewSettler gives a settler that uses a seater of its goroutine.
func (l *Layout) NewSettler(seater *seat.Seater) *Settler {
	s := &Settler{layout: l, placer: l.groups.NewPlacer(), seater: seater}
	s.fall.stones, s.fall.ground = &s.stones, seater.Ground
	s.shifter = shifter{stones: &s.stones, seater: seater, fall: &s.fall}
	s.dropper = dropper{stones: &s.stones, seater: seater, fall: &s.fall}
	return s
}

// Each hands use the rocks of all groups without a list that may reach into an area, ready for seating,
// in an order that does not depend on the area. window is the ground that later calls may ask for.
// interrupted, if not nil, is asked now and then whether to stop.
func (s *Settler) Each(area, window core.Box, interrupted func() error, use func(*body.Batch) error) error {
	return s.eachSection(area, window, interrupted, func(from *section) error {
		return s.restore(from, area, func() *body.Batch { return &s.batch }, use)
	})
}

// EachLeftOut hands use the rocks that were left out in an area, and some others.
func (s *Settler) EachLeftOut(area core.Box, interrupted func() error, use func(*LeftOut)) error {
	return s.eachSection(area, area, interrupted, func(from *section) error {
		for i := range from.leftOut {
			use(&from.leftOut[i])
		}
		return nil
	})
}

func (s *Settler) eachSection(area, window core.Box, interrupted func() error, use func(*section) error) error {
	s.interrupted, s.area, s.window = interrupted, area, window
	defer func() { s.interrupted = nil }()
	for from := range s.layout.pitRocks.sectionsOn(area) {
		if err := use(from); err != nil {
			return err
		}
	}
	for level := range s.layout.levels {
		for k := range s.layout.sectionsOn(level, area) {
			from, err := s.section(k, window)
			if err == nil {
				err = use(from)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// restore hands use those of a section's rocks that may reach into an area, each batch in the buffer that
// next gives.
func (s *Settler) restore(from *section, area core.Box, next func() *body.Batch, use func(*body.Batch) error) error {
	s.chosen, s.poses = s.chosen[:0], s.poses[:0]
	flush := func() error {
		if len(s.chosen) == 0 {
			return nil
		}
		b := next()
		s.placer.Restore(b, s.chosen)
		b.Piled = len(s.poses) > 0
		for i, p := range s.poses {
			b.Z[i], b.Burial[i], b.QX[i], b.QY[i], b.QZ[i], b.QW[i] = p.z, 0, p.orientation.X, p.orientation.Y, p.orientation.Z, p.orientation.W
		}
		s.chosen, s.poses = s.chosen[:0], s.poses[:0]
		return use(b)
	}
	x, y := area.Centre()
	halfWidth, halfHeight, batchSize := area.XMax-x+roundingMargin, area.YMax-y+roundingMargin, simd.BatchSize()
	for i := range len(from.seated) + len(from.piled) {
		var r *place.Rock
		var pose *piledRock
		if i < len(from.seated) {
			r = &from.seated[i]
		} else {
			pose = &from.piled[i-len(from.seated)]
			r = &pose.Rock
		}
		if reach := s.layout.generated[r.Group].reach(float64(r.Length)); math.Abs(r.Y-y) > halfHeight+reach || math.Abs(r.X-x) > halfWidth+reach {
			continue
		}
		if n := len(s.chosen); n == batchSize || n > 0 && (s.chosen[0].Group != r.Group || pose != nil && len(s.poses) == 0) {
			if err := flush(); err != nil {
				return err
			}
		}
		if s.chosen = append(s.chosen, *r); pose != nil {
			s.poses = append(s.poses, pose)
		}
	}
	return flush()
}

func (s *Settler) stopped() error {
	if s.interrupted == nil {
		return nil
	}
	return s.interrupted()
}

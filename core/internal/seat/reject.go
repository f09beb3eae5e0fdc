package seat

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/internal/site"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

// Rejected reports whether seating has found that rock i is no part of the field: its centre is on
// nodata, it reaches into an area that its group excludes, or the bed under it has the wrong slope.
func Rejected(b *body.Batch, i int) bool { return math.IsNaN(b.BedZ[i]) }

// MayReject is false of a group that has no rock rejected, wherever that lies.
func (s *Seater) MayReject(g *scene.Group) bool {
	return !s.gapless || len(g.Exclude) > 0 || len(g.ExcludeAreas) > 0 || g.Slope != nil
}

// rules say where a group's rocks may not lie.
type rules struct {
	boxes *boxtree.Tree // or nil
	site  *site.Site    // or nil
	// gradient, if not nil, is the range of the square of the bed's.
	gradient *core.Range
	// anyPose judges a rock by the ball round it. A count is made before the pits are dug, and must not
	// change when they tip a rock.
	anyPose bool
	scoured bool // the scene may have pits
}

func rulesOf(s *scene.Scene) []rules {
	scoured := slices.ContainsFunc(s.Groups, func(g scene.Group) bool { return g.Scour.Enabled })
	all := make([]rules, len(s.Groups))
	for i := range all {
		g, r := &s.Groups[i], &all[i]
		if r.scoured, r.anyPose = scoured, scoured && g.Count > 0; len(g.Exclude) > 0 {
			r.boxes = boxtree.New(len(g.Exclude), func(k int) core.Box { return g.Exclude[k] })
		}
		if len(g.ExcludeAreas) > 0 {
			r.site = (*site.Site)(g.Site)
		}
		if g.Slope != nil {
			const slack = 1e-5 // keeps a plane that has just the slope of a limit
			r.gradient = &core.Range{Min: squareGradient(g.Slope.Min) * (1 - slack), Max: squareGradient(g.Slope.Max) * (1 + slack)}
		}
	}
	return all
}

func squareGradient(degrees float64) float64 {
	sin, cos := exact.SincosDeg(degrees)
	return sin * sin / (cos * cos)
}

// fitBedOfAllowedSlope judges the slope before any scour, so that a pit neither adds a rock nor removes one.
func (s *Seater) fitBedOfAllowedSlope(b *body.Batch, i int) error {
	s.Ground.ChooseNone()
	err, r := s.fitChosenGround(b, i, false), &s.rules[b.Group]
	square := float64(b.SlopeX[i]*b.SlopeX[i]) + float64(b.SlopeY[i]*b.SlopeY[i])
	if b.ScourDepth[i] = 0; !(r.gradient.Min <= square && square <= r.gradient.Max) {
		b.BedZ[i] = math.NaN()
	} else if r.scoured && err == nil {
		return s.fitBed(b, i)
	}
	return err
}

func (s *Seater) rejectExcluded(b *body.Batch) {
	r := &s.rules[b.Group]
	if r.boxes == nil && r.site == nil || b.Len() == 0 {
		return
	}
	if r.anyPose || r.site != nil {
		s.radii = b.Radii(s.radii)
	}
	if r.boxes != nil {
		s.rejectInBoxes(b, r)
	}
	if r.site != nil {
		s.rejectInAreas(b, r)
	}
}

func (s *Seater) rejectInBoxes(b *body.Batch, r *rules) {
	easts, norths := s.radii, s.radii
	if !r.anyPose {
		s.east, s.north = b.Bounds(s.east, 1, 0), b.Bounds(s.north, 0, 1)
		easts, norths = s.east, s.north
	}
	for i, x := range b.X {
		y, east, north := b.Y[i], float64(easts[i]), float64(norths[i])
		if r.boxes.Touches(core.Box{XMin: x - east, YMin: y - north, XMax: x + east, YMax: y + north}) {
			b.BedZ[i] = math.NaN()
		}
	}
}

func (s *Seater) rejectInAreas(b *body.Batch, r *rules) {
	all := core.Around(b.X[0], b.Y[0], 0)
	for i, x := range b.X {
		all = all.Union(core.Around(x, b.Y[i], float64(s.radii[i])))
	}
	if !r.site.ExcludesAny(all) {
		return
	}
	for i, x := range b.X {
		radius := float64(s.radii[i])
		reach := func(dx, dy float64) float64 {
			if r.anyPose {
				return radius
			}
			s.one.Select(b, []int{i})
			s.east = s.one.Bounds(s.east, dx, dy)
			return float64(s.east[0])
		}
		if !Rejected(b, i) && r.site.Excludes(x, b.Y[i], radius, reach) {
			b.BedZ[i] = math.NaN()
		}
	}
}

package fit

import (
	"errors"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/coverage"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
)

// findGround also finds a band, whose thin side would pass for ground that was not surveyed.
func (f *fitter) findGround() (ground coverage.Ground, err error) {
	s := f.survey
	if s.Area != nil {
		ground = coverage.Ground{Box: polygon.New(s.Area).Bounds(), Parts: s.Area}
		if s.AreaFile == "" && ground.Area() > (1-1e-9)*ground.Box.Area() {
			ground.Parts = nil
		}
		if err = f.keepOn(ground); err == nil && ground.Area() > 0.99*ground.Box.Area() {
			f.pattern.band = fitBand(s.sample(), ground.Box)
		}
		return ground, err
	}
	ground.Box = s.box()
	if f.pattern.band = fitBand(s.sample(), ground.Box); f.pattern.band.Edge != scene.NoEdge {
		return ground, nil
	}
	ground, err = coverage.Find(f.ctx, placesOf(s.Picks, sampleSize))
	if errors.Is(err, coverage.ErrNoWidth) {
		return ground, input.Errorf("the picks of %s lie along a line, or in a few spots, which does not show how much ground was surveyed; give that with FitOptions.Polygon or FitOptions.BBox", s.Name)
	} else if err != nil {
		return ground, err
	}
	return ground, f.keepOn(ground)
}

// keepOn leaves out the picks that are not within reach of the ground.
func (f *fitter) keepOn(ground coverage.Ground) error {
	s, shape, box := f.survey, (*polygon.Shape)(nil), ground.Box.Grow(ground.Reach)
	if ground.Parts != nil {
		shape = polygon.New(ground.Parts)
	}
	all, first := len(s.Picks), scene.Listed{}
	picked := s.box()
	s.Picks = slices.DeleteFunc(s.Picks, func(r scene.Listed) bool {
		on := box.Contains(r.X, r.Y) && (shape == nil || shape.Meets(r.X, r.Y, ground.Reach, func(_, _ float64) float64 { return ground.Reach }))
		if !on {
			first = r
		}
		return !on
	})
	switch kept := len(s.Picks); {
	case kept == all:
	case s.Area == nil:
		s.warn("%s has picks far from all others, which are left out (%s in all), such as that at (%.10g, %.10g)", s.Name, comma(all-kept), first.X, first.Y)
	case kept < fewestPicks:
		return input.Errorf("only %d picks lie on the ground that is given, where it takes %d; it covers %.10g and they lie in %.10g, so give both in the same coordinates, or widen it",
			kept, fewestPicks, ground.Box.Edges(), picked.Edges())
	default:
		s.note("%s of the %s picks lie outside the ground that is given, and are left out", comma(all-kept), comma(all))
	}
	return s.checkCount()
}

// useGround makes some ground the scene's, and measures the picks' pair correlation on it.
func (f *fitter) useGround(ground coverage.Ground) (err error) {
	count := f.Picks.Count
	f.Area, f.nearest = ground.Area(), 1.5*f.Picks.Quartiles()[2]
	const deepest = 30
	if layers := f.layers(); !(layers < deepest) {
		return input.Errorf("the rocks of %s would cover their ground %.0f times over, so a unit must be amiss; state it in the column's name, as in length_cm or x_km, or name degrees lon and lat", f.survey.Name, layers)
	}
	// Coordinates get the digits that tell a hundredth of the spacing.
	perMetre := math.Pow10(min(max(int(math.Ceil(2-math.Log10(f.Area/float64(count))/2)), 0), 4))
	box := ground.Box
	ground.Box = core.Box{
		XMin: math.Floor(box.XMin*perMetre) / perMetre, YMin: math.Floor(box.YMin*perMetre) / perMetre,
		XMax: math.Ceil(box.XMax*perMetre) / perMetre, YMax: math.Ceil(box.YMax*perMetre) / perMetre,
	}
	f.Ground, f.Area, f.Files = ground, ground.Area(), nil
	f.Spec.Extent, f.Spec.Cell = new(ground.Box.Edges()), new(f.cell())
	g := f.group()
	if g.Count, g.Polygon = new(int64(count)), nil; ground.Parts != nil {
		if g.Polygon = (&scene.OutlineSpec{File: f.survey.AreaFile}); g.Polygon.File == "" {
			if g.Polygon.File, err = f.addArea(100 * perMetre); err != nil {
				return err
			}
		}
	}
	const perPick, fewest = 4, 20_000
	if f.even, err = f.scatter(pattern{}, min(max(perPick*count, fewest), sampleSize), 1); err != nil {
		return err
	}
	f.Picks.Rings = f.ringsOf(f.Picks)
	return nil
}

// layers is about how many times over the picks cover the ground.
func (f *fitter) layers() float64 {
	const footprint = 0.55 // of a rock, over its length squared
	sum := 0.0
	for _, length := range f.Picks.Lengths {
		sum += square(length)
	}
	return footprint * sum / float64(len(f.Picks.Lengths)) * float64(f.Picks.Count) / f.Area
}

// cell is a round size that shows the median rock, unless that would make a raster of more than some gigabytes.
func (f *fitter) cell() float64 {
	const acrossRock, mostCells = 12, 1e9
	least := max(f.Picks.Quartiles()[1]/acrossRock, math.Sqrt(f.Ground.Box.Area()/mostCells))
	for power := -3; ; power++ {
		for _, digit := range []float64{1, 2, 5} {
			if cell := rounded(digit * math.Pow10(power)); cell >= least {
				return cell
			}
		}
	}
}

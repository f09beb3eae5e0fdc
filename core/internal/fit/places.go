package fit

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/coverage"
	"github.com/clast-rocks/clast/core/scene"
)

// fitPlaces finds the ground and the pattern. They go together, since bare ground belongs to either.
func (f *fitter) fitPlaces() error {
	ground, err := f.findGround()
	if err != nil {
		return err
	}
	f.Picks = f.survey.take()
	if err := f.useGround(ground); err != nil || f.pattern.band.Edge != scene.NoEdge {
		f.pattern.write(f.group())
		return err
	}
	rivals := candidates(f.Picks.Rings)
	if f.survey.Area == nil && ground.Parts != nil {
		if rivals, err = f.outlineOrBox(ground, rivals); err != nil {
			return err
		}
	}
	if f.pattern = rivals[0]; len(rivals) > 1 {
		f.pattern, err = f.likeliest(rivals)
	}
	f.pattern.write(f.group())
	return err
}

// outlineOrBox puts the picks' box in place of their outline, if a few strong clusters alone explain that outline.
// They do if it fills much of the box, or if they lie as they might anywhere in it, and not along a corridor.
// It gives the rival patterns on the ground that it chose.
func (f *fitter) outlineOrBox(outline coverage.Ground, rivals []pattern) ([]pattern, error) {
	const strong, few, much = 0.7, 50, 0.3
	h, fill := rivals[0].clusters, f.Area/f.Ground.Box.Area()
	if h.excess > strong && h.perSquareMetre()*f.Area < few {
		if err := f.useGround(coverage.Ground{Box: outline.Box, Reach: outline.Reach}); err != nil {
			return nil, err
		}
		if fill > much || clustersLieEvenly(f.Picks.Rings, h) {
			f.survey.note("the picks lie in a few clusters, and the bare ground between them is taken to be surveyed; if it was not, give FitOptions.Polygon")
			return candidates(f.Picks.Rings), nil
		}
		if err := f.useGround(outline); err != nil {
			return nil, err
		}
	}
	f.survey.note("the surveyed ground is taken to be the outline in the chart, which is %.2g%% of the picks' box; if more was surveyed and found bare, give FitOptions.Polygon or FitOptions.BBox",
		min(100*fill, 99))
	return rivals, nil
}

// clustersLieEvenly reports whether no more pairs of clusters lie within any distance than might by chance.
func clustersLieEvenly(rings []Ring, h hump) bool {
	const apart, chance = 3, 0.02     // scales between two clusters; of a false alarm, at one distance
	var within, between, even float64 // shares of all pairs of rocks
	for _, r := range rings {
		if r.Inner < apart*h.scale {
			within += r.share * r.G
			continue
		}
		between, even = between+r.share*r.G, even+r.share
		clusters := 1 / within
		pairs := clusters * clusters / 2
		if (distuv.Poisson{Lambda: pairs * even}).Survival(pairs*between-1) < chance {
			return false
		}
	}
	return true
}

// scatter draws some places on the ground, in a pattern.
func (f *fitter) scatter(p pattern, count int, seed uint64) ([][2]float64, error) {
	const speck = 0.001
	g := scene.GroupSpec{Polygon: f.group().Polygon, Count: new(int64(count)), DMin: new(speck), DMax: new(speck), Shape: core.Rounded.String()}
	g.Seed = new(1<<62 + seed) // which no scene would have, for the picks may be clast's own
	p.write(&g)
	spec := f.Spec
	spec.Bottom.Rocks = []scene.GroupSpec{g}
	drawn, err := f.draw(spec, false)
	return placesOf(drawn.Rocks, count), err
}

// likeliest draws a few sites of each pattern, and gives the one whose sites are peaked most as the picks are.
func (f *fitter) likeliest(rivals []pattern) (found pattern, err error) {
	const mostPlaces, mostSites, placesInAll = 50_000, 12, 100_000
	places, side := placesOf(f.Picks.Rocks, mostPlaces), rivals[0].clusters.scale
	want, sites, least := peakedness(places, side), min(placesInAll/len(places), mostSites), math.Inf(1)
	for _, p := range rivals {
		mean := 0.0
		for seed := range sites {
			drawn, err := f.scatter(p, len(places), uint64(2+seed))
			if err != nil {
				return p, err
			}
			mean += peakedness(drawn, side) / float64(sites)
		}
		if miss := math.Abs(mean - want); miss < least {
			found, least = p, miss
		}
	}
	return found, nil
}

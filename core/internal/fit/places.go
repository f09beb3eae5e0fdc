package fit

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/coverage"
	"github.com/clast-rocks/clast/core/scene"
)

// fitPlaces finds the ground and the pattern. They go together, since bare ground belongs to either.
func (f *fitter) fitPlaces() error {
	ground, err := f.findGround()
	if err == nil {
		err = f.useGround(ground)
	}
	if err != nil || f.pattern.band.Edge != scene.NoEdge {
		f.pattern.write(f.group())
		return err
	}
	rivals := candidates(f.Picks.Rings)
	if f.survey.Area == nil && ground.Parts != nil && f.mayBeAllClusters(rivals[0].clusters) {
		if err := f.useGround(coverage.Ground{Box: ground.Box, Reach: ground.Reach}); err != nil {
			return err
		}
		rivals = candidates(f.Picks.Rings)
	}
	if f.survey.Area == nil && f.Ground.Parts != nil {
		f.survey.note("the surveyed ground is taken to be the outline in the chart, which is %.2g%% of the picks' box; if more was surveyed and found bare, give FitOptions.Polygon or FitOptions.BBox",
			min(100*f.Area/f.Ground.Box.Area(), 99))
	}
	if f.pattern = rivals[0]; len(rivals) > 1 {
		f.pattern, err = f.likeliest(rivals)
	}
	f.pattern.write(f.group())
	return err
}

// mayBeAllClusters reports whether the clusters are so strong and so few that they alone explain a ragged
// outline, which is then no reason to think that less than the box was surveyed.
func (f *fitter) mayBeAllClusters(h hump) bool {
	const strong, few, leastFill = 0.7, 50, 0.3
	return h.excess > strong && h.perSquareMetre()*f.Area < few && f.Area > leastFill*f.Ground.Box.Area()
}

// scatter draws some places on the ground, in a pattern.
func (f *fitter) scatter(p pattern, count int, seed uint64) ([][2]float64, error) {
	const speck = 0.001
	g := scene.GroupSpec{Polygon: f.group().Polygon, Count: new(int64(count)), DMin: new(speck), DMax: new(speck), Shape: core.Rounded.String()}
	g.Seed = new(1<<62 + seed) // which no scene would have, for the picks may be clast's own
	p.write(&g)
	spec := f.Spec
	spec.Bottom.Rocks = []scene.GroupSpec{g}
	rocks, err := f.draw(spec, false)
	return placesOf(rocks, len(rocks)), err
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

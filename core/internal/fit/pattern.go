package fit

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/core/scene"
)

// hump is one scale of clustering. It multiplies the pair correlation by 1 + excess at no distance, and by
// about 1 + excess/e at the distance of its scale. The zero value is none.
type hump struct{ excess, scale float64 }

// pattern is how the rocks are clustered. The zero value is an even scatter.
type pattern struct {
	clusters, patches hump
	band              scene.Band
}

// slightest is the least excess of a hump that can be seen.
const slightest = 0.06

// g is the pair correlation of a Thomas process times that of a log-Gaussian Cox process.
func (p pattern) g(distance float64) float64 {
	g := 1.0
	if h := p.clusters; h.excess > 0 {
		g *= 1 + h.excess*math.Exp(-square(distance/h.scale))
	}
	if h := p.patches; h.excess > 0 {
		g *= math.Pow(1+h.excess, math.Exp(-square(distance/h.scale)))
	}
	return g
}

// peak is how many times the mean density a rock has round it, on average.
func (p pattern) peak(ground core.Box) float64 {
	switch p.band.Edge {
	case scene.XMin, scene.XMax:
		return max(ground.Width()/(2*p.band.Width), 1)
	case scene.YMin, scene.YMax:
		return max(ground.Height()/(2*p.band.Width), 1)
	}
	return p.g(0)
}

func (p pattern) write(g *scene.GroupSpec) {
	g.ClusterDensity, g.ClusterScale, g.Patchiness = nil, nil, nil
	if h := p.clusters; h.excess > 0 {
		g.ClusterDensity, g.ClusterScale = new(rounded(h.perSquareMetre())), new(rounded(h.scale/2))
	}
	if h := p.patches; h.excess > 0 {
		g.Patchiness = &scene.PatchinessSpec{Scale: new(max(rounded(h.scale), limits.PatchinessScale.Min)), Strength: new(rounded(math.Sqrt(math.Log1p(h.excess))))}
	}
	if p.band.Edge != scene.NoEdge {
		g.SourceEdge, g.BandWidth, g.SizeGrowsWithDistance = p.band.Edge.String(), new(rounded(p.band.Width)), new(p.band.Sorted)
	}
}

// perSquareMetre is the density of the clusters that would make the hump.
func (h hump) perSquareMetre() float64 { return 1 / (math.Pi * square(h.scale) * h.excess) }

// meanOver is what divides g in a measurement. Pairs are counted against the picks' own density, so an excess
// at one distance is a lack at all.
func (p pattern) meanOver(rings []Ring) float64 {
	mean := 1.0
	for _, r := range rings {
		mean += r.share * (p.g(r.Middle()) - 1)
	}
	return mean
}

// expected gives the rings as the mean of many sites would have them, or nil for an even scatter or a band.
func (p pattern) expected(rings []Ring) []Ring {
	if p.g(0) == 1 {
		return nil
	}
	mean, rings := p.meanOver(rings), slices.Clone(rings)
	for i := range rings {
		rings[i].G, rings[i].variance = p.g(rings[i].Middle())/mean, 0
	}
	return rings
}

// contrast is a χ² between a pattern and the rings, taken on square roots, which evens out their errors.
func (p pattern) contrast(rings []Ring) (sum float64) {
	mean := p.meanOver(rings)
	// However many the picks, one site differs from the next, and its outline is not exactly known.
	const leastError = 0.02
	for _, r := range rings {
		sum += 4 * square(math.Sqrt(r.G)-math.Sqrt(p.g(r.Middle())/mean)) / (r.variance + square(leastError))
	}
	return sum
}

// refine finds the least contrast near a pattern, changing only the humps that it has.
func (p pattern) refine(rings []Ring) pattern {
	var start []float64
	for _, h := range []hump{p.clusters, p.patches} {
		if h.excess > 0 {
			start = append(start, math.Log(h.excess), math.Log(h.scale))
		}
	}
	least, most := rings[0].Inner, min(rings[len(rings)-1].Outer, 2*limits.ClusterScale)
	with := func(x []float64) pattern {
		q := p
		for _, h := range []*hump{&q.clusters, &q.patches} {
			if h.excess > 0 {
				*h, x = hump{min(max(math.Exp(x[0]), slightest/2), 1e9), min(max(math.Exp(x[1]), least), most)}, x[2:]
			}
		}
		q.patches.excess = min(q.patches.excess, math.Expm1(square(limits.Strength)))
		return q
	}
	return with(minimise(func(x []float64) float64 { return with(x).contrast(rings) }, start...))
}

// best refines the likeliest of some patterns: one for a hump at each ring, as high as the ring.
func best(rings []Ring, with func(hump) pattern) pattern {
	found, least := pattern{}, math.Inf(1)
	for _, r := range rings {
		p := with(hump{max(r.G-1, slightest), 2 * r.Middle()})
		if c := p.contrast(rings); c < least {
			found, least = p, c
		}
	}
	return found.refine(rings)
}

// candidates fits by minimum contrast (Diggle and Gratton 1984). It gives an even scatter, or clusters and
// patches as rivals, or else both at once if the rings show two scales.
func candidates(rings []Ring) []pattern {
	// An even scatter gains this much from a hump in about one list in a thousand.
	const significant = 17
	if len(rings) < ringsPerOctave {
		return []pattern{{}}
	}
	clusters := pattern{clusters: clustersOf(rings)}
	patches := best(rings, func(h hump) pattern { return pattern{patches: h} })
	single := min(clusters.contrast(rings), patches.contrast(rings))
	if (pattern{}).contrast(rings)-single < significant || clusters.clusters.excess < slightest {
		return []pattern{{}}
	}
	h := clusters.clusters
	both := pattern{clusters: hump{h.excess / 2, h.scale / 2}, patches: hump{min(h.excess/2, 0.3), h.scale * 4}}.refine(rings)
	apart := both.patches.scale > 3*both.clusters.scale && min(both.clusters.excess, both.patches.excess) >= slightest
	if c := both.contrast(rings); apart && single-c > significant && c < single/3 {
		return []pattern{both}
	}
	return []pattern{clusters, patches}
}

// peakedness tells patches from clusters, which can have the same pair correlation. Patches have a few
// dense peaks above much middling ground, and clusters have peaks of like height with bare ground between.
// It compares two means of how many others share a rock's square, weighted so that the strength of the
// clustering all but cancels.
func peakedness(places [][2]float64, side float64) float64 {
	box := polygon.BoxOf(places)
	var sum, logSum float64
	const shifts = 4
	cells := make([]uint64, len(places))
	for shift := range shifts {
		corner := [2]float64{box.XMin - side*float64(shift%2)/2, box.YMin - side*float64(shift/2)/2}
		for i, p := range places {
			cells[i] = cellOf(p, corner, side)
		}
		slices.Sort(cells)
		for rest := cells; len(rest) > 0; {
			n, _ := slices.BinarySearch(rest, rest[0]+1)
			sum, logSum, rest = sum+square(float64(n)), logSum+float64(n)*math.Log(float64(n)), rest[n:]
		}
	}
	n := float64(shifts * len(places))
	return 0.6*math.Log(sum/n) - logSum/n + 0.4*math.Log(n)
}

package fit

import (
	"math"
	"slices"
)

// Solid rocks push each other out of a crowd, so the clusters that they were drawn in were tighter than
// those in which they lie.

// undoCrowding looks for clusters that settle into those of the picks, if the drawn site's are much weaker.
// Each trial is corrected by how far its site missed, and the nearest is kept.
func (f *fitter) undoCrowding(lengths sizes) error {
	const crowded, weaker, mostTrials, near = 0.4, 0.75, 4, 0.15
	if f.pattern.g(0) == 1 || f.Spec.Contact != "" || f.Unsettled || f.layers()*f.pattern.g(0) < crowded {
		return nil
	}
	want := clustersOf(f.Picks.Rings)
	if len(f.Drawn.Rings) == 0 || clustersOf(f.Drawn.Rings).excess > weaker*want.excess {
		return nil
	}
	found, least := f.pattern, misfit(f.Picks.Rings, f.Drawn.Rings)
	for trial, h := 0, want; trial < mostTrials; trial++ {
		spec := f.Spec
		spec.Bottom.Rocks = slices.Clone(spec.Bottom.Rocks)
		pattern{clusters: h}.write(&spec.Bottom.Rocks[0])
		drawn, err := f.draw(spec, true)
		if err != nil {
			return err
		}
		rings := f.ringsOf(drawn)
		if !f.mostArePlaced(drawn) || len(rings) == 0 {
			break
		}
		if miss := misfit(f.Picks.Rings, rings); miss < least {
			found, least = pattern{clusters: h}, miss
		}
		got := clustersOf(rings)
		if math.Abs(got.excess/want.excess-1) < near && math.Abs(got.scale/want.scale-1) < near {
			break
		}
		h = hump{h.excess * min(want.excess/got.excess, 2), h.scale * min(max(want.scale/got.scale, 0.5), 2)}
	}
	if found == f.pattern {
		return nil
	}
	f.pattern, f.Expected = found, nil // which would be that of rocks that have not settled
	found.write(f.group())
	f.remark("The clusters are tighter than the picks', since solid rocks push each other out of them.")
	return f.finish(lengths)
}

// clustersOf gives the one scale of clusters that is nearest to some rings.
func clustersOf(rings []Ring) hump {
	return best(rings, func(h hump) pattern { return pattern{clusters: h} }).clusters
}

// misfit compares two pair correlations on the same ground, at the distances that both have.
func misfit(want, got []Ring) float64 {
	sum, shared := 0.0, 0.0
	for _, w := range want {
		if i := slices.IndexFunc(got, func(r Ring) bool { return r.Inner == w.Inner }); i >= 0 && w.Precise() {
			sum, shared = sum+square(math.Sqrt(w.G)-math.Sqrt(got[i].G)), shared+1
		}
	}
	return sum / shared
}

package score

import (
	"cmp"
	"slices"

	"github.com/clast-rocks/clast/bench/internal/results"
)

// Score is a target with its medians.
type Score struct {
	Target
	// Pairs has one for each SIMD back end, the best first.
	Pairs []Pair
	// For a gravel bar, Packed stones were made and Drawn of them show. Other workloads have no Drawn.
	Drawn, Packed float64
}

// Pair is the two sides of a comparison.
type Pair struct {
	Ours, Theirs float64
	// Gain is theirs over ours. If both had as many turns, it is the median of that turn by turn, since a
	// shared machine has fast and slow spells, and the two sides' own medians may fall in different ones.
	Gain float64
}

// All scores the targets whose both sides were measured on every back end.
func All(targets []Target, backEnds []string, set *results.Set) (scores []Score) {
	for _, t := range targets {
		s := Score{Target: t}
		for _, backEnd := range backEnds {
			ours, other := t.Names(backEnd)
			p := Pair{Ours: median(set, ours, t.Unit), Theirs: t.Fixed}
			if other != "" {
				p.Theirs = median(set, other, t.Unit)
			}
			p.Gain = cmp.Or(set.MedianRatio(other, ours, t.Unit), p.Theirs/p.Ours)
			s.Pairs = append(s.Pairs, p)
			s.Drawn, s.Packed = set.Median(ours, "drawn/op"), set.Median(ours, "rocks/op")
		}
		if !slices.ContainsFunc(s.Pairs, func(p Pair) bool { return p.Ours == 0 || p.Theirs == 0 }) {
			scores = append(scores, s)
		}
	}
	return scores
}

func median(set *results.Set, name, unit string) float64 {
	if unit == perPixel {
		return set.Median(name, "ns/op") / max(set.Median(name, "pixels/op"), 1)
	}
	return set.Median(name, unit)
}

// Ratio is the figure that Must and Goal bound: a speed-up or, with Ceiling, ours over theirs.
func (t Target) Ratio(p Pair) float64 {
	if t.Ceiling {
		return 1 / p.Gain
	}
	return p.Gain
}

// reaches says whether a bound is met, or there is none.
func (t Target) reaches(p Pair, bound float64) bool {
	if t.Ceiling && bound > 0 {
		return t.Ratio(p) <= bound
	}
	return t.Ratio(p) >= bound
}

// Holds says whether Must is met on every back end.
func (s Score) Holds() bool {
	return !slices.ContainsFunc(s.Pairs, func(p Pair) bool { return !s.reaches(p, s.Must) })
}

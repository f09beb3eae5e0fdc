package fit

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core/internal/limits"
)

// classes counts lengths between edges that part distinct values. A likelihood on them is as right for
// lengths that were rounded to a decimetre as for exact ones, and as quick for a million as for a hundred.
type classes struct {
	edges  []float64
	longer []float64 // how many rocks are longer than each edge
	step   float64   // to which the lengths were rounded
}

func newClasses(sorted []float64) classes {
	n, step := len(sorted), sorted[0]/2 // of rounding
	for i := 1; i < n; i++ {
		if gap := sorted[i] - sorted[i-1]; gap > 0 {
			step = min(step, gap)
		}
	}
	c := classes{edges: []float64{sorted[0] - step/2}, longer: []float64{float64(n)}, step: step}
	for i := 0; ; {
		// A class has a hundredth of the rocks, and fewer toward the largest.
		last := sorted[i+max(1, min(n/100, (n-i)/5))-1]
		if i = sort.Search(n, func(k int) bool { return sorted[k] > last }); i == n {
			return classes{append(c.edges, last+step/2), append(c.longer, 0), step}
		}
		c.edges, c.longer = append(c.edges, (last+sorted[i])/2), append(c.longer, float64(n-i))
	}
}

func (c classes) from(i int) classes { return classes{c.edges[i:], c.longer[i:], c.step} }

// A law gives how many rocks are longer than some length, up to any scale and offset.
type law func(length float64) float64

// cut makes a law the share of the rocks between the first edge and the last.
func (c classes) cut(l law) law {
	all, none := l(c.edges[0]), l(c.edges[len(c.edges)-1])
	return func(length float64) float64 { return (l(length) - none) / (all - none) }
}

// misfit is the negative logarithm of a law's likelihood.
func (c classes) misfit(l law) (sum float64) {
	share, before := c.cut(l), 1.0
	for i := 1; i < len(c.edges); i++ {
		after := share(c.edges[i])
		if !(before > after) {
			return math.MaxFloat64
		}
		sum, before = sum-(c.longer[i-1]-c.longer[i])*math.Log(before-after), after
	}
	return sum
}

// follow reports whether the rocks are as a law has them at every edge. The errors have a floor, since no
// law passes for a million real rocks.
func (c classes) follow(l law) bool {
	const nearEnough, errors = 0.015, 3.8 // which the right law passes in 99 lists of 100
	share, n := c.cut(l), c.longer[0]
	for i, edge := range c.edges {
		p := share(edge)
		variance := n*p*(1-p) + 1 + square(nearEnough*n*min(p, 1-p))
		if !(square(c.longer[i]-n*p) <= square(errors)*variance) {
			return false
		}
	}
	return true
}

func powerLaw(alpha float64) law {
	if alpha == 1 {
		return math.Log
	}
	return func(length float64) float64 { return math.Pow(length, 1-alpha) }
}

// alpha is the likeliest exponent of a power law, among those that a scene may have.
func (c classes) alpha() float64 {
	within := func(x []float64) float64 { return min(max(x[0], 0), limits.Alpha) }
	return within(minimise(func(x []float64) float64 { return c.misfit(powerLaw(within(x))) + math.Abs(x[0]-within(x)) }, 3))
}

// logNormal is the likeliest lognormal. Its median may lie below the shortest rock that was seen.
func (c classes) logNormal() distuv.LogNormal {
	of := func(x []float64) distuv.LogNormal { return distuv.LogNormal{Mu: x[0], Sigma: math.Exp(x[1])} }
	return of(minimise(func(x []float64) float64 { return c.misfit(of(x).Survival) }, math.Log(c.edges[len(c.edges)/3]), -0.5))
}

// tail finds the least length above which a fair number of the rocks follow a power law, as Clauset,
// Shalizi and Newman (2009) do. It gives zeros if there is none.
func (c classes) tail() (above, alpha float64) {
	const fewest = 50
	for i := 0; i < len(c.edges)-3 && c.longer[i] >= max(fewest, c.longer[0]/10); i += 1 + len(c.edges)/40 {
		tail := c.from(i)
		if alpha := tail.alpha(); tail.follow(powerLaw(alpha)) {
			return c.edges[i], alpha
		}
	}
	return 0, 0
}

// hasQuartiles reports whether a law's quartiles are within a twentieth of the rocks'.
func (c classes) hasQuartiles(l law, sorted []float64) bool {
	share := c.cut(l)
	for i, q := range quartiles(sorted) {
		slack := min(0.05*q+c.step/2, 0.08*q)
		if want := 0.75 - 0.25*float64(i); share(q-slack) < want || share(q+slack) > want {
			return false
		}
	}
	return true
}

// sizes is the law of the picks' lengths. With neither an alpha nor a lognormal, it is the lengths themselves.
type sizes struct {
	sorted            []float64
	shortest, longest float64
	classes           classes
	alpha             *float64
	logNormal         *distuv.LogNormal
	// A power law of tailAlpha holds above tailFrom, if that is not 0.
	tailFrom, tailAlpha float64
}

// fitLengths takes the simplest law that the lengths follow.
func fitLengths(lengths []float64) sizes {
	slices.Sort(lengths)
	if lengths[0] == lengths[len(lengths)-1] {
		return sizes{sorted: lengths, shortest: lengths[0], longest: lengths[0], alpha: new(0.0)}
	}
	c := newClasses(lengths)
	s := c.simplestLaw(lengths)
	if s.alpha == nil && s.logNormal == nil {
		// A detection limit that came before the rounding leaves the first class half empty.
		c.edges = slices.Concat(lengths[:1], c.edges[1:])
		if cut := c.simplestLaw(lengths); cut.alpha != nil || cut.logNormal != nil {
			return cut
		}
	}
	return s
}

func (c classes) simplestLaw(lengths []float64) sizes {
	s := sizes{sorted: lengths, classes: c, shortest: c.edges[0], longest: c.edges[len(c.edges)-1]}
	alpha, logNormal := c.alpha(), c.logNormal()
	serves := func(l law) bool { return c.follow(l) && c.hasQuartiles(l, lengths) }
	// A lognormal has one more parameter, and can mimic any power law. It must gain this much, and more in a long list.
	gain := max(4, 1e-3*float64(len(lengths)))
	curved := serves(logNormal.Survival)
	if serves(powerLaw(alpha)) && (!curved || c.misfit(powerLaw(alpha))-c.misfit(logNormal.Survival) < gain) {
		s.alpha = &alpha
	} else if s.tailFrom, s.tailAlpha = c.tail(); curved {
		s.logNormal = &logNormal
	}
	return s
}

package place

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// pattern is how a group without a list spreads its rocks.
type pattern struct {
	axes    [2]axis // of the rocks, or of the parents if there are clusters
	parents int64
	strata  []stratum
	// halfDiagonalPerLength turns a rock's length into a bound on its reach.
	halfDiagonalPerLength float64

	thinning
	districts *district // of an exact count, unless it keeps every rock that is drawn
}

// stratum is a range of sizes that is placed on its own, so that the search for a rare large rock does
// not have to draw all the small ones round it.
type stratum struct {
	law     simd.SizeLaw
	longest float32
}

const (
	// sorting is the r of a sorted band. It gives a rock's length and its distance from the source a rank
	// correlation of r − 0.3·r² = 0.6.
	sorting = 0.785
	// Each stratum hands on this share of its rocks, the largest, to the next.
	stratumShare = 1.0 / 32
	// A stratum is split while more than this many of its rocks lie within the reach of its largest.
	tolerableExtra = 512
)

// Purposes of a group's or a patch's draws.
const (
	forCount = iota
	forPatch
	forSplit
	forLow
	forHigh
	forRocks
	forThinning
	forPatchiness
	forRank
	forRetry
)

func (g *population) planPattern() {
	family := g.models.Of(g.Shape).Family
	g.halfDiagonalPerLength = reachOf(&family, 1, 0, 0)
	g.reach = float64(g.halfDiagonalPerLength*g.DMax) + roundingMargin
	g.planStrata()
	g.planThinning()
}

// supply draws the number of rocks for a density over the region, and so the number of ids.
func (g *population) supply(density float64) {
	const most = 1 << 50 // rocks before thinning, which a float64 counts exactly
	var rocks float64
	box, counts := g.Bounds(), g.key.With(forCount).Stream()
	if g.Clusters.Density > 0 {
		box = box.Grow(float64(clusterSigmas * g.Clusters.Scale))
		g.axes = axesOf(box, scene.Band{})
		g.parents = counts.Poisson(float64(g.Clusters.Density * box.Area()))
		if rocks = float64(density / g.Clusters.Density * float64(g.parents)); g.isThinned() {
			rocks *= g.Area() / g.mass
		}
	} else if g.axes = axesOf(box, g.Band); g.isThinned() {
		rocks = density * g.Area() * g.site.BandMass(box) / g.mass
	} else {
		// The patch covers the region's bounding box, of whose rocks the region keeps its share.
		rocks = density * g.Area() / shareIn(g.axes, g.Region...)
	}
	if !g.isThinned() {
		g.count = counts.Poisson(min(float64(rocks), 2*math.MaxUint32))
		return
	}
	root := g.root(0)
	root.ceiling = g.ceiling(g.Bounds(), new(bool), new(patchPoints))
	if rocks = float64(rocks * float64(root.ceiling)); rocks > most {
		g.count = most
		return
	}
	root.rocks = counts.Poisson(rocks)
	g.count = g.planPlots(root)
}

func axesOf(box core.Box, band scene.Band) [2]axis {
	x, y := evenAxis(box.XMin, box.XMax), evenAxis(box.YMin, box.YMax)
	switch band.Edge {
	case scene.XMin:
		x = bandAxis(box.XMin, box.XMax, band.Width)
	case scene.XMax:
		x = bandAxis(box.XMax, box.XMin, band.Width)
	case scene.YMin:
		y = bandAxis(box.YMin, box.YMax, band.Width)
	case scene.YMax:
		y = bandAxis(box.YMax, box.YMin, band.Width)
	case scene.NoEdge:
	}
	return [2]axis{x, y}
}

func (g *population) planStrata() {
	// At α = 1 the law's formula is 0/0. This near to it, the two differ by less than a rock is rounded.
	exponent := math.Copysign(max(math.Abs(1-g.Alpha), 1e-3), 1-g.Alpha)
	law := simd.SizeLaw{
		Length: rangeOf(g.DMin, g.DMax), Ratio: float32(exact.Pow(g.DMax/g.DMin, exponent)), Power: float32(1 / exponent),
		Steps: precision.LengthSteps, Share: rangeOf(0, 1),
	}
	if g.Band.Sorted {
		law.Sorting = sorting
	}
	for {
		larger := law.Share.Max * stratumShare
		crowded := g.Density*float64(law.Share.Max)*4*g.reach*g.reach > tolerableExtra
		if !crowded || float64(g.longestOf(law, law.Share.Max)) > g.DMax/2 {
			g.strata = append(g.strata, stratum{law, g.longestOf(law, 0)})
			return
		}
		law.Share.Min = larger
		g.strata = append(g.strata, stratum{law, g.longestOf(law, larger)})
		law.Share = simd.Range{Max: larger}
	}
}

// longestOf bounds the length of the rocks that are not among the given share of the largest.
func (g *population) longestOf(law simd.SizeLaw, share float32) float32 {
	return float32(g.lengthAt(law, share)*1.001) + 1.0/precision.LengthSteps
}

func (g *population) lengthAt(law simd.SizeLaw, share float32) float32 {
	law.Share = simd.Range{Min: share, Max: share}
	length := simd.Resize([]float32{0}, 1)
	g.drawLengths(length, length, &law)
	return length[0]
}

// LengthExceededBy gives the length that some number of a generated group's rocks exceed, on average.
func (gs *Groups) LengthExceededBy(group int, rocks float64) float32 {
	g := &gs.list[group]
	if rocks >= g.ExpectedRocks() {
		return 0
	}
	law := g.strata[0].law
	law.Sorting = 0
	return g.lengthAt(law, float32(rocks/g.ExpectedRocks()))
}

// drawLengths turns uniform draws into lengths, by the group's table or else by its power law.
func (g *population) drawLengths(draws, along []float32, law *simd.SizeLaw) {
	if g.Lengths != nil {
		simd.TabledLengths(draws, along, g.Lengths, law)
	} else {
		simd.RandomLengths(draws, along, law)
	}
}

// Package report charts a group of rocks: its sizes against the law that was asked for, its shapes
// and its headings. All that it keeps of the rocks is counts, which tiles and shards can add up.
package report

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
)

const (
	sizeBins    = 32
	ratioBins   = 30 // a multiple of 3, so that Zingg's lines at 2/3 fall between bins
	headingBins = 18 // over half a turn, since an axis points both ways

	firstShape   = sizeBins
	firstHeading = firstShape + ratioBins*ratioBins

	// Counters is the number of counts for one group.
	Counters = firstHeading + headingBins
)

// Bins gives the three counters that rock i of a batch adds one to.
func Bins(g *scene.Group, r *core.Rocks, i int) [3]int {
	length, width, height := float64(r.Length[i]), float64(r.Width[i]), float64(r.Height[i])
	size := 0
	if g.DMax > g.DMin {
		size = bin(exact.Log(length/g.DMin)/exact.Log(g.DMax/g.DMin), sizeBins)
	}
	// A column's longest axis is its height.
	a, b, c := max(length, width, height), max(min(length, width), min(max(length, width), height)), min(length, width, height)
	heading := int(math.Round(float64(r.Heading[i])*headingBins/180)) % headingBins
	return [3]int{
		size,
		firstShape + bin(b/a, ratioBins)*ratioBins + bin(c/b, ratioBins),
		firstHeading + (heading+headingBins)%headingBins,
	}
}

// bin places a share from 0 to 1 in one of n bins.
func bin(share float64, n int) int { return min(max(int(share*float64(n)), 0), n-1) }

// sizeAt is the length that lies a share of the way through the group's range, on a log scale.
func sizeAt(g *scene.Group, share float64) float64 { return g.DMin * exact.Pow(g.DMax/g.DMin, share) }

// shareLonger is the share of a group's rocks that its power law makes at least d long.
func shareLonger(g *scene.Group, d float64) float64 {
	k := 1 - g.Alpha
	if math.Abs(k) < 1e-6 {
		return exact.Log(g.DMax/d) / exact.Log(g.DMax/g.DMin)
	}
	return (exact.Pow(d/g.DMax, k) - 1) / (exact.Pow(g.DMin/g.DMax, k) - 1)
}

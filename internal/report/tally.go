// Package report charts a group of rocks: its sizes against the law that was asked for, its shapes
// and its headings. All that it keeps of the rocks is counts, which tiles and shards can add up.
package report

import (
	"math"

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

// Group is what the charts know of a group of rocks.
type Group struct {
	Name       string
	DMin, DMax float64 // the range of the lengths
	// ShareLonger is the share of the rocks that should be at least d long, by the law that Law
	// names. It is nil if the lengths follow no law.
	ShareLonger func(d float64) float64
	Law         string
}

// Bins gives the three counters that a rock adds one to.
func Bins(g *Group, length, width, height, headingDeg float64) [3]int {
	size := 0
	if g.DMax > g.DMin {
		size = bin(exact.Log(length/g.DMin)/exact.Log(g.DMax/g.DMin), sizeBins)
	}
	// These are the axes from longest to shortest: a basalt column's longest is its height.
	a, b, c := max(length, width, height), max(min(length, width), min(max(length, width), height)), min(length, width, height)
	heading := int(math.Round(headingDeg*headingBins/180)) % headingBins
	return [3]int{
		size,
		firstShape + bin(b/a, ratioBins)*ratioBins + bin(c/b, ratioBins),
		firstHeading + (heading+headingBins)%headingBins,
	}
}

// bin places a share from 0 to 1 in one of n bins.
func bin(share float64, n int) int { return min(max(int(share*float64(n)), 0), n-1) }

// sizeAt is the length that lies a share of the way through the group's range, on a log scale.
func sizeAt(g *Group, share float64) float64 { return g.DMin * exact.Pow(g.DMax/g.DMin, share) }

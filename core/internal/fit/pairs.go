package fit

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/polygon"
)

// Ring is the pair correlation between two distances: how many times as many pairs of rocks lie that far
// apart as would in an even scatter on the same ground.
type Ring struct {
	Inner, Outer, G float64
	share           float64 // of all pairs, in an even scatter
	variance        float64 // of G, in an even scatter
}

// Middle is the ring's typical distance.
func (r Ring) Middle() float64 { return math.Sqrt(r.Inner * r.Outer) }

// Precise reports whether the ring has pairs enough to give G within about a sixth.
func (r Ring) Precise() bool { return r.variance < 0.03*max(r.G, 1) }

const (
	ringsPerOctave = 3
	// pairsPerOctave bounds the work. Where there are more pairs, a sample of the places serves.
	pairsPerOctave = 1.5e6
	// mostPairs ends the rings. Beyond this share of all pairs, they tell of the ground's outline and little else.
	mostPairs = 0.4
)

// correlate gives the pair correlation from a least distance up, by the estimator of Landy and Szalay (1993).
// The ground's outline enters only through even, an even scatter on it. Both lists are in random order.
func correlate(places, even [][2]float64, least float64) (rings []Ring) {
	box := polygon.BoxOf(places).Union(polygon.BoxOf(even))
	corner, across := [2]float64{box.XMin, box.YMin}, math.Hypot(box.Width(), box.Height())
	inner := max(least, across/(1<<cellBits-2))
	// crowding is the share of pairs within the last octave. A small trial gives the first.
	trial := places[:min(len(places), 2000)]
	crowding, total := (countPairs(trial, nil, corner, inner).all[0]+1)/square(float64(len(trial))), 0.0
	for ; inner < across; inner *= 2 {
		sample := int(math.Sqrt(pairsPerOctave / (8 * crowding)))
		d, r := places[:min(sample, len(places))], even[:min(sample, len(even))]
		c, nd, nr := countPairs(d, r, corner, inner), float64(len(d)), float64(len(r))
		dd, dr, rr := nd*(nd-1)/2, nd*nr, nr*(nr-1)/2
		crowding = max((c.all[0]+1)/dd, (c.all[2]+1)/rr)
		for i, n := range c.rings {
			share := n[2] / rr
			if total += share; total > mostPairs {
				return rings
			}
			const fewest = 3 // pairs expected, for a ring to tell anything
			if share*min(dd, rr/10) >= fewest {
				rings = append(rings, Ring{
					Inner: inner * math.Exp2(float64(i)/ringsPerOctave), Outer: inner * math.Exp2(float64(i+1)/ringsPerOctave),
					G: max(1+(n[0]/dd-2*n[1]/dr+share)/share, 0), share: share, variance: (1/dd + 4/dr + 1/rr) / share,
				})
			}
		}
	}
	return rings
}

// pairCounts are by how many of a pair are of the even scatter.
type pairCounts struct {
	rings [ringsPerOctave][3]float64
	all   [3]float64 // nearer than the last ring's end
}

// A key has a cell's row and column, and then the number of a place.
const cellBits, indexBits = 22, 20

// countPairs counts those from inner to twice that apart.
func countPairs(places, even [][2]float64, corner [2]float64, inner float64) (c pairCounts) {
	all := slices.Concat(places, even)
	keys := make([]uint64, len(all))
	for i, p := range all {
		keys[i] = cellOf(p, corner, 2*inner)<<indexBits | uint64(i)
	}
	slices.Sort(keys)
	type point struct {
		x, y float64
		even int
	}
	points := make([]point, len(all))
	for k, key := range keys {
		i := int(key & (1<<indexBits - 1))
		points[k], keys[k] = point{all[i][0], all[i][1], min(i/len(places), 1)}, key>>indexBits
	}
	var bounds [ringsPerOctave + 1]float64
	for i := range bounds {
		bounds[i] = square(inner * math.Exp2(float64(i)/ringsPerOctave))
	}
	count := func(p point, others []point) {
		for _, q := range others {
			if d := square(p.x-q.x) + square(p.y-q.y); d < bounds[ringsPerOctave] {
				c.all[p.even+q.even]++
				for i := ringsPerOctave - 1; i >= 0; i-- {
					if d >= bounds[i] {
						c.rings[i][p.even+q.even]++
						break
					}
				}
			}
		}
	}
	// Each point meets the rest of its cell, the cell to the east, and the three to the north.
	var east, northWest, northEast int
	pass := func(k *int, cell uint64) {
		for *k < len(keys) && keys[*k] < cell {
			*k++
		}
	}
	for k, p := range points {
		pass(&east, keys[k]+2)
		pass(&northWest, keys[k]+1<<cellBits-1)
		pass(&northEast, keys[k]+1<<cellBits+2)
		count(p, points[k+1:east])
		count(p, points[northWest:northEast])
	}
	return c
}

// cellOf numbers the squares of a grid, row by row from a corner.
func cellOf(p, corner [2]float64, side float64) uint64 {
	return uint64((p[1]-corner[1])/side)<<cellBits + uint64((p[0]-corner[0])/side)
}

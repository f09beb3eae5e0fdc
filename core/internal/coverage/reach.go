package coverage

import (
	"cmp"
	"math"
	"slices"
)

// void is bare ground that a reach of size would cover: a gap between two sets of picks, or a hole
// that they enclose once the reach is mouth.
type void struct{ mouth, size float64 }

// The constants were chosen on simulated surveys, of which the tests keep some.
const (
	// mostParts is how many separate areas a survey may have. More are taken for clusters.
	mostParts = 6
	// Each natural void is less than nextVoid times as large as the one before.
	nextVoid = 1.5
	// Among evenly scattered rocks, no edge is longer than leastReach mean spacings.
	leastReach = 4.5
)

// reach is the length of the longest edge that lies on surveyed ground.
func (m *mesh) reach() float64 {
	edges := m.byLength()
	largest, voids := m.gaps(edges)
	voids = append(voids, m.holes(edges, largest)...)
	slices.SortFunc(voids, func(a, b void) int { return cmp.Compare(a.size, b.size) })
	for _, v := range voids {
		if v.size <= nextVoid*largest && v.mouth <= largest {
			largest = max(largest, v.size)
		}
	}
	reach := nextVoid * largest
	return max(reach, leastReach*math.Sqrt(m.within(reach).area/float64(len(m.places))))
}

// byLength lists one half of each edge, from the shortest up.
func (m *mesh) byLength() []int32 {
	var keys []uint64
	for e, twin := range m.twin {
		if int32(e) < twin {
			keys = append(keys, uint64(math.Float32bits(float32(m.length[e])))<<32|uint64(e))
		}
	}
	slices.Sort(keys)
	edges := make([]int32, len(keys))
	for i, key := range keys {
		edges[i] = int32(uint32(key))
	}
	return edges
}

// gaps joins the picks by ever longer edges. It gives the length at which nine in ten have come together in a
// few large parts, and the gaps that are then left.
func (m *mesh) gaps(edges []int32) (together float64, left []void) {
	distinct := int32(len(m.places) - frameCorners)
	large := max(fewestInPart, distinct/50)
	parts := newSets(len(m.places))
	var largeParts, inLarge int32
	tally := func(root, sign int32) {
		if size := parts.size[root]; size >= large {
			largeParts, inLarge = largeParts+sign, inLarge+sign*size
		}
	}
	for _, e := range edges {
		if math.IsInf(m.length[e], 1) {
			break
		}
		from, to := m.ends(e)
		if from, to = parts.find(from), parts.find(to); from == to {
			continue
		}
		tally(from, -1)
		tally(to, -1)
		tally(parts.join(from, to), +1)
		if together > 0 {
			left = append(left, void{size: m.length[e]})
		} else if largeParts <= mostParts && 10*inLarge >= 9*distinct {
			together = m.length[e]
		}
	}
	return together, left
}

// holes joins the triangles across ever shorter edges. Where two sets meet, that with the smaller
// triangles was a hole, and the edge its mouth. Only those above a least size are listed.
func (m *mesh) holes(edges []int32, least float64) (found []void) {
	bare := newSets(len(m.from) / 3)
	size := make([]float64, len(bare.size))
	for t := range size {
		size[t] = m.span(int32(3 * t))
	}
	for _, e := range slices.Backward(edges) {
		if a, b := bare.find(e/3), bare.find(m.twin[e]/3); a != b {
			if hole := min(size[a], size[b]); hole > max(least, m.length[e]) {
				found = append(found, void{mouth: m.length[e], size: hole})
			}
			size[bare.join(a, b)] = max(size[a], size[b])
		}
	}
	return found
}

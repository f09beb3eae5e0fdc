package settle

import (
	"iter"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/internal/simd"
)

// kind says which of the four sections at a node of a level's grid is meant.
type kind uint8

const (
	block     kind = iota // north-east of the node
	eastSeam              // from the node eastward
	northSeam             // from the node northward
	crossing              // round the node
)

// key names a section.
type key struct {
	level    int
	col, row int64
	kind     kind
}

// The margins of sections, in a level's units. No rock reaches further than one unit from its centre.
const (
	// A block keeps the centres of its rocks this far from its edges. On the bed the margin widens from
	// the largest rock to the smallest, which leaves the seams room for their own large ones.
	narrowestMargin, lastSeatMargin = 1, 3
	// In a pile it widens as rocks arrive.
	firstPileMargin, widestMargin = 1.5, 4
	// A seam keeps them within seamWidth of its line. It keeps them seamEnd further from its ends than a
	// block does from its edges, which puts two units between them and those of the seams across it.
	seamWidth, seamEnd = 5, 6
	// A crossing keeps them within crossingWidth of its node, and so two units from the next crossing's.
	crossingWidth = 11
)

// bounds is where a section may put the centre of a rock for which a block keeps some margin.
func (lv *level) bounds(k key, margin float64) core.Box {
	x, y := lv.x+float64(float64(k.col)*lv.side), lv.y+float64(float64(k.row)*lv.side)
	across, end := float64(seamWidth*lv.unit), float64((margin+seamEnd)*lv.unit)
	switch k.kind {
	case block:
		return core.Box{XMin: x, YMin: y, XMax: x + lv.side, YMax: y + lv.side}.Grow(float64(-margin * lv.unit))
	case eastSeam:
		return core.Box{XMin: x + end, YMin: y - across, XMax: x + lv.side - end, YMax: y + across}
	case northSeam:
		return core.Box{XMin: x - across, YMin: y + end, XMax: x + across, YMax: y + lv.side - end}
	default:
		return core.Around(x, y, float64(crossingWidth*lv.unit))
	}
}

// rocksBox holds every rock of a section, whole.
func (lv *level) rocksBox(k key) core.Box { return lv.bounds(k, narrowestMargin).Grow(lv.unit) }

// locate gives the block that holds a point, and how far across that block it lies, from 0 to 1.
func (lv *level) locate(x, y float64) (col, row int64, east, north float64) {
	east, north = (x-lv.x)/lv.side, (y-lv.y)/lv.side
	wholeEast, wholeNorth := math.Floor(east), math.Floor(north)
	return int64(wholeEast), int64(wholeNorth), east - wholeEast, north - wholeNorth
}

// next is the section to which one passes on a rock: the nearest seam from a block, and the nearest
// crossing from a seam.
func (lv *level) next(from key, x, y float64) key {
	col, row, east, north := lv.locate(x, y)
	nearestCol, nearestRow := col+int64(east+0.5), row+int64(north+0.5)
	switch {
	case from.kind != block:
		return key{from.level, nearestCol, nearestRow, crossing}
	case math.Abs(north-0.5) >= math.Abs(east-0.5):
		return key{from.level, col, nearestRow, eastSeam}
	default:
		return key{from.level, nearestCol, row, northSeam}
	}
}

// mayPassOn reports whether a later section takes the rocks that one passes on from a point.
func (lv *level) mayPassOn(from key, x, y float64) bool {
	if from.kind == block {
		return !lv.bounds(from, seamWidth).Grow(roundingMargin).Contains(x, y)
	}
	return from.kind != crossing && lv.bounds(lv.next(from, x, y), 0).Grow(-roundingMargin).Contains(x, y)
}

// sectionsOn yields the sections of a level whose rocks may reach into an area, from north to south and
// from west to east, as tiles go.
func (l *Layout) sectionsOn(level int, area core.Box) iter.Seq[key] {
	return func(yield func(key) bool) {
		lv := &l.levels[level]
		if area := area.Intersect(l.scene.Extent.Grow(lv.unit)); area.Width() >= 0 && area.Height() >= 0 {
			west, south, _, _ := lv.locate(area.XMin, area.YMin)
			east, north, _, _ := lv.locate(area.XMax, area.YMax)
			lv.visit(key{level: level, col: west, row: south}, east+1, north+1, area, yield)
		}
	}
}

// visit halves the nodes from one up to a last column and row, to pass quickly over ground without regions.
func (lv *level) visit(from key, east, north int64, area core.Box, yield func(key) bool) bool {
	nodes := lv.bounds(from, 0).Union(lv.bounds(key{col: east, row: north}, 0))
	switch upper := from; {
	case !lv.regions.Touches(nodes.Grow(lv.side + roundingMargin)):
		return true
	case north > from.row:
		upper.row = (from.row+north)>>1 + 1
		return lv.visit(upper, east, north, area, yield) && lv.visit(from, east, upper.row-1, area, yield)
	case east > from.col:
		upper.col = (from.col+east)>>1 + 1
		return lv.visit(from, upper.col-1, north, area, yield) && lv.visit(upper, east, north, area, yield)
	}
	for k := from; k.kind <= crossing; k.kind++ {
		if lv.rocksBox(k).Touches(area) && lv.mayHaveRocks(k) && !yield(k) {
			return false
		}
	}
	return true
}

// mayHaveRocks is false of a section whose blocks all lie off the regions of the level's groups.
func (lv *level) mayHaveRocks(k key) bool {
	blocks := lv.bounds(key{k.level, k.col, k.row, block}, 0)
	if k.kind == eastSeam || k.kind == crossing {
		blocks.YMin -= lv.side
	}
	if k.kind == northSeam || k.kind == crossing {
		blocks.XMin -= lv.side
	}
	return lv.regions.Touches(blocks.Grow(roundingMargin))
}

// adjoining has, for each kind, the sections of earlier rounds that it touches, from its own node.
var adjoining = [...][]key{
	eastSeam:  {{kind: block}, {row: -1, kind: block}},
	northSeam: {{kind: block}, {col: -1, kind: block}},
	crossing: {
		{kind: block}, {row: -1, kind: block}, {col: -1, kind: block}, {col: -1, row: -1, kind: block},
		{kind: eastSeam}, {col: -1, kind: eastSeam}, {kind: northSeam}, {row: -1, kind: northSeam},
	},
}

// before yields the sections that must settle before one can.
func (l *Layout) before(k key) iter.Seq[key] {
	return func(yield func(key) bool) {
		lv := &l.levels[k.level]
		for level := range k.level {
			for other := range l.sectionsOn(level, lv.rocksBox(k)) {
				if !yield(other) {
					return
				}
			}
		}
		for _, step := range adjoining[k.kind] {
			if other := (key{k.level, k.col + step.col, k.row + step.row, step.kind}); lv.mayHaveRocks(other) && !yield(other) {
				return
			}
		}
	}
}

func (k kind) round() int { return (int(k) + 1) / 2 }

// section is the rocks that have settled in one. Each list but passedOn is in id order.
type section struct {
	seated   []place.Rock
	piled    []piledRock
	passedOn []waitingRock
	leftOut  []LeftOut
}

// piledRock rests on other rocks.
type piledRock struct {
	place.Rock
	z           float64
	orientation simd.Quaternion
}

// waitingRock has yet to find a place.
type waitingRock struct {
	place.Rock
	// arrival is its turn to be piled: from 0 to 1, and later for a small rock once it is crowdedOut.
	arrival float32
	// layers is how many times over rocks cover the ground where it was drawn.
	layers uint8
	// crowdedOut says that it has found no room on the bed.
	crowdedOut bool
}

// LeftOut counts rocks of a group that were drawn at or near a point, and found no place.
type LeftOut struct {
	X, Y  float64
	Group uint16
	Rocks int64
}

package settle

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
)

// Layout is how a scene's rocks are divided into sections, and a cache of those that have settled. It is
// safe for concurrent use.
type Layout struct {
	scene     *scene.Scene
	groups    *place.Groups
	generated []group // by index, and zero for a group with a list
	listed    []int   // the indices of the groups with lists
	levels    []level
	pitRocks  pitRocks
	cache     cache
}

// group is what settling needs to know of a group without a list.
type group struct {
	*scene.Group
	reachPerLength float64
	columns        bool
	// furthestMove is how far a rock may move aside.
	furthestMove float64
}

// level is the rocks that reach more than minReach from their centres, and at most maxReach.
type level struct {
	minReach, maxReach float64
	// unit measures the margins of sections. It is at least maxReach.
	unit float64
	// The blocks are squares of this side, and block (0, 0) begins at (x, y).
	x, y, side float64
	regions    *boxtree.Tree // of the groups that have such rocks
}

// Changing any of these moves rocks.
const (
	// minSide, in units, leaves room between a block's crossings.
	minSide = 24
	// Blocks are widened until they hold minRocks on average, since each has a fixed cost. A level's sizes are
	// narrowed until a block holds at most maxRocks, which bounds memory and the cost of a window, but
	// they span at least minSpan where they pile, so that the sizes in a pile are mixed.
	minRocks, maxRocks, minSpan = 1024, 32768, 4
	// maxPileRocks takes the place of maxRocks where that would part a pile's fine rocks from its coarse ones.
	maxPileRocks = 2 * maxRocks
	// roundingMargin covers the rounding of a rock's position and extents.
	roundingMargin = 0.0003
)

// nowhere is the box that holds no point.
var nowhere = core.Box{XMin: math.MaxFloat64, YMin: math.MaxFloat64, XMax: -math.MaxFloat64, YMax: -math.MaxFloat64}

// NewLayout divides a scene's rocks into levels. models has each group's, by its index.
func NewLayout(s *scene.Scene, groups *place.Groups, models []body.Models) *Layout {
	l := &Layout{scene: s, groups: groups, generated: make([]group, len(s.Groups))}
	for i := range s.Groups {
		if g := &s.Groups[i]; g.Listed != nil {
			l.listed = append(l.listed, i)
		} else if g.Density > 0 {
			model := models[i].Of(g.Shape)
			l.generated[i] = group{g, model.ReachPerLength(), model.Upright, 2 * g.DMax}
			if model.Upright {
				l.generated[i].furthestMove = max(2*g.DMax, 3*g.Clusters.Scale)
			}
		}
	}
	for maxReach := l.longestReachUpTo(math.Inf(1)); maxReach > 0; {
		lv := l.newLevel(maxReach)
		l.levels, maxReach = append(l.levels, lv), l.longestReachUpTo(lv.minReach)
	}
	l.cache = cache{entries: map[key]*entry{}, room: cacheBytes, spill: spill{levels: l.levels, rows: map[rowKey]*spilledRow{}}}
	return l
}

// SpillTo names a folder for the settled rocks that memory has no room for. It must come before any settling.
func (l *Layout) SpillTo(dir string) {
	if dir != "" { // reading back is cheap, and the collector lets evicted sections take as much again
		l.cache.spill.dir, l.cache.room = dir, cacheBytes/2
	}
}

// Listed gives the groups with lists, whose rocks do not settle.
func (l *Layout) Listed() []int { return l.listed }

// longestReachUpTo is the greatest reach of any rock that is within a limit, or 0 if none is.
func (l *Layout) longestReachUpTo(limit float64) (maxReach float64) {
	for i := range l.generated {
		if g := &l.generated[i]; g.Group != nil && g.reach(g.DMin-roundingMargin) <= limit {
			maxReach = max(maxReach, min(g.reach(g.DMax+roundingMargin), limit))
		}
	}
	return maxReach
}

// staysUpright reports whether the rocks must not fall, which would lay them on their sides.
func (g *group) staysUpright() bool { return g.columns || g.Upright }

func (g *group) reach(length float64) float64 { return float64(g.reachPerLength * length) }

func (l *Layout) newLevel(maxReach float64) level {
	lv := level{maxReach: maxReach, minReach: maxReach / minSpan, unit: maxReach + roundingMargin}
	for i := range l.generated {
		// Columns move far, and a seam must leave them room to.
		if g := &l.generated[i]; g.columns && lv.holds(g) {
			lv.unit = max(lv.unit, min(g.furthestMove/2, 6*maxReach))
		}
	}
	lv.side = minSide * lv.unit
	for wider := lv; l.longestReachUpTo(lv.minReach) > 0; lv = wider {
		if wider.minReach /= 2; l.mostInBlock(&wider) > maxRocks {
			break
		}
	}
	l.spareThePile(&lv)
	var boxes []core.Box
	extent, rocks, area := l.scene.Extent, 0.0, 0.0
	for i := range l.generated {
		if g := &l.generated[i]; lv.holds(g) {
			boxes, rocks, area = append(boxes, g.Region...), rocks+float64(g.ExpectedRocks()*lv.share(g)), max(area, g.Area())
		}
	}
	lv.regions = boxtree.New(len(boxes), func(i int) core.Box { return boxes[i] })
	listed := 0.0 // per m²: a block loads all that lie on it
	for _, i := range l.listed {
		listed += float64(len(l.scene.Groups[i].Listed)) / extent.Area()
	}
	for wider := lv; rocks*lv.side*lv.side < minRocks*area && lv.side < 2*max(extent.Width(), extent.Height()); lv = wider {
		if wider.side *= 1.25; l.mostInBlock(&wider)+float64(listed*wider.side*wider.side) > maxRocks/2 {
			break
		}
	}
	// The first seams lie outside the extent, so a small scene has none.
	lv.x, lv.y = extent.XMin-float64(widestMargin*lv.unit), extent.YMin-float64(widestMargin*lv.unit)
	return lv
}

// spareThePile moves a level's lower limit if that would cut through the sizes of a pile, since the finer
// rocks would then blanket the coarser.
//
// If it can, it keeps only the largest rocks, which would take the first seats on the bed in any case. The
// next level then has smaller blocks, and can mix a wider range. Otherwise it takes in as many of the finer
// rocks as a block can bear.
func (l *Layout) spareThePile(lv *level) {
	const blanket, seated = 0.3, 0.5 // layers
	const step = 1.19                // a ratio of sizes
	blankets := func() bool { return l.mostLayers(0, lv.minReach, lv.side) >= blanket }
	findSeats := func(minReach float64) bool { return l.mostLayers(minReach, math.Inf(1), lv.side) < seated }
	if !blankets() || findSeats(lv.minReach) {
		return
	}
	if reach := lv.maxReach / step / step; findSeats(reach) {
		for ; findSeats(reach); reach /= step {
			lv.minReach = reach
		}
		return
	}
	for wider := *lv; blankets(); *lv = wider {
		if wider.minReach /= step; l.mostInBlock(&wider) > maxPileRocks {
			return
		}
	}
}

// mostLayers is about how many times over one group's rocks of a range of reaches may cover a square.
func (l *Layout) mostLayers(minReach, maxReach, side float64) (layers float64) {
	for i := range l.generated {
		g := &l.generated[i]
		if g.Group == nil {
			continue
		}
		footprint := place.MeanOverLengths(g.Group, func(length float64) float64 {
			if reach := g.reach(length); reach <= minReach || reach > maxReach {
				return 0
			}
			return place.Footprint * length * length
		})
		bounds := g.Bounds()
		layers = max(layers, footprint*place.MostIn(g.Group, side)/(min(side, bounds.Width())*min(side, bounds.Height())))
	}
	return layers
}

// holds reports whether a group may have rocks of the level.
func (lv *level) holds(g *group) bool {
	return g.Group != nil && g.reach(g.DMax+roundingMargin) > lv.minReach && g.reach(g.DMin-roundingMargin) <= lv.maxReach
}

// mostInBlock is about the most rocks that a block of a level may hold.
func (l *Layout) mostInBlock(lv *level) (rocks float64) {
	for i := range l.generated {
		if g := &l.generated[i]; lv.holds(g) {
			rocks += float64(place.MostIn(g.Group, lv.side) * lv.share(g))
		}
	}
	return rocks
}

// share is that of a group's rocks which belong to the level.
func (lv *level) share(g *group) float64 {
	return g.shareBeyond(lv.minReach) - g.shareBeyond(lv.maxReach)
}

// shareBeyond is the share of the group's rocks that reach further than some distance.
func (g *group) shareBeyond(reach float64) float64 {
	return place.ShareOver(g.Group, reach/g.reachPerLength)
}

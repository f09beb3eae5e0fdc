package settle

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
)

// Layout is how a scene's rocks are divided into sections, and a cache of those that have settled. It is
// safe for concurrent use.
type Layout struct {
	scene  *scene.Scene
	groups *place.Groups
	drawn  []group // by index, and zero for a group with a list
	listed []int   // the indices of the groups with lists
	levels []level
	first  firstRocks
	cache  cache
}

// group is what settling needs to know of a group without a list.
type group struct {
	*scene.Group
	reachPerLength float64
	upright        bool
	// furthestMove is how far a rock may move aside.
	furthestMove float64
}

// level is the rocks that reach more than lowest from their centres, and at most highest.
type level struct {
	lowest, highest float64
	// unit measures the margins of sections. It is at least highest.
	unit float64
	// The blocks are squares of this side, and block (0, 0) begins at (x, y).
	x, y, side float64
	regions    core.Box // round the regions of the groups that have such rocks
}

// Changing any of these moves rocks.
const (
	// minSide, in units, leaves room between a block's crossings.
	minSide = 24
	// A block is widened until it may hold minRocks, since each has a fixed cost. A level's sizes are
	// narrowed until a block holds at most maxRocks, which bounds memory and the cost of a window, but
	// they always span minSpan, so that the sizes in a pile are mixed.
	minRocks, maxRocks, minSpan = 1024, 32768, 4
	// roundingMargin covers the rounding of a rock's position and extents.
	roundingMargin = 0.0003
)

// nowhere is the box that holds no point.
var nowhere = core.Box{XMin: math.MaxFloat64, YMin: math.MaxFloat64, XMax: -math.MaxFloat64, YMax: -math.MaxFloat64}

// NewLayout divides a scene's rocks into levels. models has each group's, by its index.
func NewLayout(s *scene.Scene, groups *place.Groups, models []body.Models) *Layout {
	l := &Layout{scene: s, groups: groups, drawn: make([]group, len(s.Groups))}
	for i := range s.Groups {
		if g := &s.Groups[i]; g.Listed != nil {
			l.listed = append(l.listed, i)
		} else if g.Density > 0 {
			model := models[i].Of(g.Shape)
			l.drawn[i] = group{g, model.ReachPerLength(), model.Upright, 2 * g.DMax}
			if model.Upright {
				l.drawn[i].furthestMove = max(2*g.DMax, 3*g.Clusters.Scale)
			}
		}
	}
	for highest := l.highestUpTo(math.Inf(1)); highest > 0; {
		lv := l.newLevel(highest)
		l.levels, highest = append(l.levels, lv), l.highestUpTo(lv.lowest)
	}
	return l
}

// highestUpTo is the greatest reach of any rock that is within a limit, or 0 if none is.
func (l *Layout) highestUpTo(limit float64) (highest float64) {
	for i := range l.drawn {
		if g := &l.drawn[i]; g.Group != nil && g.reach(g.DMin-roundingMargin) <= limit {
			highest = max(highest, min(g.reach(g.DMax+roundingMargin), limit))
		}
	}
	return highest
}

func (g *group) reach(length float64) float64 { return float64(g.reachPerLength * length) }

func (l *Layout) newLevel(highest float64) level {
	lv := level{highest: highest, lowest: highest / minSpan, unit: highest + roundingMargin}
	for i := range l.drawn {
		// Columns move far, and a seam must leave them room to.
		if g := &l.drawn[i]; g.upright && lv.holds(g) {
			lv.unit = max(lv.unit, min(g.furthestMove/2, 6*highest))
		}
	}
	lv.side = minSide * lv.unit
	for wider := lv; l.highestUpTo(lv.lowest) > 0; lv = wider {
		if wider.lowest /= 2; l.mostInBlock(&wider) > maxRocks {
			break
		}
	}
	extent := l.scene.Extent
	for l.mostInBlock(&lv) < minRocks && lv.side < 2*max(extent.Width(), extent.Height()) {
		lv.side *= 1.25
	}
	// The first seams lie outside the extent, so a small scene has none.
	lv.x, lv.y = extent.XMin-float64(widestMargin*lv.unit), extent.YMin-float64(widestMargin*lv.unit)
	lv.regions = nowhere
	for i := range l.drawn {
		if g := &l.drawn[i]; lv.holds(g) {
			lv.regions = lv.regions.Union(g.Bounds())
		}
	}
	return lv
}

// holds reports whether a group may have rocks of the level.
func (lv *level) holds(g *group) bool {
	return g.Group != nil && g.reach(g.DMax+roundingMargin) > lv.lowest && g.reach(g.DMin-roundingMargin) <= lv.highest
}

// mostInBlock is about the most rocks that a block of a level may hold.
func (l *Layout) mostInBlock(lv *level) (rocks float64) {
	for i := range l.drawn {
		if g := &l.drawn[i]; lv.holds(g) {
			rocks += float64(place.MostIn(g.Group, lv.side) * (g.shareBeyond(lv.lowest) - g.shareBeyond(lv.highest)))
		}
	}
	return rocks
}

// shareBeyond is the share of the group's rocks that reach further than some distance.
func (g *group) shareBeyond(reach float64) float64 {
	switch length := reach / g.reachPerLength; {
	case length >= g.DMax:
		return 0
	case length <= g.DMin:
		return 1
	default:
		return place.ShareLonger(g.Group, length)
	}
}

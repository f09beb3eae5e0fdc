package place

import (
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
)

// roster finds which of some groups can reach an area.
type roster struct {
	groups []int
	index  *boxtree.Tree
}

func (gs *Groups) newRoster(groups []int) roster {
	grounds := make([]core.Box, len(groups))
	for k, i := range groups {
		grounds[k] = gs.list[i].ground()
	}
	return roster{groups, boxtree.New(len(groups), func(k int) core.Box { return grounds[k] })}
}

// ground holds all of the group's rocks.
func (g *population) ground() (centres core.Box) {
	if g.Listed == nil {
		return g.Bounds().Grow(g.reach + roundingMargin)
	}
	for i := range g.Listed {
		if at := core.Around(g.Listed[i].X, g.Listed[i].Y, 0); i == 0 {
			centres = at
		} else {
			centres = centres.Union(at)
		}
	}
	return centres.Grow(g.reach + roundingMargin)
}

// GroupsOn gives, in order, the groups for which Rocks may yield any in an area. The list is valid until the
// next call. window holds the areas of later calls, and only saves time.
func (p *Placer) GroupsOn(area, window core.Box) []int {
	p.present = p.present[:0]
	others := &p.groups.all
	if p.lookUpSheet(area, window); p.sheet != nil {
		others = &p.sheet.others
		for i := range p.onSheet {
			p.present = append(p.present, int(p.onSheet[i].Group))
		}
	}
	others.index.Any(area.Grow(roundingMargin), func(k int) bool { p.present = append(p.present, others.groups[k]); return false })
	slices.Sort(p.present)
	return slices.Compact(p.present)
}

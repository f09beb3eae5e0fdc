package place

import (
	"context"
	"math"
	"sort"
	"sync/atomic"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Groups has the counts and ids of a scene's groups. It is safe for concurrent use.
type Groups struct {
	list    []population
	reach   float64
	failure atomic.Pointer[error] // see Err
	all     roster
	sheets  sheets
}

type population struct {
	*scene.Group
	key     random.Key
	models  *body.Models
	posture simd.Posture
	// The group's ids are among count numbers from firstID on.
	firstID uint32
	count   int64
	reach   float64 // of its largest rock

	pattern
	index *boxtree.Tree // of listed rocks
}

// NewGroups counts the rocks of each group. models has each group's, by its index. newSeater gives a seater
// for the bed before any scour, and is called only for a group with an exact count.
func NewGroups(ctx context.Context, s *scene.Scene, models []body.Models, newSeater func() *seat.Seater) (*Groups, error) {
	groups, nextID := &Groups{list: make([]population, len(s.Groups))}, int64(1)
	for i := range groups.list {
		g := &groups.list[i]
		g.Group, g.firstID = &s.Groups[i], uint32(nextID)
		g.key, g.posture = random.Seed(s.Seed).With(g.Seed), postureOf(g.Group)
		g.models = &models[i]
		if g.Listed != nil {
			g.planList()
		} else if g.planPattern(); g.Count == 0 {
			g.supply(g.Density)
		} else if err := (&counter{groups: groups, index: i, newSeater: newSeater}).plan(ctx); err != nil {
			return nil, err
		}
		groups.reach = max(groups.reach, g.reach)
		if nextID += g.count; nextID > math.MaxUint32 {
			return nil, errTooManyIDs(i)
		}
	}
	all := make([]int, len(groups.list))
	for i := range all {
		all[i] = i
	}
	groups.all = groups.newRoster(all)
	return groups, nil
}

func errTooManyIDs(group int) error {
	return input.Errorf("group %d takes the scene past the 4.29 billion ids that rocks can have, "+
		"counting those of clusters that straddle its edge, of the ground between its zones, and those that its weight or patchiness thins out; "+
		"lower its density, cluster_scale_m or patchiness, or give distant zones a group each", group)
}

func postureOf(g *scene.Group) simd.Posture {
	p := simd.Posture{Sweep: 360, Burial: rangeOf(g.Burial.Min, g.Burial.Max), HeadingSteps: precision.HeadingSteps, BurialSteps: precision.BurialSteps}
	if g.Heading.Aligned {
		p.Mean, p.Spread, p.Sweep = float32(math.Mod(g.Heading.Mean, 360)), float32(g.Heading.Spread), 0
	}
	return p
}

func rangeOf(lo, hi float64) simd.Range { return simd.Range{Min: float32(lo), Max: float32(hi)} }

// IDs gives the run of n numbers that a group's ids are among.
func (gs *Groups) IDs(group int) (first, n uint32) {
	return gs.list[group].firstID, uint32(gs.list[group].count)
}

// Identify gives the group and lithology of the rock with an id, or the group −1 if no group has it.
func (gs *Groups) Identify(id uint32) (group int, l core.Lithology) {
	group = sort.Search(len(gs.list), func(i int) bool { return int64(id) < int64(gs.list[i].firstID)+gs.list[i].count })
	if id == 0 || group == len(gs.list) {
		return -1, 0
	}
	g := &gs.list[group]
	if g.Listed != nil {
		return group, g.Listed[id-g.firstID].Lithology
	}
	return group, g.Lithology
}

// Traits gives the label and the material of a rock.
func (gs *Groups) Traits(id uint32) (label string, m core.Material) {
	group, l := gs.Identify(id)
	return gs.list[group].traits(id, l)
}

// Models says how the bodies of a group are made.
func (gs *Groups) Models(group int) *body.Models { return gs.list[group].models }

// Reach is the furthest that any rock extends from its centre.
func (gs *Groups) Reach() float64 { return gs.reach }

// reachOf bounds how far a rock extends from its centre, however it lies: half the diagonal of its
// box. A width or height that is not positive has yet to be drawn from the family.
func reachOf(f *core.Family, length, width, height float64) float64 {
	if !(width > 0) {
		width = length * f.WidthRatio.Max
	}
	if !(height > 0) {
		height = width * f.HeightRatio.Max
	}
	return float64(0.501 * math.Sqrt(float64(length*length)+float64(width*width)+float64(height*height)))
}

// roundingMargin covers what rounding adds to a rock's position and extents.
const roundingMargin = 3.0 / precision.LengthSteps

package place

import (
	"math"
	"sort"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// Plan has the counts and ids of a scene's groups. It is safe for concurrent use.
type Plan struct{ groups []population }

type population struct {
	*scene.Group
	key     random.Key
	scan    *body.Scan
	posture simd.Posture
	// The group's ids are among count numbers from firstID on.
	firstID uint32
	count   int64
	reach   float64 // of its largest rock

	pattern
	index *boxtree.Tree // of listed rocks
}

// NewPlan counts the rocks of each group. scans has the body of each group that has a shape file, at
// the group's index; it may be nil if none has.
func NewPlan(s *scene.Scene, scans []*body.Scan) (*Plan, error) {
	plan, nextID := &Plan{groups: make([]population, len(s.Groups))}, int64(1)
	for i := range plan.groups {
		g := &plan.groups[i]
		g.Group, g.firstID = &s.Groups[i], uint32(nextID)
		g.key, g.posture = random.Seed(s.Seed).With(g.Seed), postureOf(g.Group)
		if scans != nil {
			g.scan = scans[i]
		}
		if g.Listed != nil {
			g.planList()
		} else {
			g.planPattern()
		}
		if nextID += g.count; nextID > math.MaxUint32 {
			return nil, input.Errorf("group %d takes the scene past the 4.29 billion ids that rocks can have, "+
				"counting those of clusters that straddle its edge and of the ground between its zones; "+
				"lower its density or cluster_scale_m, or give distant zones a group each", i)
		}
	}
	return plan, nil
}

func postureOf(g *scene.Group) simd.Posture {
	p := simd.Posture{Sweep: 360, Burial: rangeOf(g.Burial.Min, g.Burial.Max), HeadingSteps: core.HeadingSteps, BurialSteps: core.BurialSteps}
	if g.Heading.Aligned {
		p.Mean, p.Spread, p.Sweep = float32(math.Mod(g.Heading.Mean, 360)), float32(g.Heading.Spread), 0
	}
	return p
}

func rangeOf(lo, hi float64) simd.Range { return simd.Range{Min: float32(lo), Max: float32(hi)} }

// IDs gives the run of n numbers that a group's ids are among.
func (p *Plan) IDs(group int) (first, n uint32) {
	return p.groups[group].firstID, uint32(p.groups[group].count)
}

// Identify gives the group and lithology of the rock with an id, or the group −1 if no group has it.
func (p *Plan) Identify(id uint32) (group int, l core.Lithology) {
	group = sort.Search(len(p.groups), func(i int) bool { return int64(id) < int64(p.groups[i].firstID)+p.groups[i].count })
	if id == 0 || group == len(p.groups) {
		return -1, 0
	}
	g := &p.groups[group]
	if g.Listed != nil {
		return group, g.Listed[id-g.firstID].Lithology
	}
	return group, g.Lithology
}

// Reach is the furthest that any rock extends from its centre.
func (p *Plan) Reach() (reach float64) {
	for i := range p.groups {
		reach = max(reach, p.groups[i].reach)
	}
	return reach
}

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
const roundingMargin = 3.0 / core.LengthSteps

func rounded(metres float64) float64 {
	return math.RoundToEven(metres*core.LengthSteps) / core.LengthSteps
}

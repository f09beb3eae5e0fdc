package plan

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/core/scene"
)

// digPits gives pits to the largest rocks of each group that has scour. Solid rocks with pits take their
// places before all others but the listed ones, and so before any pit is dug.
func (p *Plan) digPits(ctx context.Context, near *core.Box) error {
	var rock body.Batch
	var toMove []place.Rock
	placer, seater := p.groups.NewPlacer(), p.newUnscouredSeater()
	for group := range p.scene.Groups {
		g := &p.scene.Groups[group]
		if scour.DepthPerHeight(&g.Scour) == 0 {
			continue
		}
		for _, c := range p.largestRocks(ctx, placer, group, near) {
			placer.Restore(&rock, []place.Rock{c})
			if err := cmp.Or(ctx.Err(), seater.Seat(&rock)); err != nil {
				return err
			}
			switch {
			case seat.Rejected(&rock, 0) || scour.Depth(&rock, 0, &g.Scour) == 0:
			case p.layout != nil && g.Listed == nil:
				toMove = append(toMove, c)
			default:
				p.pits.Add(&rock, 0, &g.Scour)
			}
		}
	}
	if len(toMove) > 0 {
		seated, err := p.layout.SeatPitRocks(ctx, seater, toMove)
		if err != nil {
			return err
		}
		for _, c := range seated {
			placer.Restore(&rock, []place.Rock{c})
			if err := seater.Seat(&rock); err != nil {
				return err
			}
			p.pits.Add(&rock, 0, &p.scene.Groups[c.Group].Scour)
		}
	}
	p.pits.Finish(p.models)
	return cmp.Or(ctx.Err(), p.groups.Err())
}

// slowToScour reports whether finding and seating all of a group's rocks with pits takes longer than a sonar chip does.
func slowToScour(g *scene.Group) bool {
	const mostRocks, mostPits = 1e6, 2000
	return g.Listed == nil && (g.ExpectedRocks() > mostRocks || min(g.ExpectedRocks(), float64(g.Scour.MaxRocks)) > mostPits)
}

// largestRocks gives the rocks of a group to scour, ties going to the lower id.
func (p *Plan) largestRocks(ctx context.Context, placer *place.Placer, group int, near *core.Box) []place.Rock {
	current := &p.scene.Groups[group].Scour
	// One more than the cap is kept, to tell whether the cap cut any.
	list, keep := []place.Rock(nil), current.MaxRocks+1
	trim := func() {
		slices.SortFunc(list, func(a, b place.Rock) int { return cmp.Or(cmp.Compare(b.Length, a.Length), cmp.Compare(a.ID, b.ID)) })
		list = list[:min(len(list), keep)]
	}
	area := p.scene.Extent
	if placer.Shortest = float32(current.DMin); near != nil && slowToScour(&p.scene.Groups[group]) {
		// A mound ends 7 depths from its rock, which is at most two reaches high, and may be moved by a few more.
		area = near.Grow(float64(p.groups.Reach() * (4 + float64(14*scour.DepthPerHeight(current)))))
		if length := p.groups.LengthExceededBy(group, float64(current.MaxRocks)); length > placer.Shortest {
			placer.Shortest = length
			p.notes = append(p.notes, fmt.Sprintf("group %d: only rocks over %.4g m are scoured, which are about its %d largest; raise scour_max_rocks to scour more", group, length, current.MaxRocks))
		}
	}
	for r := range placer.Rocks(group, area) {
		if ctx.Err() != nil {
			return nil
		}
		if r.Piled {
			continue // only a rock on the bed has a pit
		}
		for i := range r.Len() {
			list = append(list, place.RockOf(r, i))
		}
		if len(list) > 2*keep {
			trim()
			placer.Shortest = math.Nextafter32(list[keep-1].Length, math.MaxFloat32) // later ids lose a tie
		}
	}
	if trim(); len(list) == keep {
		list = list[:keep-1]
		p.notes = append(p.notes, fmt.Sprintf("group %d: only its %d largest rocks are scoured; raise scour_max_rocks to scour more", group, len(list)))
	}
	return list
}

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
)

// candidate is a rock that may get a pit, with enough to find it again.
type candidate struct {
	id     uint32
	length float32
	x, y   float64
}

// digPits gives pits to the largest rocks of each group that has scour.
func (p *Plan) digPits(ctx context.Context) error {
	var rock body.Batch
	placer, seater := p.groups.NewPlacer(), seat.New(p.scene, p.bed, new(scour.Pits))
	for group := range p.scene.Groups {
		current := &p.scene.Groups[group].Scour
		if scour.DepthPerHeight(current) == 0 {
			continue
		}
		for _, c := range p.largestRocks(ctx, placer, group) {
			if ctx.Err() != nil {
				break
			}
			c.placeAgain(&rock, placer, group)
			if err := seater.Seat(&rock); err != nil {
				return err
			}
			if !seat.Dropped(&rock, 0) {
				p.pits.Add(&rock, 0, current)
			}
		}
	}
	p.pits.Finish(p.models)
	return ctx.Err()
}

// largestRocks gives the rocks of a group to scour, ties going to the lower id.
func (p *Plan) largestRocks(ctx context.Context, placer *place.Placer, group int) []candidate {
	current := &p.scene.Groups[group].Scour
	// One more than the cap is kept, to tell whether the cap cut any.
	list, keep := []candidate(nil), current.MaxRocks+1
	trim := func() {
		slices.SortFunc(list, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.length, a.length), cmp.Compare(a.id, b.id)) })
		list = list[:min(len(list), keep)]
	}
	placer.Shortest = float32(current.DMin)
	for r := range placer.Rocks(group, p.scene.Extent) {
		if ctx.Err() != nil {
			return nil
		}
		if r.Piled {
			continue // only a rock on the bed has a pit
		}
		for i, id := range r.ID {
			list = append(list, candidate{id, r.Length[i], r.X[i], r.Y[i]})
		}
		if len(list) > 2*keep {
			trim()
			placer.Shortest = math.Nextafter32(list[keep-1].length, math.MaxFloat32) // later ids lose a tie
		}
	}
	if trim(); len(list) == keep {
		list = list[:keep-1]
		p.notes = append(p.notes, fmt.Sprintf("group %d: only its %d largest rocks are scoured; raise scour_max_rocks to scour more", group, len(list)))
	}
	return list
}

// placeAgain makes dst a batch of this one rock.
func (c *candidate) placeAgain(dst *body.Batch, placer *place.Placer, group int) {
	placer.Shortest = c.length
	for batch := range placer.Rocks(group, core.Around(c.x, c.y, 0)) {
		if i := slices.Index(batch.ID, c.id); i >= 0 {
			dst.Select(batch, []int{i})
			return
		}
	}
}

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
	"github.com/clast-rocks/clast/internal/simd"
)

// digPits gives pits to the largest rocks of each group that has scour. Solid rocks with pits take their
// places before all others but the listed ones, and so before any pit is dug.
func (p *Plan) digPits(ctx context.Context, near *core.Box) error {
	var toMove []place.Rock
	placer, seater := p.groups.NewPlacer(), p.newUnscouredSeater()
	dig := func(b *body.Batch, rows []int) { p.pits.Add(b, rows, &p.scene.Groups[b.Group].Scour) }
	for group := range p.scene.Groups {
		g := &p.scene.Groups[group]
		perHeight, use := scour.DepthPerHeight(&g.Scour), dig
		if perHeight == 0 {
			continue
		}
		rocks := p.largestRocks(ctx, placer, group, near)
		if p.layout == nil || g.Listed != nil {
			p.pits.Grow(len(rocks))
		} else {
			toMove = slices.Grow(toMove, len(rocks))
			use = func(b *body.Batch, rows []int) {
				for _, i := range rows {
					if scour.Depth(b, i, perHeight) != 0 {
						toMove = append(toMove, place.RockOf(b, i))
					}
				}
			}
		}
		if err := p.seatEach(ctx, placer, seater, rocks, use); err != nil {
			return err
		}
	}
	if len(toMove) > 0 {
		seated, err := p.layout.SeatPitRocks(ctx, seater, toMove)
		if err == nil {
			p.pits.Grow(len(seated))
			err = p.seatEach(ctx, placer, seater, seated, dig)
		}
		if err != nil {
			return err
		}
	}
	p.pits.Finish(p.models)
	return cmp.Or(ctx.Err(), p.groups.Err())
}

// seatEach seats rocks a batch at a time, and hands on each with the rows that seating did not reject.
func (p *Plan) seatEach(ctx context.Context, placer *place.Placer, seater *seat.Seater, rocks []place.Rock, use func(*body.Batch, []int)) error {
	var batch body.Batch
	var rows []int
	for ; len(rocks) > 0; rocks = rocks[batch.Len():] {
		n, generated := 1, p.scene.Groups[rocks[0].Group].Listed == nil // listed rocks may be too unlike to share a batch
		for generated && n < min(len(rocks), simd.BatchSize()) && rocks[n].Group == rocks[0].Group {
			n++
		}
		placer.Restore(&batch, rocks[:n])
		if err := cmp.Or(ctx.Err(), seater.Seat(&batch)); err != nil {
			return err
		}
		rows = rows[:0]
		for i := range n {
			if !seat.Rejected(&batch, i) {
				rows = append(rows, i)
			}
		}
		use(&batch, rows)
	}
	return nil
}

// slowToScour reports whether finding and seating all of a group's rocks with pits takes longer than a sonar chip does.
func slowToScour(g *scene.Group) bool {
	const mostRocks, mostPits = 1e6, 2000
	return g.Listed == nil && (g.ExpectedRocks() > mostRocks || min(g.ExpectedRocks(), float64(g.Scour.MaxRocks)) > mostPits)
}

// largestRocks gives the rocks of a group to scour in id order, ties going to the lower id.
func (p *Plan) largestRocks(ctx context.Context, placer *place.Placer, group int, near *core.Box) []place.Rock {
	current := &p.scene.Groups[group].Scour
	var shortest float32
	area := p.scene.Extent
	if placer.Shortest = float32(current.DMin); near != nil && slowToScour(&p.scene.Groups[group]) {
		// A mound ends 7 depths from its rock, which is at most two reaches high, and may be moved by a few more.
		area = near.Grow(float64(p.groups.Reach() * (4 + float64(14*scour.DepthPerHeight(current)))))
		if length := p.groups.LengthExceededBy(group, float64(current.MaxRocks)); length > placer.Shortest {
			placer.Shortest = length
			p.notes = append(p.notes, fmt.Sprintf("group %d: only rocks over %.4g m are scoured, which are about its %d largest; raise scour_max_rocks to scour more", group, length, current.MaxRocks))
		}
	}
	// The list is cut back whenever it is twice too long, so this much room spares it most copying.
	room := min(2*float64(current.MaxRocks), place.Expect(&p.scene.Groups[group], area).Rocks)
	list, cut := make([]place.Rock, 0, int(room)+2*simd.BatchSize()), false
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
		if len(list) > 2*current.MaxRocks {
			list, shortest = keepLongest(list, current.MaxRocks)
			placer.Shortest, cut = math.Nextafter32(shortest, math.MaxFloat32), true // later ids lose a tie
		}
	}
	if cut || len(list) > current.MaxRocks {
		list, _ = keepLongest(list, current.MaxRocks)
		p.notes = append(p.notes, fmt.Sprintf("group %d: only its %d largest rocks are scoured; raise scour_max_rocks to scour more", group, len(list)))
	}
	return list
}

// keepLongest keeps the n longest rocks in their order, ties going to the earlier, and gives the length of the shortest.
func keepLongest(rocks []place.Rock, n int) (kept []place.Rock, shortest float32) {
	if n == 0 {
		return nil, math.MaxFloat32
	}
	lengths := make([]float32, len(rocks))
	for i := range rocks {
		lengths[i] = rocks[i].Length
	}
	slices.Sort(lengths)
	lengths = lengths[len(lengths)-n:]
	shortest = lengths[0]
	ties, _ := slices.BinarySearch(lengths, math.Nextafter32(shortest, math.MaxFloat32))
	return slices.DeleteFunc(rocks, func(r place.Rock) bool {
		if r.Length == shortest {
			ties--
			return ties < 0
		}
		return r.Length < shortest
	}), shortest
}

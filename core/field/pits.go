package field

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/boxtree"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// scour is the pits of the whole scene.
type scour struct {
	pits   []*pit
	depths map[uint32]float32 // by rock id
	index  *boxtree.Tree
}

// pit is the scour round one rock. Its outline is traced when a tile first needs it, so that a
// window pays only for the pits near it.
type pit struct {
	simd.Pit
	candidate
	reach  float64 // the radius of the ground that the pit bears on
	traced sync.Once
	err    error // of tracing
}

func (p *pit) bounds() core.Box { return core.Around(p.x, p.y, p.reach) }

// candidate is a rock that may be scoured.
type candidate struct {
	group  int
	id     uint32
	length float32
	x, y   float64
}

func (f *Field) planScour(ctx context.Context) error {
	s, w := &f.scour, f.NewWorker()
	s.depths = map[uint32]float32{}
	for group := range f.scene.Groups {
		ratio := depthPerHeight(&f.scene.Groups[group].Scour)
		if ratio == 0 {
			continue
		}
		for _, c := range w.largestRocks(ctx, group) {
			if ctx.Err() != nil {
				break
			}
			if err := w.addPit(c, ratio); err != nil {
				return err
			}
		}
	}
	deepest := float32(0)
	for _, p := range s.pits {
		deepest = max(deepest, p.Depth)
	}
	for _, p := range s.pits {
		// A mound ends 7 depths from its outline. The outline also limits the slope of other rocks'
		// pits, for as far as the deepest of them takes to level out.
		p.Levelled = deepest / repose
		p.reach += float64(1.001 * max(7*p.Depth, p.Levelled))
	}
	s.index = boxtree.New(len(s.pits), func(i int) core.Box { return s.pits[i].bounds() })
	return ctx.Err()
}

// largestRocks gives the rocks of a group to scour, ties going to the lower id.
func (w *Worker) largestRocks(ctx context.Context, group int) []candidate {
	f := w.field
	settings := &f.scene.Groups[group].Scour
	// One more than the cap is kept, to tell whether the cap cut any.
	list, keep := []candidate(nil), settings.MaxRocks+1
	trim := func() {
		slices.SortFunc(list, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.length, a.length), cmp.Compare(a.id, b.id)) })
		list = list[:min(len(list), keep)]
	}
	w.placer.Shortest = float32(settings.DMin)
	for r := range w.placer.Rocks(group, f.scene.Extent) {
		if ctx.Err() != nil {
			return nil
		}
		for i, id := range r.ID {
			list = append(list, candidate{group, id, r.Length[i], r.X[i], r.Y[i]})
		}
		if len(list) > 2*keep {
			trim()
			w.placer.Shortest = math.Nextafter32(list[keep-1].length, math.MaxFloat32) // later ids lose a tie
		}
	}
	if trim(); len(list) == keep {
		list = list[:keep-1]
		f.notes = append(f.notes, fmt.Sprintf("group %d: only its %d largest rocks are scoured; raise scour_max_rocks to scour more", group, len(list)))
	}
	return list
}

// seatAlone draws one rock, on the unscoured bed.
func (w *Worker) seatAlone(c candidate) (*core.Rocks, error) {
	r := &w.listed
	w.placer.Shortest = c.length
	for batch := range w.placer.Rocks(c.group, core.Around(c.x, c.y, 0)) {
		if i := slices.Index(batch.ID, c.id); i >= 0 {
			r.Select(batch, []int{i})
			break
		}
	}
	w.placer.Shortest = 0
	return r, w.seat(r)
}

// addPit records a rock's pit, if it has one.
func (w *Worker) addPit(c candidate, depthPerHeight float64) error {
	r, err := w.seatAlone(c)
	if err != nil {
		return err
	}
	w.dropExcluded(r)
	depth := float32(math.RoundToEven(depthPerHeight*float64(r.ExposedHeight[0])*core.LengthSteps) / core.LengthSteps)
	if math.IsNaN(r.BedZ[0]) || depth == 0 {
		return nil
	}
	w.measureReach(r, 1, 0, 0, 1)
	east, north := exact.SincosDeg(w.field.scene.Groups[c.group].Scour.Heading)
	s := &w.field.scour
	s.depths[c.id] = depth
	s.pits = append(s.pits, &pit{
		Pit: simd.Pit{Depth: depth, FlowX: float32(east) * depth, FlowY: float32(north) * depth}, candidate: c,
		reach: exact.Hypot(float64(w.reach[0][0]), float64(w.reach[1][0])),
	})
	return nil
}

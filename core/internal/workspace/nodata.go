package workspace

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/simd"
)

// LoadBedForLists is LoadBed for a run that has no folder, and needs heights only under listed rocks.
func (w *Workspace) LoadBedForLists(ctx context.Context, ground core.Box) error {
	if !slices.ContainsFunc(w.Scene.Groups, func(g scene.Group) bool { return len(g.Listed) > 0 }) {
		return nil
	}
	return w.loadBed(ctx, ground, "")
}

// warnOfListedOnNodata names the listed rocks that the loaded part of the bed file has no ground for.
func (w *Workspace) warnOfListedOnNodata(ctx context.Context) error {
	const mostNamed = 5
	for group := range w.Scene.Groups {
		g := &w.Scene.Groups[group]
		lost, err := w.listedOnNodata(ctx, g.Listed)
		if err != nil {
			return err
		}
		if len(lost) == 0 {
			continue
		}
		var names []string
		for _, i := range lost[:min(len(lost), mostNamed)] {
			names = append(names, fmt.Sprintf("rock %d at (%.10g, %.10g)", i+1, g.Listed[i].X, g.Listed[i].Y))
		}
		if len(lost) > mostNamed {
			names = append(names, fmt.Sprintf("%d more", len(lost)-mostNamed))
		}
		w.Warn(fmt.Sprintf("%s: the bed has no data under %s, which will not appear; fill the gap, or take the rock off the list",
			cmp.Or(g.File, fmt.Sprintf("bottom.rocks[%d].at", group)), strings.Join(names, ", ")))
	}
	return nil
}

// listedOnNodata gives the indices, in order, of the rocks on the loaded ground whose centres have no bed.
func (w *Workspace) listedOnNodata(ctx context.Context, rocks []scene.Listed) (lost []int, err error) {
	if w.survey == nil || w.loaded == nil {
		return nil, nil
	}
	type visit struct{ row, col, index int32 }
	var visits []visit
	side := field.TileSize * w.survey.Cell
	for i := range rocks {
		if r := &rocks[i]; w.loaded.Contains(r.X, r.Y) {
			visits = append(visits, visit{int32(r.Y / side), int32(r.X / side), int32(i)})
		}
	}
	// In a list's own order, each rock could cost a block of the file.
	slices.SortFunc(visits, func(a, b visit) int { return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.col, b.col)) })

	sampler, height, centre := w.survey.NewSampler(), simd.Resize([]float32(nil), 1), simd.Resize([]float32(nil), 1)
	for _, v := range visits {
		level, err := sampler.Around(height, rocks[v.index].X, rocks[v.index].Y, centre, centre)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if math.IsNaN(level + float64(height[0])) {
			lost = append(lost, int(v.index))
		}
	}
	slices.Sort(lost)
	return lost, nil
}

// Package view draws a field as someone beside it would see it: from above at a slant, and from near
// enough to tell its rocks apart.
//
// It finds a subject, measures the ground there, aims a camera, and hands the bed and the rocks in
// sight to package render. No step looks at more than some thousands of rocks, however large the field.
package view

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/internal/render"
	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

// The picture's size, in pixels.
const (
	Width  = 1600
	Height = 900
)

// Draw pictures a window of a field, or its busiest part. colours has each lithology's, with red in the
// low byte.
func Draw(ctx context.Context, f *field.Field, window core.Box, colours []uint32) (*render.Picture, error) {
	p := (*plan.Plan)(f)
	s, err := findSubject(ctx, p, window)
	if err != nil {
		return nil, err
	}
	worker, extent := f.NewWorker(), window.Union(p.Scene().Extent) // whole cells may reach past the scene's
	t, err := measureTerrain(ctx, worker, s.ground.Intersect(extent))
	if err != nil {
		return nil, err
	}
	setting, inSight := aim(&s, &t, window)
	setting.Paints = paints(colours)
	canvas := render.NewCanvas(setting)
	ground := inSight.Intersect(window)
	if err := addRocks(ctx, canvas, f, worker, ground); err != nil {
		return nil, err
	}
	if s.whole { // the rocks that reach out of the window would hang in the air
		ground = inSight.Intersect(extent)
	}
	b, err := drawBed(worker, ground, t.middle.Z)
	if err != nil {
		return nil, err
	}
	canvas.Add(b.surface(), bedPaint, shading.Smooth)
	canvas.Add(b.sides(bedThickness*setting.Scale), sidePaint, shading.Smooth)
	return canvas.Light(), nil
}

// addRocks adds those that reach into some ground.
func addRocks(ctx context.Context, canvas *render.Canvas, f *field.Field, w *field.Worker, ground core.Box) error {
	var crease float64 // of the batch whose meshes come next
	grid := gridOver(ground, field.TileSize, field.TileSize)
	_, err := w.Draw(field.Request{
		Grid: grid, Cells: grid.Cells(), Interrupted: ctx.Err,
		Rocks: func(r *core.Rocks) error {
			crease = body.Crease(r.Shape)
			return nil
		},
		Mesh: func(id uint32, m *mesh.Mesh) error {
			_, lithology := f.Identify(id)
			canvas.Add(m, rockPaint(id, lithology), crease)
			return ctx.Err()
		},
	})
	return err
}

// gridOver divides some ground into cells, with north at the top.
func gridOver(ground core.Box, cols, rows int) raster.Grid {
	return raster.Grid{X: ground.XMin, Y: ground.YMax, ColX: ground.Width() / float64(cols), RowY: -ground.Height() / float64(rows), Cols: cols, Rows: rows}
}

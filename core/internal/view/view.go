// Package view draws a field as someone beside it would see it: from above at a slant, and from near
// enough to tell its rocks apart.
//
// It finds a subject, measures the ground there, aims a camera, and hands the bed and the rocks in
// sight to package render. No step looks at more than some thousands of rocks, however large the field.
package view

import (
	"context"
	"image"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/internal/render"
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
	s, err := findSubject(ctx, (*plan.Plan)(f), window)
	if err != nil {
		return nil, err
	}
	worker := f.NewWorker()
	t, err := measureTerrain(ctx, worker, s.ground)
	if err != nil {
		return nil, err
	}
	setting, ground := aim(&s, &t, window)
	setting.Paints = paints(colours)
	canvas, bed := render.NewCanvas(setting), newBed(ground, t.middle.Z)

	var crease float64 // of the batch whose meshes come next
	request := field.Request{
		Grid: bed.grid, Bed: true, Interrupted: ctx.Err,
		Rocks: func(r *core.Rocks) error {
			crease = creaseOf(r.Shape)
			return nil
		},
		Mesh: func(id uint32, m *mesh.Mesh) error {
			_, lithology := f.Identify(id)
			canvas.Add(m, rockPaint(id, lithology), crease)
			return ctx.Err()
		},
	}
	for y := 0; y < bed.grid.Rows; y += field.TileSize {
		for x := 0; x < bed.grid.Cols; x += field.TileSize {
			request.Cells = image.Rect(x, y, x+field.TileSize, y+field.TileSize).Intersect(bed.grid.Cells())
			tile, err := worker.Draw(request)
			if err != nil {
				return nil, err
			}
			bed.take(tile)
		}
	}
	canvas.Add(bed.surface(), bedPaint, render.Smooth)
	canvas.Add(bed.sides(bedThickness*setting.Scale), sidePaint, render.Smooth)
	return canvas.Light(), nil
}

// creaseOf is the least bend, in degrees, that is drawn as an edge of a rock.
func creaseOf(shape core.Shape) float64 {
	if shape == core.Rounded {
		return render.Smooth // the facets of a pebble bend as much as a broken edge does
	}
	return 30
}

// gridOver divides some ground into cells, with north at the top.
func gridOver(ground core.Box, cols, rows int) raster.Grid {
	return raster.Grid{X: ground.XMin, Y: ground.YMax, ColX: ground.Width() / float64(cols), RowY: -ground.Height() / float64(rows), Cols: cols, Rows: rows}
}

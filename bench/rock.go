package bench

import (
	"context"
	"fmt"
	"image"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/timing"
	"github.com/clast-rocks/clast/mesh"
)

// rockScene holds some 13,000 rocks on 4 × 4 whole tiles. They cover a quarter of the ground, as talus
// does: each pays for about 80 cells of bed, and one in twenty is drawn by more than one tile.
const rockScene = `
contact: overlap
extent: [0, 0, 51.2, 51.2]
cell_m: 0.05
scatterers_per_m2: 200
bottom:
  bed: {%s}
  rocks:
    - {density: 5, d_min: 0.3, d_max: 0.3, %s}
`

func rockWorkloads() []Workload {
	const (
		slope = "z_m: -30, slope_deg: 8, slope_heading_deg: 120"
		// The ripples are straight, as those of clast 0.1.0 were, with which this is compared.
		rough  = "z_m: -30, relief_m: 0.2, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20, irregularity: 0}"
		buried = ", burial_min: 0.3, burial_max: 0.7"
	)
	return []Workload{
		wholeRocks("plain", slope, "shape: rounded"),
		wholeRocks("buried", slope, "shape: rounded"+buried),
		wholeRocks("faceted", slope, "shape: angular"+buried),
		wholeRocks("rough", rough, "shape: rounded"+buried),
	}
}

// wholeRocks draws everything that a rock has, on one core and to no file: its parameters, its seat,
// its cells, its mesh cut at the bed, and its scatterers.
func wholeRocks(name, bed, group string) Workload {
	return Workload{Name: "Rock/" + name, Iterations: 1, steady: true, prepare: func(ctx context.Context, _ string) (operation, error) {
		s, err := scene.Parse(fmt.Appendf(nil, rockScene, bed, group), scene.Options{})
		if err != nil {
			return nil, err
		}
		f, err := field.New(ctx, s, field.Options{})
		if err != nil {
			return nil, err
		}
		var done work
		worker, request := f.NewWorker(), field.Request{
			Grid: s.Grid(), Rasters: true, MeshCut: true,
			Rocks:      func(r *core.Rocks) error { done.rocks += int64(r.Len()); return nil },
			Mesh:       func(_ uint32, m *mesh.Mesh) error { done.vertices += int64(len(m.X)); return nil },
			Scatterers: func(s []field.Scatterer) error { done.scatterers += int64(len(s)); return nil },
		}
		watch := timing.NewWatch(ctx)
		if watch != nil {
			request.Stage = watch.Enter
		}
		return func(ctx context.Context) (work, error) {
			defer watch.Stop()
			done = work{}
			covered, err := drawTiles(worker, request)
			done.cells = covered
			timing.CountRocks(ctx, done.rocks)
			return done, err
		}, nil
	}}
}

// drawTiles draws all of a request's grid, and counts the cells that the first group's rocks own.
func drawTiles(worker *field.Worker, request field.Request) (covered int64, err error) {
	all := request.Grid.Cells()
	for y := 0; y < all.Max.Y; y += field.TileSize {
		for x := 0; x < all.Max.X; x += field.TileSize {
			request.Cells = image.Rect(x, y, x+field.TileSize, y+field.TileSize).Intersect(all)
			tile, err := worker.Draw(request)
			if err != nil {
				return covered, err
			}
			covered += tile.Cover[0]
		}
	}
	return covered, nil
}

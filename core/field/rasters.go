package field

import (
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/internal/simd"
)

// rasters fills a Tile: first with the bed, and then with each batch of rocks.
type rasters struct {
	plan   *plan.Plan
	ground *scour.Ground

	tile    Tile
	layers  heightfield.Tile
	bed     []float32
	stamped []bool // by group
}

// begin draws the scoured bed, if the request needs it.
func (r *rasters) begin(q *nearby.Query, request *Request) error {
	groups := len(r.plan.Scene().Groups)
	r.tile = Tile{Cells: q.Cells, Bare: true, Cover: simd.Resize(r.tile.Cover, groups), LeftOut: simd.Resize(r.tile.LeftOut, groups)}
	r.stamped = simd.Resize(r.stamped, groups)
	clear(r.tile.LeftOut)
	clear(r.tile.Cover)
	clear(r.stamped)
	if !request.Rasters && !request.Bed {
		return nil
	}
	q.Enter("bed")
	r.layers.Reset(q.Cells)
	if err := r.ground.Bed.Fill(r.layers.Height, TileSize, q.Grid.Grid, q.Cells); err != nil {
		return err
	}
	r.tile.WithData = r.layers.CellsWithData()
	q.Enter("scour")
	r.ground.Cut(r.layers.Height, TileSize, &q.Grid, q.Cells)
	if request.Bed {
		r.bed = simd.Resize(r.bed, len(r.layers.Height))
		copy(r.bed, r.layers.Height)
		r.tile.Bed = r.bed
	}
	if request.Rasters {
		r.tile.Height, r.tile.ID = r.layers.Height, r.layers.ID
	}
	return nil
}

func (r *rasters) stamp(q *nearby.Query, b *nearby.Batch) {
	if r.layers.Stamp(q, b) {
		r.stamped[b.Group] = true
	}
}

// finish counts the cells that each group owns.
func (r *rasters) finish(q *nearby.Query) *Tile {
	for group, stamped := range r.stamped {
		if stamped {
			q.Enter("raster")
			r.tile.Cover[group] = r.layers.CellsOwned(r.plan.Groups().IDs(group))
			r.tile.Bare = r.tile.Bare && r.tile.Cover[group] == 0
		}
	}
	return &r.tile
}

package field

import (
	"slices"

	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/internal/simd"
)

// rasters fills a Tile: first with the bed, and then with each batch of rocks.
type rasters struct {
	plan    *plan.Plan
	ground  *scour.Ground
	gapless bool // the bed has no nodata

	tile    Tile
	layers  heightfield.Tile
	bed     []float32
	stamped []int // the groups that may own cells, until they are more than fewGroups
}

// begin draws the scoured bed, if the request needs it.
func (r *rasters) begin(q *nearby.Query, request *Request) error {
	groups := len(r.plan.Scene().Groups)
	r.tile = Tile{Cells: q.Cells, Bare: true, Cover: simd.Resize(r.tile.Cover, groups), LeftOut: simd.Resize(r.tile.LeftOut, groups)}
	r.stamped = r.stamped[:0]
	clear(r.tile.LeftOut)
	clear(r.tile.Cover)
	if !request.Rasters && !request.Bed {
		return nil
	}
	q.Enter("bed")
	r.layers.Reset(q.Cells)
	if err := r.ground.Bed.Fill(r.layers.Height, TileSize, q.Grid.Grid, q.Cells); err != nil {
		return err
	}
	if r.tile.WithData = int64(q.Cells.Dx() * q.Cells.Dy()); !r.gapless {
		r.tile.WithData = r.layers.CellsWithData()
	}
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
	if r.layers.Stamp(q, b) && len(r.stamped) <= fewGroups && !slices.Contains(r.stamped, b.Group) {
		r.stamped = append(r.stamped, b.Group)
	}
}

// fewGroups is how many vector passes over a tile's ids take as long as one scalar pass.
const fewGroups = 12

// finish counts the cells that each group owns.
func (r *rasters) finish(q *nearby.Query) *Tile {
	if len(r.stamped) == 0 {
		return &r.tile
	}
	if q.Enter("raster"); len(r.stamped) > fewGroups {
		r.countRuns()
	} else {
		for _, group := range r.stamped {
			r.tile.Cover[group] = r.layers.CellsOwned(r.plan.Groups().IDs(group))
		}
	}
	r.tile.Bare = slices.Max(r.tile.Cover) == 0
	return &r.tile
}

// countRuns gives each run of cells with one id to its group.
func (r *rasters) countRuns() {
	for ids := r.layers.ID[:r.layers.Cells.Dy()*TileSize]; len(ids) > 0; {
		id, n := ids[0], 1
		for n < len(ids) && ids[n] == id {
			n++
		}
		if ids = ids[n:]; id != 0 {
			group, _ := r.plan.Groups().Identify(id)
			r.tile.Cover[group] += int64(n)
		}
	}
}

// Package heightfield stamps rocks on a tile of the bed. Each cell takes the height and the id of the
// highest rock over its centre.
package heightfield

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// TileSize is the most cells along a tile's side, and the stride of its layers. A tile's heights and
// ids together fit a core's second-level cache.
const TileSize = 256

// Tile has layers of cells, in rows TileSize apart. The zero value is ready for one goroutine, and
// allocates only while its buffers grow.
type Tile struct {
	Cells   image.Rectangle
	Height  []float32 // NaN where the bed has no data
	ID      []uint32  // of the rock that owns each cell, or 0
	Stamped bool      // some rock may own a cell

	rasteriser body.Rasteriser
	imprint    simd.Imprint
}

// Reset begins a tile with no rocks. The caller then fills Height with the bed.
func (t *Tile) Reset(cells image.Rectangle) {
	t.Height, t.ID = simd.Resize(t.Height, TileSize*TileSize), simd.Resize(t.ID, TileSize*TileSize)
	if t.Stamped {
		clear(t.ID)
	}
	t.Cells, t.Stamped = cells, false
}

// CellsWithData counts the cells whose height is a number.
func (t *Tile) CellsWithData() (n int64) {
	for row := range t.Cells.Dy() {
		n += int64(simd.CountNumbers(t.Height[row*TileSize:][:t.Cells.Dx()]))
	}
	return n
}

// CellsOwned counts the cells that belong to the n ids from first on.
func (t *Tile) CellsOwned(first, n uint32) int64 {
	return int64(simd.CountWithin(t.ID[:t.Cells.Dy()*TileSize], first, n))
}

// Stamp adds a batch that was found for the tile, and reports whether any of its rocks is over the
// centre of a cell. Where two rocks are equally high, the earlier keeps the cell.
func (t *Tile) Stamp(q *nearby.Query, b *nearby.Batch) (stamped bool) {
	for i := range b.Near {
		rock := &b.Near[i]
		cells := rock.Covered.Intersect(t.Cells)
		if cells.Empty() {
			continue
		}
		if !stamped { // where cells are far larger than rocks, most batches need no bodies
			q.Enter("body")
			b.Build()
			q.Enter("raster")
			stamped, t.Stamped = true, true
		}
		t.stamp(&q.Grid, b, rock, cells)
	}
	return stamped
}

// stamp casts a ray straight down through each of the cells.
func (t *Tile) stamp(g *anchor.Grid, b *nearby.Batch, rock *nearby.Rock, cells image.Rectangle) {
	dx, dy := g.ToCentre(&rock.Centre, 0, 0)
	var rays polytope.Rays
	rays.Origin, rays.Direction = simd.Vec{X: dx, Y: dy}, simd.Vec{Z: -1}
	rays.Col, rays.Row = simd.Vec{X: float32(g.ColX), Y: float32(g.ColY)}, simd.Vec{X: float32(g.RowX), Y: float32(g.RowY)}
	p, rockBody := &t.imprint, b.Body(rock.Index)
	p.Top, p.Width, p.Rows, p.Stride = float32(b.Z[rock.Index]), cells.Dx(), cells.Dy(), TileSize
	p.Depth = simd.Resize(p.Depth, p.Width*p.Rows)
	rockBody.Cast(&t.rasteriser, p.Depth, &rays, cells.Sub(rock.Centre.Cell))

	// The slices keep their spare capacity, which the last vector of a row may touch.
	corner := cells.Min.Sub(t.Cells.Min)
	first := corner.Y*TileSize + corner.X
	simd.Stamp(t.Height[first:cap(t.Height)], t.ID[first:cap(t.ID)], p, b.ID[rock.Index])
}

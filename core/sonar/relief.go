package sonar

import (
	"bytes"
	"image"

	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// relief is the profiles of a strip and its halo, gathered from tiles. Between the rocks of a sparse
// field on a level bed, a tile's rows are all the same. A stretch of such tiles is held in the last row
// alone, and its echoes are found once.
type relief struct {
	cells  image.Rectangle
	height []float32
	id     []uint32
	holed  bool  // some of it is nodata
	level  []int // the first sample of each tile whose rows are all the same

	stretches []stretchState
	passing   echoes // of the last stretch that varies
}

func (r *relief) reset(cells image.Rectangle) {
	r.cells, r.holed, r.level = cells, false, r.level[:0]
	r.height, r.id = simd.Resize(r.height, r.start(cells.Max.Y)), simd.Resize(r.id, r.start(cells.Max.Y))
	r.stretches = simd.Resize(r.stretches, cells.Dx()/stretch+1)
	for i := range r.stretches {
		r.stretches[i].varies, r.stretches[i].known = false, false
	}
}

// start is where a row's samples begin. The padding keeps vectors within cache lines.
func (r *relief) start(row int) int { return (row - r.cells.Min.Y) * simd.Padded(r.cells.Dx()) }

func (r *relief) heights(row int) []float32 { return r.height[r.start(row):] }
func (r *relief) ids(row int) []uint32      { return r.id[r.start(row):] }
func (r *relief) lastRow() int              { return r.cells.Max.Y - 1 }

// stretchesOn gives the stretches that read the tile which starts at the sample first. They differ if
// the tile begins a stretch, since the last piece of the one before ends on its first sample.
func (r *relief) stretchesOn(first int) (before, own *stretchState) {
	return &r.stretches[max(first-1, 0)/stretch], &r.stretches[first/stretch]
}

// add takes a tile that is as high as the relief.
func (r *relief) add(t *heightfield.Tile) {
	first, top, size := t.Cells.Min.X-r.cells.Min.X, r.cells.Min.Y, t.Cells.Size()
	r.holed = r.holed || t.CellsWithData() < int64(size.X*size.Y)
	if !t.Stamped && rowsAreEqual(t) {
		r.level, top = append(r.level, first), r.lastRow()
	} else {
		before, own := r.stretchesOn(first)
		before.varies, own.varies = true, true
	}
	for row := top; row < r.cells.Max.Y; row++ {
		from := (row - r.cells.Min.Y) * heightfield.TileSize
		copy(r.heights(row)[first:], t.Height[from:][:size.X])
		copy(r.ids(row)[first:], t.ID[from:][:size.X])
	}
}

func rowsAreEqual(t *heightfield.Tile) bool {
	row := func(i int) []byte { return mem.View[byte](t.Height[i*heightfield.TileSize:][:t.Cells.Dx()]) }
	for i := 1; i < t.Cells.Dy(); i++ {
		if !bytes.Equal(row(i), row(0)) {
			return false
		}
	}
	return true
}

// complete copies the one stored row of a level tile to its other rows. Unless all is set, it does so
// only for the tiles that a varying stretch reads.
func (r *relief) complete(all bool) {
	for _, first := range r.level {
		if before, own := r.stretchesOn(first); all || before.varies || own.varies {
			end := min(first+heightfield.TileSize, r.cells.Dx())
			for row := r.cells.Min.Y; row < r.lastRow(); row++ {
				copy(r.heights(row)[first:end], r.heights(r.lastRow())[first:])
				clear(r.ids(row)[first:end])
			}
		}
	}
}

package sonar

import (
	"image"

	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/internal/simd"
)

// reliefHalo is the profiles that a band needs on either side of its own, to tell which way a rock's face turns.
const reliefHalo = 2

// relief is the profiles of a band and its halo, gathered from tiles.
type relief struct {
	cells  image.Rectangle
	height []float32
	id     []uint32
	// backscatter is the bed's. It has one row for all of them if there are no patches.
	backscatter, patchy []float32
	holed               bool // some of it is nodata
}

func (r *relief) reset(im *Imager, cells image.Rectangle) {
	r.cells, r.holed, r.backscatter = cells, false, im.backscatter
	n := r.start(cells.Max.Y) + 2*simd.Lanes
	if r.height, r.id = simd.Resize(r.height, n), simd.Resize(r.id, n); im.bed.HasPatches() {
		r.patchy = simd.Resize(r.patchy, n)
		r.backscatter = nil
	}
	clear(r.height[:simd.Lanes])
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		clear(r.heights(row)[cells.Dx():r.stride()])
	}
}

// overread is how far a kernel reads past either end of a row.
const overread = 3

// stride keeps vectors within cache lines.
func (r *relief) stride() int { return simd.Padded(r.cells.Dx() + overread) }

// start is where a row's samples begin. A kernel may read a little before the first.
func (r *relief) start(row int) int { return simd.Lanes + (row-r.cells.Min.Y)*r.stride() }

func (r *relief) heights(row int) []float32 { return r.height[r.start(row):] }
func (r *relief) ids(row int) []uint32      { return r.id[r.start(row):] }

func (r *relief) backscatters(row int) []float32 {
	if r.backscatter != nil {
		return r.backscatter
	}
	return r.patchy[r.start(row):]
}

// add takes a tile that is as high as the relief, with its backscatter in rows stride apart.
func (r *relief) add(t *heightfield.Tile, backscatter []float32, stride int) {
	first, size := t.Cells.Min.X-r.cells.Min.X, t.Cells.Size()
	r.holed = r.holed || t.CellsWithData() < int64(size.X*size.Y)
	for i := range size.Y {
		row, from := r.cells.Min.Y+i, i*heightfield.TileSize
		copy(r.heights(row)[first:], t.Height[from:][:size.X])
		if copy(r.ids(row)[first:], t.ID[from:][:size.X]); r.backscatter == nil {
			copy(r.backscatters(row)[first:], backscatter[i*stride:][:size.X])
		}
	}
}

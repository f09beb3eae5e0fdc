package export

import (
	"image"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// wideTile is a layer of a tile's heights, with the column and the row that follow it.
type wideTile struct {
	layer       layer
	field       *field.Field
	interrupted func() error

	worker  *field.Worker // draws what lies beyond the tile
	corner  image.Point
	heights []float32
}

const wideStride = field.TileSize + 1

// load takes a tile, and as much beyond it as is needed to reach a last cell.
func (w *wideTile) load(t *field.Tile, last image.Point) error {
	w.corner, w.heights = t.Cells.Min, simd.Resize(w.heights, wideStride*wideStride)
	w.copy(t)
	c, end := t.Cells, last.Add(image.Pt(1, 1))
	for _, beyond := range [...]image.Rectangle{
		{image.Pt(c.Max.X, c.Min.Y), image.Pt(end.X, c.Max.Y)}, {image.Pt(c.Min.X, c.Max.Y), image.Pt(c.Max.X, end.Y)}, {c.Max, end},
	} {
		if beyond.Empty() {
			continue
		}
		if w.worker == nil {
			w.worker = w.field.NewWorker()
		}
		t, err := w.worker.Draw(field.Request{Window: beyond, Cells: beyond, Bed: w.layer == beds, Rasters: w.layer == heights, Interrupted: w.interrupted})
		if err != nil {
			return err
		}
		w.copy(t)
	}
	return nil
}

func (w *wideTile) copy(t *field.Tile) {
	at, cells := t.Cells.Min.Sub(w.corner), mem.View[float32](w.layer.cells(t))
	for y := range t.Cells.Dy() {
		copy(w.heights[(at.Y+y)*wideStride+at.X:], cells[y*field.TileSize:][:t.Cells.Dx()])
	}
}

// at is the height so many cells from the centre of the first. At a cell's centre it is that cell's own.
func (w *wideTile) at(col, row float64) float32 {
	i, across, down := int(row)*wideStride+int(col), float32(col-float64(int(col))), float32(row-float64(int(row)))
	z := w.inRow(i, across)
	if down > 0 {
		z += float32(down * (w.inRow(i+wideStride, across) - z))
	}
	if !isHeight(z) {
		return simd.Nodata() // arithmetic gives other bits on other processors
	}
	return z
}

func (w *wideTile) inRow(i int, across float32) float32 {
	if across > 0 {
		return w.heights[i] + float32(across*(w.heights[i+1]-w.heights[i]))
	}
	return w.heights[i]
}

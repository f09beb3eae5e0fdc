package sonar

import (
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/internal/nearby"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

const pitDepth = 0.02 // metres

// bedLayers are a tile's. One that is empty is not wanted.
type bedLayers [3][]float32

const (
	heightLayer = iota
	backscatterLayer
	// roundingLayer takes the facets out of a survey. It is added last, so that rocks keep their height over the bed.
	roundingLayer
)

// drawField draws the field on the side's samples, a tile at a time, and joins the tiles into whole profiles.
func (w *Worker) drawField() error {
	im, all, q := w.imager, w.relief.cells, &w.query
	q.Window = w.side.fine.Cells()
	if q.Grid, q.Stage = anchor.NewGrid(w.side.fine), nil; w.watch != nil {
		q.Stage = w.watch.Enter
	}
	for col := all.Min.X; col < all.Max.X; col = q.Cells.Max.X {
		if q.Cells = image.Rect(col, all.Min.Y, col+heightfield.TileSize, all.Max.Y).Intersect(all); col < im.detailFrom {
			q.Cells.Max.X = min(q.Cells.Max.X, im.detailFrom)
		}
		if err := w.drawTile(q); err != nil {
			return err
		}
		w.watch.Enter("echo")
		if rounding := w.layers[roundingLayer]; len(rounding) > 0 {
			simd.AddScaled(w.tile.Height[:q.Cells.Dy()*heightfield.TileSize], rounding, 1)
		}
		if backscatter := w.layers[backscatterLayer]; len(backscatter) > 0 {
			w.relief.add(&w.tile, backscatter, heightfield.TileSize)
		} else {
			w.relief.add(&w.tile, im.backscatter, 0)
		}
	}
	return nil
}

// drawTile also marks the tile's pits in the mask, and tells the labeller which rocks to expect.
func (w *Worker) drawTile(q *nearby.Query) error {
	im, t := w.imager, &w.tile
	q.Enter("bed")
	t.Reset(q.Cells)
	detailed := q.Cells.Min.X >= im.detailFrom
	file, surveyed := w.sampler.Base.(*survey.Sampler)
	// Cells hardly wider than the samples show no facets.
	faceted := surveyed && file.Cell >= 2*im.pass.Pixel/float64(im.pass.fineness)
	w.layers = bedLayers{t.Height, wanted(w.layers[backscatterLayer], detailed && im.bed.HasPatches()), wanted(w.layers[roundingLayer], detailed && faceted)}
	if err := w.fillBed(t.Cells); err != nil {
		return err
	}
	q.Enter("scour")
	if change := w.finder.Ground().Cut(t.Height, heightfield.TileSize, &q.Grid, t.Cells); change != nil {
		w.markPits(t, change)
	}
	return w.finder.Each(q, func(b *nearby.Batch) error {
		t.Stamp(q, b)
		for i := range b.Near {
			if rock := &b.Near[i]; rock.Covered.Overlaps(t.Cells) {
				w.labeller.expect(b, rock)
			}
		}
		return nil
	})
}

func wanted(layer []float32, is bool) []float32 {
	if is {
		return simd.Resize(layer, heightfield.TileSize*heightfield.TileSize)
	}
	return layer[:0]
}

// sample fills the layers at some cells of a grid.
func (w *Worker) sample(dst *bedLayers, g raster.Grid, cells image.Rectangle) error {
	layers := generated.Layers{Stride: heightfield.TileSize, Height: dst[heightLayer], Quick: true, Smooth: w.tile.Cells.Min.X < w.imager.detailFrom}
	if len(dst[backscatterLayer]) > 0 {
		layers.Backscatter = dst[backscatterLayer]
	}
	if err := w.sampler.FillLayers(&layers, g, cells); err != nil || len(dst[roundingLayer]) == 0 {
		return err
	}
	return w.sampler.Base.(*survey.Sampler).FillRounding(dst[roundingLayer], heightfield.TileSize, g, cells)
}

// markPits marks the pixels whose middle sample is deeply scoured, given how scour has changed a tile's heights.
func (w *Worker) markPits(t *heightfield.Tile, change []float32) {
	k := w.imager.pass.fineness
	for row := w.strip.Top; row < w.strip.Bottom; row++ {
		line := row*k + k/2
		if line < t.Cells.Min.Y+reliefHalo || line >= t.Cells.Max.Y-reliefHalo {
			continue
		}
		first := (line-t.Cells.Min.Y)*heightfield.TileSize - t.Cells.Min.X
		if vek32.Min(change[first+t.Cells.Min.X:first+t.Cells.Max.X]) >= -pitDepth {
			continue
		}
		shown := w.side.pixelsIn(w.imager.shown, row)
		for col := max(shown.from, t.Cells.Min.X/k); col < shown.to && col*k+k/2 < t.Cells.Max.X; col++ {
			if sample := col*k + k/2; sample >= t.Cells.Min.X && change[first+sample] < -pitDepth {
				w.mark(row, span{col, col + 1}, Pit)
			}
		}
	}
}

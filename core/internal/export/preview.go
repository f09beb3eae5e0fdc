package export

import (
	"context"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/mem"
)

const (
	maxPreviewSide = 2048
	// A small grid would make a blurred picture, so it is drawn again on a finer one, up to these limits.
	maxZoomedSide  = 1024
	maxZoomedRocks = 1e6 // more would be smaller than the pixels, and slow to draw twice
	maxZoom        = 32
	finestPixel    = 0.002
)

// preview is preview.png. For each pixel, tiles spool a height and a mark, which packs the lithology
// of the pixel's rock and its share of the pixel. They also count the pixels without data. Shadows cross tiles, so
// the lighting is left to Finish. Its scale is a power of two, so that no pixel straddles tiles.
type preview struct {
	job          *Job
	shrink, zoom int // cells to a pixel, and pixels to a cell; at least one of them is 1
	cols, rows   int
}

// The spools of preview. Package simd has the layout of a mark.
const (
	pixelHeights = 1 + iota
	pixelMarks
)

func newPreview(job *Job) (Sink, error) {
	p := &preview{job: job, shrink: 1, zoom: 1}
	size := job.Window.Size()
	side := max(size.X, size.Y)
	for side > maxPreviewSide*p.shrink {
		p.shrink *= 2
	}
	limit := min(maxZoomedSide/float64(side), maxZoom, job.Scene.Cell/finestPixel)
	for job.Total().Rocks <= maxZoomedRocks && float64(2*p.zoom) <= limit {
		p.zoom *= 2
	}
	p.cols, p.rows = p.pixels(size.X), p.pixels(size.Y)
	return p, nil
}

func (p *preview) pixels(cells int) int { return exact.CeilDiv(cells*p.zoom, p.shrink) }

func (p *preview) Layout() Layout {
	samples := &Matrix{Cols: p.cols, Rows: p.rows, TileSize: p.pixels(field.TileSize), CellBytes: 4}
	pixels := float64(p.cols * p.rows)
	// A rock and its shadow make pixels differ from their neighbours, the more so the fewer pixels it has.
	edge := p.job.edgeShare(p.job.Scene.Cell * float64(p.shrink) / float64(p.zoom))
	rocky, bed := -exact.Expm1(-p.job.cover()*(2.4+float64(9*edge))), 1.2
	if p.job.LevelBed() {
		bed = 0.03 + p.job.Pits().Share
	}
	perPixel := float64(rocky*(1.6+float64(2*edge))) + float64((1-rocky)*bed)
	return Layout{
		Streams: []Stream{{}, pixelHeights: {Matrix: samples}, pixelMarks: {Matrix: samples}}, Counters: 1, Rasters: true,
		Bytes: perPixel * pixels, SpoolBytes: 8 * pixels, Seconds: 20e-9 * pixels,
	}
}

func (p *preview) NewEncoder(ctx context.Context) Encoder {
	var finer *field.Worker
	sampler := &pixelSampler{field: p.job.Field, shrink: p.shrink}
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		if at := t.Cells.Min.Sub(p.job.Window.Min); at.X%p.shrink != 0 || at.Y%p.shrink != 0 {
			return nil // a pixel that spans many tiles shows the first
		}
		cols := p.pixels(t.Cells.Dx())
		size := 4 * cols * p.pixels(t.Cells.Dy())
		heights, marks := mem.View[float32](mem.Extend(&out.Streams[pixelHeights], size)), mem.View[uint32](mem.Extend(&out.Streams[pixelMarks], size))
		if p.zoom == 1 {
			out.Count(0, sampler.sample(heights, marks, cols, t))
			return nil
		}
		if finer == nil {
			finer = p.job.Field.NewWorker()
		}
		grid := p.job.Scene.Grid().Crop(t.Cells)
		grid.ColX, grid.RowY = grid.ColX/float64(p.zoom), grid.RowY/float64(p.zoom)
		grid.Cols, grid.Rows = grid.Cols*p.zoom, grid.Rows*p.zoom
		for cells := range (lattice.Tiles{Cells: grid.Cells(), Side: field.TileSize}).All() {
			part, err := finer.Draw(field.Request{Grid: grid, Window: grid.Cells(), Cells: cells, Rasters: true, Interrupted: ctx.Err})
			if err != nil {
				return err
			}
			at := cells.Min.Y*cols + cells.Min.X
			out.Count(0, sampler.sample(heights[at:], marks[at:], cols, part))
		}
		return nil
	}}
}

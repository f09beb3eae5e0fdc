package export

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
)

const (
	maxPreviewSide = 2048
	// A small grid is drawn again on a finer one, up to these limits: its cells would make a blur.
	maxZoomedSide  = 1024
	maxZoomedRocks = 1e6 // more would be smaller than the pixels, and slow to draw twice
	maxZoom        = 32
	finestPixel    = 0.002
)

// sample is what a pixel of the preview shows, before it is lit.
type sample struct {
	height    float32 // NaN for nodata
	owner     uint16  // a hash of a rock's id, or 0 for the bed
	cover     uint8   // the share of rock, out of 255
	lithology core.Lithology
}

const sampleBytes = 8

// preview spools a sample for each pixel, and counts those without data. Shadows cross tiles, so
// the lighting is left to Finish. Its scale is a power of two, so that no pixel straddles tiles.
type preview struct {
	job          *Job
	shrink, zoom int // cells to a pixel, and pixels to a cell; at least one of them is 1
	cols, rows   int
}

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

func (p *preview) pixels(cells int) int { return ceilDiv(cells*p.zoom, p.shrink) }

func (p *preview) Layout() Layout {
	samples := &Matrix{Cols: p.cols, Rows: p.rows, TileSize: p.pixels(field.TileSize), CellBytes: sampleBytes}
	pixels := float64(p.cols * p.rows)
	return Layout{
		Streams: []Stream{{}, {Matrix: samples}}, Counters: 1, Rasters: true,
		Bytes: 1.5 * pixels, SpoolBytes: sampleBytes * pixels, Seconds: 60e-9 * pixels,
	}
}

func (p *preview) NewEncoder(ctx context.Context) Encoder {
	var finer *field.Worker
	return Encoder{Tile: func(out *Output, t *field.Tile) error {
		if at := t.Cells.Min.Sub(p.job.Window.Min); at.X%p.shrink != 0 || at.Y%p.shrink != 0 {
			return nil // a pixel that spans many tiles shows the first
		}
		start, cols := len(out.Streams[1]), p.pixels(t.Cells.Dx())
		size := cols * p.pixels(t.Cells.Dy()) * sampleBytes
		out.Streams[1] = slices.Grow(out.Streams[1], size)[:start+size]
		samples := view[sample](out.Streams[1][start:])
		if p.zoom == 1 {
			out.Count(0, p.sampleTile(samples, cols, t))
			return nil
		}
		if finer == nil {
			finer = p.job.Field.NewWorker()
		}
		grid := p.job.Scene.Grid().Crop(t.Cells)
		grid.ColX, grid.RowY = grid.ColX/float64(p.zoom), grid.RowY/float64(p.zoom)
		grid.Cols, grid.Rows = grid.Cols*p.zoom, grid.Rows*p.zoom
		for y := 0; y < grid.Rows; y += field.TileSize {
			for x := 0; x < grid.Cols; x += field.TileSize {
				cells := image.Rect(x, y, x+field.TileSize, y+field.TileSize).Intersect(grid.Cells())
				part, err := finer.Draw(field.Request{Grid: grid, Window: grid.Cells(), Cells: cells, Rasters: true, Interrupted: ctx.Err})
				if err != nil {
					return err
				}
				out.Count(0, p.sampleTile(samples[y*cols+x:], cols, part))
			}
		}
		return nil
	}}
}

// sampleTile fills a tile's pixels, in rows that start stride apart, and counts those without data.
func (p *preview) sampleTile(dst []sample, stride int, t *field.Tile) (empty int64) {
	cols, rows := t.Cells.Dx(), t.Cells.Dy()
	step := max(min(p.shrink, field.TileSize)/4, 1) // a pixel is the mean of up to 4 × 4 of its cells
	var last struct {
		id uint32
		sample
	}
	for y := 0; y < rows; y, dst = y+p.shrink, dst[min(stride, len(dst)):] {
		for i, x := 0, 0; x < cols; i, x = i+1, x+p.shrink {
			at := y*field.TileSize + x
			s, id := sample{height: t.Height[at], cover: 255}, t.ID[at]
			if p.shrink > 1 {
				s, id = average(t, at, min(p.shrink, cols-x), min(p.shrink, rows-y), step)
			}
			if id == 0 {
				s.cover = 0
			} else {
				if id != last.id {
					last.id, last.owner = id, uint16(id*0x9e3779b1>>16)|1
					_, last.lithology = p.job.Field.Identify(id)
				}
				s.owner, s.lithology = last.owner, last.lithology
			}
			if !isHeight(s.height) {
				empty++
			}
			dst[i] = s
		}
	}
	return empty
}

// average looks at every step-th cell of a block, and also gives one of the rocks there.
func average(t *field.Tile, at, cols, rows, step int) (s sample, owner uint32) {
	var sum float64
	var ground, rock uint32
	for y := 0; y < rows; y += step {
		heights, ids := t.Height[at+y*field.TileSize:][:cols], t.ID[at+y*field.TileSize:][:cols]
		for x := 0; x < cols; x += step {
			if h := heights[x]; isHeight(h) {
				sum += float64(h)
				ground++
				// Not branches, which no processor could foresee among small rocks.
				owner, rock = max(owner, ids[x]), rock+uint32((uint64(ids[x])+math.MaxUint32)>>32)
			}
		}
	}
	if ground == 0 {
		return sample{height: noHeight()}, 0
	}
	return sample{height: float32(sum / float64(ground)), cover: uint8(255 * rock / ground)}, owner
}

package export

import (
	"context"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/generated"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/internal/simd"
)

// sedimentSink is sediment.tif. It is written as rock_id.tif is, with the bottoms' numbers for ids.
type sedimentSink struct{ tiffSink }

func newSediment(job *Job) (Sink, error) {
	layout := geotiff.Layout{Grid: job.Map, CRS: job.CRS, Format: geotiff.Format{Type: geotiff.Uint32, Compression: job.Compression}}
	return &sedimentSink{tiffSink{job, bottoms, layout}}, nil
}

func (s *sedimentSink) NewEncoder(ctx context.Context) Encoder {
	sampler, grid, encode := s.job.Field.Bed().(*generated.Bed).Sampler(), s.job.Scene.Grid(), s.tiffSink.NewEncoder(ctx).Tile
	numbered := field.Tile{ID: simd.Resize([]uint32(nil), field.TileSize*field.TileSize)}
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		numbered.Cells = t.Cells
		if err := sampler.FillLayers(&generated.Layers{Stride: field.TileSize, Bottom: numbered.ID}, grid, t.Cells); err != nil {
			return err
		}
		return encode(out, &numbered)
	}}
}

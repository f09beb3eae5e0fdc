package export

import (
	"context"
	"encoding/binary"
	"io"
	"math"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/rasterfile/pngstrip"
)

// A PNG is decoded whole. These keep it to a gibibyte, and to the sides that libpng accepts.
const (
	maxPNGCells = 1 << 29
	maxPNGSide  = 1_000_000
)

// heightPNG spools the heights and each tile's extremes, since the scale is known only at the end.
// Its one counter holds zlib's running checksum of the strips, for a resumed Finish to go on from.
type heightPNG struct{ job *Job }

// The spools of heightPNG.
const (
	cellSpool = 1 + iota
	extremeSpool
)

func newHeightPNG(job *Job) (Sink, error) {
	if size := job.Window.Size(); job.Cells() > maxPNGCells || max(size.X, size.Y) > maxPNGSide {
		return nil, input.Errorf("height.png would be %d × %d pixels, over the limit of %d a side and %d in all: write height.tif, or use FieldOptions.Window or a larger scene.Options.Cell",
			size.X, size.Y, maxPNGSide, maxPNGCells)
	}
	return heightPNG{job}, nil
}

func (s heightPNG) Layout() Layout {
	cells := float64(s.job.Cells())
	l := Layout{
		Streams: []Stream{{}, cellSpool: {Matrix: heights.matrix(s.job)}, extremeSpool: {}}, Counters: 1, Rasters: true,
		Bytes: 1.2 * cells, SpoolBytes: 4 * cells, Seconds: 9e-9 * cells,
	}
	if s.job.LevelBed() {
		cover, perRockCell := s.job.cover(), 1.3+float64(4*s.job.edgeShare(s.job.Scene.Cell))
		l.Bytes = cells * (0.003 + float64(perRockCell*cover) + float64(1.4*(1-cover)*s.job.Pits().Share))
	}
	l.LateBytes = l.Bytes
	return l
}

func (heightPNG) NewEncoder(context.Context) Encoder {
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		start := len(out.Streams[cellSpool])
		out.Streams[cellSpool] = heights.appendRows(out.Streams[cellSpool], t)
		low, high := extremes(mem.View[float32](out.Streams[cellSpool][start:]))
		out.Streams[extremeSpool] = append(out.Streams[extremeSpool], mem.View[byte]([]float32{low, high})...)
		return nil
	}}
}

func (s heightPNG) Finish(ctx context.Context, file *PartialFile) error {
	tiles, err := io.ReadAll(file.Streams[extremeSpool])
	if err != nil {
		return err
	}
	levels := manifest.GreyScale{Scale: 1}
	if low, high := extremes(mem.View[float32](tiles)); isHeight(low) {
		if high > low {
			levels.Scale = (float64(high) - float64(low)) / (math.MaxUint16 - 1)
		}
		levels.Offset = float64(low) - levels.Scale
	}
	file.Manifest.HeightPNG = &levels

	cols := s.job.Window.Dx()
	img := pngstrip.Image{Kind: pngstrip.Gray16, Width: cols, Height: s.job.Window.Dy(), StripRows: exact.CeilDiv(1<<17, cols)}
	if s.job.Scene.Bed.Relief > 0 {
		img.Content = pngstrip.Rough
	}
	w := pngstrip.NewWriter(file.Writers[0], img)
	if file.Steps > 0 {
		w.Sum = uint32(file.Counts[0])
	}
	strips := exact.CeilDiv(img.Height, img.StripRows)
	return inSteps(ctx, file, strips, strips, func() pipeline.Work[pngstrip.Strip] {
		encoder, buffer, pixels := pngstrip.NewEncoder(img), make([]float32, cols*img.StripRows), make([]byte, 2*cols*img.StripRows)
		return func(step int, strip *pngstrip.Strip) error {
			top := step * img.StripRows
			rows := buffer[:cols*min(img.StripRows, img.Height-top)]
			if _, err := file.Streams[cellSpool].ReadAt(mem.View[byte](rows), 4*int64(top)*int64(cols)); err != nil {
				return err
			}
			quantise(pixels, rows, levels)
			return encoder.Encode(strip, pixels[:2*len(rows)], top)
		}
	}, func(strip *pngstrip.Strip) error {
		err := w.Append(strip)
		file.Counts[0] = int64(w.Sum)
		return err
	})
}

func quantise(pixels []byte, heights []float32, l manifest.GreyScale) {
	perMetre := 1 / l.Scale
	for i, h := range heights {
		value := l.Nodata
		if isHeight(h) {
			value = uint16(float64((float64(h)-l.Offset)*perMetre) + 0.5)
		}
		binary.BigEndian.PutUint16(pixels[2*i:], value)
	}
}

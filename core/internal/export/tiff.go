package export

import (
	"context"
	"encoding/binary"
	"io"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/rasterfile/geotiff"
	"github.com/clast-rocks/clast/raster"
)

// tiffSink appends compressed tiles to the file, and their sizes to a spool. A second spool
// keeps the tiles of the overviews, in case the run is stopped among them.
type tiffSink struct {
	job    *Job
	layer  layer
	layout geotiff.Layout
}

// The spools of tiffSink.
const (
	sizeSpool = 1 + iota
	overviewSpool
)

func (l layer) newTIFF(job *Job) (Sink, error) {
	s := &tiffSink{job, l, geotiff.Layout{Grid: job.Map, CRS: job.CRS, Heights: l != ids && job.Scene.Bed.File != ""}}
	s.layout.Compression = job.Compression
	if l == ids {
		s.layout.Type = geotiff.Uint32
	} else {
		// On a level bed, the predictor pays only for rocks that are about this many cells across.
		const smooth = 20
		rocks := job.Total()
		s.layout.Predictor = !job.LevelBed() || l == heights && rocks.Square > smooth*job.Scene.Cell*rocks.Length
	}
	return s, nil
}

func (s *tiffSink) Layout() Layout {
	_, tilesAt := s.layout.Room()
	bytes, seconds := s.cost()
	l := Layout{
		Streams: []Stream{{HeaderBytes: tilesAt}, sizeSpool: {}}, Rasters: s.layer == heights || s.layer == ids, Bed: s.layer == beds,
		Bytes: bytes, SpoolBytes: float64(4 * s.job.Tiles()), Seconds: seconds,
	}
	if s.job.Overviews {
		l.Streams, l.LateBytes = append(l.Streams, Stream{}), float64(0.4*bytes)
		l.Bytes, l.SpoolBytes, l.Seconds = l.Bytes+l.LateBytes, l.SpoolBytes+l.LateBytes, 2*seconds
	}
	return l
}

// cost forecasts the file. Its constants were fitted to runs of the presets on each kind of bed.
func (s *tiffSink) cost() (bytes, seconds float64) {
	tiles, cells := float64(s.job.Tiles()), float64(s.job.Cells())
	if s.job.Compression == raster.Uncompressed {
		bytes = tiles * 4 * field.TileSize * field.TileSize
		return bytes, 0.1e-9 * bytes
	}
	perBedCell, perRockCell := 0.0, 4.0
	switch bed := s.job.Scene.Bed; {
	case s.job.roughBed():
		perBedCell = 2
	case bed.File != "":
		perBedCell = 1.6
	case bed.Slope > 0:
		perBedCell = 0.2
	}
	if s.layout.Predictor {
		perRockCell = min(2.5+float64(10*s.job.edgeShare(s.job.Scene.Cell)), 4)
	}
	perBedCell += float64(s.job.Pits().Share * max(perRockCell-0.4-perBedCell, 0)) // a pit costs nearly what a rock does
	rockCells := float64(cells * s.job.cover())
	switch s.layer {
	case heights:
		bytes = float64(perBedCell*(cells-rockCells)) + float64(perRockCell*rockCells)
	case beds:
		bytes = float64(perBedCell * cells)
	case bottoms: // only where a row crosses the edge of a patch
		for _, p := range s.job.Scene.Patches {
			bytes += float64(cells * min(40*p.Share*(1-p.Share)*s.job.Scene.Cell/p.Scale, 0.3))
		}
	case ids: // only where a row enters or leaves a rock
		bytes = float64(3 * rockCells * s.job.edgeShare(s.job.Scene.Cell))
	}
	const constantTile = 500
	bytes += float64(constantTile * tiles)
	return bytes, float64(2.5e-9*bytes) + float64(0.04e-9*cells) + float64(0.4e-9*s.job.VariedCells()) + float64(8e-9*rockCells)
}

func (s *tiffSink) NewEncoder(context.Context) Encoder {
	e := geotiff.NewEncoder(s.layout.Format)
	var bare []byte // the ids of a tile without rocks
	return Encoder{Tile: func(out *Chunk, t *field.Tile) error {
		start := len(out.Streams[0])
		if s.layer == ids && t.Bare {
			if bare == nil {
				bare = e.AppendUint32(nil, []uint32{0}, 1, 1)
			}
			out.Streams[0] = append(out.Streams[0], bare...)
		} else {
			out.Streams[0] = e.AppendUint32(out.Streams[0], s.layer.cells(t), t.Cells.Dx(), t.Cells.Dy())
		}
		out.Streams[sizeSpool] = binary.LittleEndian.AppendUint32(out.Streams[sizeSpool], uint32(len(out.Streams[0])-start))
		return nil
	}}
}

func (s *tiffSink) Finish(ctx context.Context, file *PartialFile) error {
	sizesAt, _ := s.layout.Room()
	if _, err := io.Copy(io.NewOffsetWriter(file.File, sizesAt), file.Streams[sizeSpool]); err != nil {
		return err
	}
	w, err := geotiff.ResumeWriter(file.File, s.layout, s.job.Tiles())
	if err != nil {
		return err
	}
	if s.job.Overviews {
		if err := w.AddOverviews(ctx, file.Threads, file.Streams[overviewSpool], stepWriter{file, file.Writers[overviewSpool], s.layout.OverviewTiles()}); err != nil {
			return err
		}
	}
	return w.Close()
}

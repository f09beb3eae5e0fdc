package geotiff

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/pipeline"
)

// AddOverviews follows the last tile with ever smaller copies of the raster, each half the size of
// the one before, until one tile holds it all. Float32 cells are averaged, skipping nodata; of
// uint32 cells, which are labels, the first of each four is kept. Zero threads means every core.
//
// So that the work can be stopped, it copies each tile that it makes to log, in one write, and first
// takes over the tiles that earlier calls logged.
func (w *Writer) AddOverviews(ctx context.Context, threads int, logged io.Reader, log io.Writer) error {
	for w.last().tiles() > 1 {
		if err := w.flushWhole(); err != nil {
			return err
		}
		if err := w.halve(ctx, threads, logged, log); err != nil {
			return err
		}
	}
	return nil
}

// OverviewTiles is the number of tiles that [Writer.AddOverviews] adds.
func (l Layout) OverviewTiles() (tiles int) {
	for v := l.fullSize(); v.tiles() > 1; tiles += v.tiles() {
		v = v.halved(0)
	}
	return tiles
}

func (l level) halved(at int64) level { return level{(l.cols + 1) / 2, (l.rows + 1) / 2, at} }

// halve adds a level made from the last one.
func (w *Writer) halve(ctx context.Context, threads int, logged io.Reader, log io.Writer) error {
	from := w.last()
	to := from.halved(align(w.end))
	if _, err := w.file.WriteAt(make([]byte, to.at-w.end), w.end); err != nil {
		return err
	}
	w.begin(to, 0, to.firstTileAt())

	rowsAt := []int64{from.firstTileAt()} // where each row of the larger level's tiles starts
	seen := 0
	for tile, err := range from.spans(w.file, 0, from.tiles(), rowsAt[0]) {
		if err != nil {
			return err
		}
		if seen++; seen%tilesAlong(from.cols) == 0 {
			rowsAt = append(rowsAt, tile.end())
		}
	}
	if err := w.takeOver(logged); err != nil {
		return err
	}
	first := w.appended
	newWorker := func(context.Context) pipeline.Work[[]byte] {
		s := &shrinker{file: w.file, from: from, rowsAt: rowsAt, row: -1, decoder: &decoder{format: w.layout.Format}, encoder: NewEncoder(w.layout.Format)}
		return func(job int, tile *[]byte) error {
			return s.shrink(tile, (first+job)%tilesAlong(to.cols), (first+job)/tilesAlong(to.cols))
		}
	}
	var entry []byte
	return pipeline.Run(ctx, to.tiles()-first, threads, newWorker, func(_ int, tile *[]byte) error {
		entry = append(binary.LittleEndian.AppendUint32(entry[:0], uint32(len(*tile))), *tile...)
		if _, err := log.Write(entry); err != nil {
			return err
		}
		return w.Append(*tile)
	})
}

// takeOver appends the tiles that a stopped run logged, until the level is whole or the log ends.
func (w *Writer) takeOver(logged io.Reader) error {
	var tile []byte
	for w.appended < w.last().tiles() {
		var size uint32
		if err := binary.Read(logged, binary.LittleEndian, &size); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		tile = slices.Grow(tile[:0], int(size))[:size]
		if _, err := io.ReadFull(logged, tile); err != nil {
			return err
		}
		if err := w.Append(tile); err != nil {
			return err
		}
	}
	return nil
}

package geotiff

import (
	"context"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"
)

// AddOverviews follows the last tile with ever smaller copies of the raster, each half the size of
// the one before, until one tile holds it all. Float32 cells are averaged, skipping nodata; of
// uint32 cells, which are labels, the first of each four is kept.
func (w *Writer) AddOverviews(ctx context.Context, threads int) error {
	shrinkers := make([]*shrinker, max(threads, 1))
	for i := range shrinkers {
		shrinkers[i] = &shrinker{file: w.file, decoder: NewDecoder(w.layout.Format), encoder: NewEncoder(w.layout.Format)}
	}
	for w.last().tiles() > 1 {
		if err := w.flushWhole(); err != nil {
			return err
		}
		if err := w.halve(ctx, shrinkers); err != nil {
			return err
		}
	}
	return nil
}

// halve adds a level made from the last one.
func (w *Writer) halve(ctx context.Context, shrinkers []*shrinker) error {
	from := w.last()
	to := level{(from.cols + 1) / 2, (from.rows + 1) / 2, align(w.end)}
	if _, err := w.file.WriteAt(make([]byte, to.at-w.end), w.end); err != nil {
		return err
	}
	w.begin(to, 0, to.firstTileAt())

	across, at := tilesAlong(from.cols), from.firstTileAt()
	var band []span // the two rows of tiles under one row of the overview
	for row := range tilesAlong(to.rows) {
		band = band[:0]
		for tile, err := range from.spans(w.file, 2*row*across, min(2*across, from.tiles()-2*row*across), at) {
			if err != nil {
				return err
			}
			band, at = append(band, tile), tile.end()
		}
		for col := 0; col < tilesAlong(to.cols); col += len(shrinkers) {
			busy := shrinkers[:min(len(shrinkers), tilesAlong(to.cols)-col)]
			var group errgroup.Group
			group.Go(ctx.Err)
			for i, s := range busy {
				group.Go(func() error { return s.shrink(from, band, col+i, row) })
			}
			if err := group.Wait(); err != nil {
				return err
			}
			for _, s := range busy {
				if err := w.Append(s.tile); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// shrinker makes a tile of an overview from up to four larger-scale ones.
type shrinker struct {
	file         File
	decoder      *Decoder
	encoder      *Encoder
	tile         []byte
	large, small [tileCells]uint32
}

func (s *shrinker) shrink(from level, band []span, col, row int) error {
	const half = TileSize / 2
	cols, rows := min(from.cols-2*col*TileSize, 2*TileSize), min(from.rows-2*row*TileSize, 2*TileSize)
	for y := range tilesAlong(rows) {
		for x := range tilesAlong(cols) {
			source := band[y*tilesAlong(from.cols)+2*col+x]
			s.tile = slices.Grow(s.tile[:0], int(source.size))[:source.size]
			if _, err := s.file.ReadAt(s.tile, source.at); err != nil {
				return err
			}
			if err := s.decoder.Uint32(s.large[:], s.tile); err != nil {
				return err
			}
			s.reduce(s.small[y*half*TileSize+x*half:], min(cols-x*TileSize, TileSize), min(rows-y*TileSize, TileSize))
		}
	}
	s.tile = s.encoder.AppendUint32(s.tile[:0], s.small[:], (cols+1)/2, (rows+1)/2)
	return nil
}

// reduce writes a cell of dst for every 2 × 2 cells in the valid part of s.large.
func (s *shrinker) reduce(dst []uint32, cols, rows int) {
	large := view[float32](s.large[:])
	for y := 0; y < rows; y += 2 {
		upper, lower := large[y*TileSize:], large[min(y+1, rows-1)*TileSize:]
		for x := 0; x < cols; x += 2 {
			cell, right := s.large[y*TileSize+x], min(x+1, cols-1)
			if s.decoder.format.Type == Float32 {
				cell = meanBits([4]float32{upper[x], upper[right], lower[x], lower[right]})
			}
			dst[y/2*TileSize+x/2] = cell
		}
	}
}

func meanBits(cells [4]float32) uint32 {
	var sum, count float64
	for _, v := range cells {
		if !math.IsNaN(float64(v)) {
			sum += float64(v)
			count++
		}
	}
	if count == 0 {
		return math.Float32bits(cells[0])
	}
	return math.Float32bits(float32(sum / count))
}

package geotiff

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/mem"
)

// shrinker makes a tile of an overview from up to four larger-scale ones.
type shrinker struct {
	file         File
	from         level
	rowsAt       []int64
	row          int // of the overview, which band lies under
	band         []span
	decoder      *decoder
	encoder      *Encoder
	stored       []byte
	large, small [tileCells]uint32
}

// locate finds the two rows of tiles under a row of the overview.
func (s *shrinker) locate(row int) error {
	across := tilesAlong(s.from.cols)
	s.row, s.band = row, s.band[:0]
	for tile, err := range s.from.spans(s.file, 2*row*across, min(2*across, s.from.tiles()-2*row*across), s.rowsAt[2*row]) {
		if err != nil {
			return err
		}
		s.band = append(s.band, tile)
	}
	return nil
}

func (s *shrinker) shrink(tile *[]byte, col, row int) error {
	const half = TileSize / 2
	if row != s.row {
		if err := s.locate(row); err != nil {
			return err
		}
	}
	cols, rows := min(s.from.cols-2*col*TileSize, 2*TileSize), min(s.from.rows-2*row*TileSize, 2*TileSize)
	for y := range tilesAlong(rows) {
		for x := range tilesAlong(cols) {
			source := s.band[y*tilesAlong(s.from.cols)+2*col+x]
			s.stored = slices.Grow(s.stored[:0], int(source.size))[:source.size]
			if _, err := s.file.ReadAt(s.stored, source.at); err != nil {
				return err
			}
			if err := s.decoder.decode(s.large[:], s.stored); err != nil {
				return err
			}
			s.reduce(s.small[y*half*TileSize+x*half:], min(cols-x*TileSize, TileSize), min(rows-y*TileSize, TileSize))
		}
	}
	*tile = s.encoder.AppendUint32((*tile)[:0], s.small[:], (cols+1)/2, (rows+1)/2)
	return nil
}

// reduce writes a cell of dst for every 2 × 2 cells in the valid part of s.large.
func (s *shrinker) reduce(dst []uint32, cols, rows int) {
	large := mem.View[float32](s.large[:])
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

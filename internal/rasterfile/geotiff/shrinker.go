package geotiff

import (
	"bytes"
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
	decoded      []byte // the stored tile that is in large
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
			if s.decoded == nil || !bytes.Equal(s.stored, s.decoded) { // bare tiles are all alike
				if err := s.decoder.decode(s.large[:], s.stored); err != nil {
					return err
				}
				s.stored, s.decoded = s.decoded, s.stored
			}
			s.reduce(s.small[y*half*TileSize+x*half:], min(cols-x*TileSize, TileSize), min(rows-y*TileSize, TileSize))
		}
	}
	*tile = s.encoder.AppendUint32((*tile)[:0], s.small[:], (cols+1)/2, (rows+1)/2)
	return nil
}

// reduce writes a cell of dst for every 2 × 2 cells in the valid part of s.large.
func (s *shrinker) reduce(dst []uint32, cols, rows int) {
	for y := 0; y < rows; y += 2 {
		halved := dst[y/2*TileSize:][:(cols+1)/2]
		upper, lower := s.large[y*TileSize:][:cols], s.large[min(y+1, rows-1)*TileSize:][:cols]
		if s.decoder.format.Type == Float32 {
			averagePairs(halved, mem.View[float32](upper), mem.View[float32](lower))
			continue
		}
		for x := range halved {
			halved[x] = upper[2*x]
		}
	}
}

func averagePairs(dst []uint32, upper, lower []float32) {
	for x := range dst {
		left, right := 2*x, min(2*x+1, len(upper)-1)
		// Adding to 0 makes four of −0 into 0, as meanBits does.
		if sum := 0 + float64(upper[left]) + float64(upper[right]) + float64(lower[left]) + float64(lower[right]); !math.IsNaN(sum) {
			dst[x] = math.Float32bits(float32(sum / 4))
		} else {
			dst[x] = meanBits([4]float32{upper[left], upper[right], lower[left], lower[right]})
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

package export

import (
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// pixelSampler turns a tile's cells into what the pixels of the preview show, before they are lit.
type pixelSampler struct {
	field   *field.Field
	shrink  int // cells along a pixel's side
	columns simd.ColumnSums

	lastID, lastMark uint32
}

// sample fills a tile's pixels, in rows that start stride apart, and counts those without data.
func (s *pixelSampler) sample(heights []float32, marks []uint32, stride int, t *field.Tile) (empty int64) {
	cols, rows := t.Cells.Dx(), t.Cells.Dy()
	c := &s.columns
	c.Height, c.Count, c.Owner = simd.Resize(c.Height, cols), simd.Resize(c.Count, cols), simd.Resize(c.Owner, cols)
	step := max(min(s.shrink, field.TileSize)/4, 1) // a pixel is the mean of up to 4 × 4 of its cells
	for at, y := 0, 0; y < rows; at, y = at+stride, y+s.shrink {
		simd.SumColumns(c, t.Height[y*field.TileSize:], t.ID[y*field.TileSize:], exact.CeilDiv(min(s.shrink, rows-y), step), step*field.TileSize)
		empty += s.joinColumns(heights[at:], marks[at:], step)
	}
	return empty
}

func (s *pixelSampler) joinColumns(heights []float32, marks []uint32, step int) (empty int64) {
	sums := s.columns.Height
	counts, owners := s.columns.Count[:len(sums)], s.columns.Owner[:len(sums)]
	for i, left := 0, 0; left < len(sums); i, left = i+1, left+s.shrink {
		var sum float32
		var count, owner uint32
		for x := left; x < min(left+s.shrink, len(sums)); x += step {
			sum, count, owner = sum+sums[x], count+counts[x], max(owner, owners[x])
		}
		ground, rock := count&0xffff, count>>16
		heights[i], marks[i] = sum/float32(ground), 0
		if ground == 0 {
			heights[i] = simd.Nodata()
			empty++
		} else if rock > 0 {
			marks[i] = s.markOf(owner) | 255*rock/ground<<16
		}
	}
	return empty
}

// markOf gives the part of a mark that is the same in all of a rock's pixels.
func (s *pixelSampler) markOf(id uint32) uint32 {
	if id != s.lastID {
		_, lithology := s.field.Identify(id)
		s.lastID, s.lastMark = id, id*0x9e3779b1>>16|1|uint32(lithology)<<24
	}
	return s.lastMark
}

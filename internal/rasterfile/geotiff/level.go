package geotiff

import (
	"bufio"
	"encoding/binary"
	"io"
	"iter"

	"github.com/clast-rocks/clast/internal/exact"
)

// level is one image of a file being written: a table of its tiles' sizes, then the tiles. The table
// lives in the file and not in memory, and offsets follow from it.
type level struct {
	cols, rows int
	at         int64
}

func tilesAlong(cells int) int { return exact.CeilDiv(cells, TileSize) }

func (l level) tiles() int { return tilesAlong(l.cols) * tilesAlong(l.rows) }

// sizeAt is where a tile's size stands in the table.
func (l level) sizeAt(tile int) int64 { return l.at + 4*int64(tile) }

func (l level) firstTileAt() int64 { return l.sizeAt(l.tiles()) }

// span is a run of a file's bytes.
type span struct{ at, size int64 }

func (s span) end() int64 { return s.at + s.size }

// spans locates n tiles from the given one, which starts at byte at.
func (l level) spans(f io.ReaderAt, first, n int, at int64) iter.Seq2[span, error] {
	return func(yield func(span, error) bool) {
		table := bufio.NewReader(io.NewSectionReader(f, l.sizeAt(first), 4*int64(n)))
		var size [4]byte
		for range n {
			_, err := io.ReadFull(table, size[:])
			tile := span{at, int64(binary.LittleEndian.Uint32(size[:]))}
			if !yield(tile, err) || err != nil {
				return
			}
			at = tile.end()
		}
	}
}

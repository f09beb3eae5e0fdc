// Package deflate compresses square tiles of 32-bit words into zlib streams (RFC 1950 and 1951).
//
// A general encoder spends its time searching for matches. In a raster nearly all the useful ones
// are a word that repeats its neighbour to the left or above, and vector comparisons find those
// without a search. The rest is Huffman-coded with one table for the tile. Richard Geldreich's fpng
// treats PNG in the same spirit. All the arithmetic is on integers, so every machine gives the same bytes.
package deflate

import (
	"encoding/binary"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/rasterfile/internal/adler"
	"github.com/clast-rocks/clast/internal/simd"
)

// Side is the number of words along a tile's side.
const Side = 256

const (
	words    = Side * Side
	rowBytes = 4 * Side
	size     = 4 * words
)

// Tile is the bytes of words in row order.
type Tile = [size]byte

// Encoder serves one goroutine, and allocates nothing. Its zero value is ready, and too large for
// the stack.
type Encoder struct {
	repeats repeats
	sums    checksum
	phrases [words/2 + 1]phrase
	code    code
	out     [maxStream + 8]byte
}

// maxStream is a power of two with room for the header and every byte as a longest code.
const maxStream = 2 * size

// Append appends a tile's stream to dst. The unit is the size of the values that repeat along a row:
// 4 bytes for cells, or 1 for their differences.
func (e *Encoder) Append(dst []byte, tile *Tile, unit uint) []byte {
	e.repeats.distance = [2]uint{fromLeft: unit, fromAbove: rowBytes}
	e.sums = checksum{}
	sums := simd.ByteSums{Even: e.sums.even[:], Odd: e.sums.odd[:], Running: e.sums.running[:]}
	const band = 16 // rows, which stay in the first-level cache between the two passes
	for top := uint(0); top < Side; top += band {
		for row := range uint(band) {
			e.repeats.mark(tile, top+row)
		}
		simd.SumBytes(&sums, mem.View[uint32](tile[top*rowBytes:]), band)
	}
	phrases := e.repeats.parse(e.phrases[:0], tile)
	e.code.fit(countSymbols(tile, phrases))

	const zlibHeader = 0x0178 // deflate with a 32 KiB window, fastest
	w := e.writeHeader(e.put(cursor{}, field(zlibHeader, 16)), unit)
	w = e.writePhrases(w, tile, phrases)
	w = e.put(w, e.code.symbol(endOfBlock).then(field(0, 7))) // the zeros push out the last byte
	return binary.BigEndian.AppendUint32(append(dst, e.out[:w.at]...), adler.OfColumns(&sums, Side))
}

// checksum holds a tile's [simd.ByteSums].
type checksum struct{ even, odd, running [Side]uint32 }

package deflate

import (
	"encoding/binary"
	"math/bits"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// repeats says of each word of a tile, for each neighbour, whether all four bytes repeat it.
type repeats struct {
	distance [2]uint // to each neighbour, in bytes
	sets     [2]wordSet
	flags    [Side]uint8
}

func (r *repeats) mark(tile *Tile, row uint) {
	at, left := row*rowBytes, r.distance[fromLeft]
	if row == 0 {
		// Nothing lies before the first word.
		before := mem.View[uint32](tile[4-left:])
		simd.MarkRepeats(r.flags[:], mem.View[uint32](tile[4:])[:Side], before, before)
		copy(r.flags[1:], r.flags[:])
		r.flags[0] = 0
	} else {
		simd.MarkRepeats(r.flags[:], mem.View[uint32](tile[at:])[:Side], mem.View[uint32](tile[at-left:]), mem.View[uint32](tile[at-rowBytes:]))
	}

	// The product gathers the lowest bits of eight bytes in its top byte.
	const lowBits, gather = 0x0101010101010101, 0x0102040810204080
	leftBits, aboveBits := (*[Side / 8]byte)(r.sets[fromLeft][at/32:]), (*[Side / 8]byte)(r.sets[fromAbove][at/32:])
	for i := range Side / 8 {
		flags := binary.LittleEndian.Uint64(r.flags[8*i:])
		leftBits[i], aboveBits[i] = byte(flags&lowBits*gather>>56), byte(flags>>1&lowBits*gather>>56)
	}
	if row == 0 {
		clear(aboveBits[:]) // nor anything above the first row
	}
}

// wordSet has a bit for each word of a tile. Its last bytes stay zero, and end any run.
type wordSet [words/8 + 8]byte

// sureBits is how many bits [wordSet.from] is sure to give.
const sureBits = 57

func (s *wordSet) from(word uint) uint64 {
	return binary.LittleEndian.Uint64(s[word/8:word/8+8]) >> (word % 8)
}

// run counts the set bits from a word.
func (s *wordSet) run(word uint) uint {
	for end := word; ; end += sureBits {
		if n := uint(bits.TrailingZeros64(^s.from(end))); n < sureBits {
			return end + n - word
		}
	}
}

package deflate

import (
	"encoding/binary"
	"math/bits"

	"github.com/clast-rocks/clast/internal/simd"
)

// shortestRun is in words. A run of one saves next to nothing, and costs a phrase's time.
const shortestRun = 2

// phrase is some words to spell out, then some that repeat their neighbours.
type phrase struct {
	literals, run int32
	neighbour     uint8
}

// The neighbours that a run can repeat.
const (
	fromLeft = iota
	fromAbove
)

// repeats has a bit for each word of a tile: whether it equals the word before it, or the one above.
type repeats struct {
	left, above [words/8 + 8]byte // the last bytes stay zero, and end any run

	flags                 [Side]uint8
	firstLeft, firstAbove [Side]uint32
}

func (r *repeats) mark(tile *Tile, row int) {
	at := row * Side
	left, above := r.firstLeft[:], r.firstAbove[:]
	if row > 0 {
		left, above = tile[at-1:], tile[at-Side:]
	} else {
		// Neighbours that do not exist must differ.
		left[0] = ^tile[0]
		copy(left[1:], tile[:])
		for i := range above {
			above[i] = ^tile[i]
		}
	}
	simd.MarkRepeats(r.flags[:], tile[at:][:Side], left, above)

	// The product gathers the lowest bits of eight bytes in its top byte.
	const lowBits, gather = 0x0101010101010101, 0x0102040810204080
	leftBits, aboveBits := (*[Side / 8]byte)(r.left[at/8:]), (*[Side / 8]byte)(r.above[at/8:])
	for i := range Side / 8 {
		flags := binary.LittleEndian.Uint64(r.flags[8*i:])
		leftBits[i], aboveBits[i] = byte(flags&lowBits*gather>>56), byte(flags>>1&lowBits*gather>>56)
	}
}

// sight is how many bits past a position [bitsAt] is sure to give.
const sight = 57

func bitsAt(set *[words/8 + 8]byte, at uint) uint64 {
	return binary.LittleEndian.Uint64(set[at/8:]) >> (at % 8)
}

// runAt counts the set bits from a position.
func runAt(set *[words/8 + 8]byte, at uint) uint {
	for end := at; ; end += sight {
		if n := uint(bits.TrailingZeros64(^bitsAt(set, end))); n < sight {
			return end + n - at
		}
	}
}

// parse divides the tile greedily. Only the last phrase has no run.
func (r *repeats) parse(phrases []phrase) []phrase {
	const step = sight - shortestRun + 1
	var start uint
	for at := start; at < words; {
		left, above := bitsAt(&r.left, at), bitsAt(&r.above, at)
		skip := uint(bits.TrailingZeros64(left&(left>>1) | above&(above>>1) | 1<<step))
		if at += skip; skip == step {
			continue
		}
		leftRun, aboveRun := runAt(&r.left, at), runAt(&r.above, at)
		run, neighbour := max(leftRun, aboveRun), uint8(fromLeft)
		if aboveRun > leftRun {
			neighbour = fromAbove
		}
		phrases = append(phrases, phrase{int32(at - start), int32(run), neighbour})
		at += run
		start = at
	}
	return append(phrases, phrase{literals: int32(words - start)})
}

package deflate

import (
	"encoding/binary"
	"math/bits"
)

// phrase is some bytes to spell out, then some that repeat their neighbours.
type phrase struct {
	start, literals, run int32
	neighbour            uint8
}

// The neighbours that a run can repeat.
const (
	fromLeft = iota
	fromAbove
)

// differences has a zero byte wherever the word at a byte of the tile repeats its neighbour.
func differences(tile *Tile, at, distance uint) uint32 {
	if at < distance || at >= size {
		return 1<<32 - 1
	}
	return binary.LittleEndian.Uint32(tile[at:]) ^ binary.LittleEndian.Uint32(tile[at-distance:])
}

// parse divides the tile greedily: it finds runs of at least two whole words, and stretches them at
// both ends by the bytes that also repeat. Only the last phrase has no run. Taking single words too
// made fields of till under 1% smaller, and took 5% longer.
func (r *repeats) parse(phrases []phrase, tile *Tile) []phrase {
	left, above := &r.sets[fromLeft], &r.sets[fromAbove]
	var done uint
	for word := uint(0); word < words; {
		l, a := left.from(word), above.from(word)
		skip := uint(bits.TrailingZeros64(l&(l>>1) | a&(a>>1) | 1<<(sureBits-1)))
		if word += skip; skip == sureBits-1 {
			continue
		}
		leftRun, aboveRun := left.run(word), above.run(word)
		// A sign chooses the longer, since a branch could not be predicted.
		neighbour := (leftRun - aboveRun) >> (bits.UintSize - 1)
		begin, distance := 4*word, r.distance[neighbour]
		word += leftRun + (aboveRun-leftRun)&-neighbour
		begin = max(begin-uint(bits.LeadingZeros32(differences(tile, begin-4, distance))/8), done)
		end := 4*word + uint(bits.TrailingZeros32(differences(tile, 4*word, distance))/8)
		phrases = append(phrases, phrase{int32(done), int32(begin - done), int32(end - begin), uint8(neighbour)})
		done = end
	}
	return append(phrases, phrase{start: int32(done), literals: int32(size - done)})
}

package digits

import (
	"encoding/binary"
	"math/bits"
)

// WordLength counts the bytes from '$' to DEL with which text starts. Those make up every number, and
// leave out white space of any kind, quotes and the # of a comment.
func WordLength(text []byte) (n int) {
	for ; n+8 <= len(text); n += 8 {
		w := binary.LittleEndian.Uint64(text[n:])
		if others := (w - '$'*ones | w) & (0x80 * ones); others != 0 {
			return n + bits.TrailingZeros64(others)/8
		}
	}
	for n < len(text) && int8(text[n]) >= '$' {
		n++
	}
	return n
}

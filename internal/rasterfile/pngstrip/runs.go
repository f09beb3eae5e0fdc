package pngstrip

import (
	"encoding/binary"
	"math/bits"

	"github.com/clast-rocks/clast/internal/rasterfile/internal/adler"
)

// Patches are deflated (RFC 1951) in one pass, with no search: a run is a byte and copies of it, and
// the Huffman code is always the same.

const endOfBlock, longestCopy = 256, 258

// code is some bits, the first of them lowest.
type code struct{ bits, length uint32 }

// runCode is a complete code that favours the bytes below 4, and the longest copy.
var runCode = func() (codes [286]code) {
	next := uint32(0)
	for _, class := range [][3]uint32{{3, 0, 4}, {3, 285, 286}, {7, 257, 285}, {10, 4, 71}, {11, 71, 257}} {
		for length, symbol := class[0], class[1]; symbol < class[2]; symbol++ {
			codes[symbol] = code{bits.Reverse32(next), length}
			next += 1 << (32 - length)
		}
	}
	return codes
}()

// copyCode repeats the last byte from 3 to 257 times. Its last bit, a 0, is the distance.
func copyCode(times int) code {
	n := uint32(times - 3)
	extra := uint32(max(bits.Len32(n), 3) - 3)
	c := runCode[endOfBlock+1+4*extra+n>>extra]
	return code{c.bits | n&(1<<extra-1)<<c.length, c.length + extra + 1}
}

type bitWriter struct {
	out     []byte
	pending uint64
	count   uint32
}

func (w *bitWriter) put(c code) {
	w.pending |= uint64(c.bits) << w.count
	if w.count += c.length; w.count >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending, w.count = w.pending>>32, w.count-32
	}
}

// begin describes runCode and the one distance, with four bits for the length of each code.
func (w *bitWriter) begin() {
	const dynamic, mostSymbols, mostLengths = 2 << 1, 29 << 3, 15 << 13
	w.put(code{dynamic | mostSymbols | mostLengths, 17})
	w.put(code{0, 3 * 3}) // no length is given as a repeat
	for range 16 {
		w.put(code{4, 3})
	}
	for _, c := range runCode {
		w.put(code{bits.Reverse32(c.length << 28), 4})
	}
	w.put(code{bits.Reverse32(1 << 28), 4})
}

// end reaches a whole byte with an empty stored block.
func (w *bitWriter) end(last bool) []byte {
	w.put(runCode[endOfBlock])
	if last {
		w.put(code{1, 3})
	} else {
		w.put(code{0, 3})
	}
	out := binary.LittleEndian.AppendUint64(w.out, w.pending)[:len(w.out)+int(w.count+7)/8]
	return append(out, 0, 0, 0xFF, 0xFF)
}

func (w *bitWriter) putRun(value byte, n int) {
	w.put(runCode[value])
	for n--; n >= longestCopy; n -= longestCopy {
		w.put(code{runCode[285].bits, runCode[285].length + 1})
	}
	if n >= 3 {
		w.put(copyCode(n))
		return
	}
	for range n {
		w.put(runCode[value])
	}
}

// appendRuns deflates unfiltered rows, and gives their Adler-32 too.
func appendRuns(dst, pixels []byte, stride int, last bool) (_ []byte, sum uint32) {
	w, low, high := bitWriter{out: dst}, uint64(1), uint64(0)
	w.begin()
	for ; len(pixels) > 0; pixels = pixels[stride:] {
		w.put(runCode[noFilter])
		high += low
		for row := pixels[:stride]; len(row) > 0; {
			n := runLength(row)
			w.putRun(row[0], n)
			added := uint64(row[0]) * uint64(n)
			low, high, row = low+added, high+low*uint64(n)+added*uint64(n+1)/2, row[n:]
		}
		low, high = low%adler.Modulus, high%adler.Modulus
	}
	return w.end(last), uint32(high<<16 | low)
}

// runLength counts the bytes that equal the first.
func runLength(row []byte) (n int) {
	for same := uint64(row[0]) * 0x0101010101010101; n+8 <= len(row); n += 8 {
		if other := binary.LittleEndian.Uint64(row[n:]) ^ same; other != 0 {
			return n + bits.TrailingZeros64(other)/8
		}
	}
	for n < len(row) && row[n] == row[0] {
		n++
	}
	return n
}

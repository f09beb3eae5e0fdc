package pngstrip

import (
	"hash/adler32"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

const adlerModulus = 65521

// adler is [adler32.Checksum], for a text that begins on a word. It lays the text out in blocks of
// rows, and weights the sums of their columns.
func adler(text []byte) uint32 {
	const rowBytes, mostRows = 4 * simd.Lanes, 256
	all := adler32.Checksum(nil)
	for len(text) >= rowBytes {
		var even, odd, running [simd.Lanes]uint32
		rows := min(len(text)/rowBytes, mostRows)
		size := rows * rowBytes
		simd.SumBytes(&simd.ByteSums{Even: even[:], Odd: odd[:], Running: running[:]}, mem.View[uint32](text[:size]), rows)
		sum, weighted := uint64(1), uint64(size)
		for col := range simd.Lanes {
			weighted += rowBytes * uint64(running[col]) // as if each byte were first in its row
			for i, b := range [4]uint32{even[col] & 0xFFFF, odd[col] & 0xFFFF, even[col] >> 16, odd[col] >> 16} {
				sum, weighted = sum+uint64(b), weighted-uint64(4*col+i)*uint64(b)
			}
		}
		all, text = joinAdler(all, uint32(weighted%adlerModulus<<16|sum%adlerModulus), size), text[size:]
	}
	return joinAdler(all, adler32.Checksum(text), len(text))
}

// joinAdler gives the checksum of two texts from that of each and the length of the second.
func joinAdler(first, second uint32, length int) uint32 {
	carried := uint64(first&0xffff) + adlerModulus - 1
	low := (carried + uint64(second&0xffff)) % adlerModulus
	high := (uint64(first>>16) + uint64(second>>16) + carried*uint64(length)) % adlerModulus
	return uint32(high<<16 | low)
}

// Package adler computes zlib's Adler-32 checksum (RFC 1950) with vector kernels, and in pieces.
package adler

import (
	"hash/adler32"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// Modulus is that of both halves of a checksum.
const Modulus = 65521

// Checksum is [adler32.Checksum], for a text that begins on a word.
func Checksum(text []byte) uint32 {
	const rowBytes, mostRows = 4 * simd.Lanes, 256
	all := adler32.Checksum(nil)
	for len(text) >= rowBytes {
		var even, odd, running [simd.Lanes]uint32
		sums, rows := simd.ByteSums{Even: even[:], Odd: odd[:], Running: running[:]}, min(len(text)/rowBytes, mostRows)
		size := rows * rowBytes
		simd.SumBytes(&sums, mem.View[uint32](text[:size]), rows)
		all, text = Join(all, OfColumns(&sums, rows), size), text[size:]
	}
	return Join(all, adler32.Checksum(text), len(text))
}

// OfColumns gives the checksum of rows from the sums of their columns. That takes the sum of all
// bytes, and their sum with each weighted by its distance from the end.
func OfColumns(sums *simd.ByteSums, rows int) uint32 {
	rowBytes := 4 * uint64(len(sums.Even))
	sum, weighted := uint64(1), uint64(rows)*rowBytes
	for col, even := range sums.Even {
		odd := sums.Odd[col]
		weighted += rowBytes * uint64(sums.Running[col]) // as if each byte were first in its row
		for i, b := range [4]uint32{even & 0xFFFF, odd & 0xFFFF, even >> 16, odd >> 16} {
			sum, weighted = sum+uint64(b), weighted-uint64(4*col+i)*uint64(b)
		}
	}
	return uint32(weighted%Modulus<<16 | sum%Modulus)
}

// Join gives the checksum of two texts from that of each and the length of the second.
func Join(first, second uint32, length int) uint32 {
	carried := uint64(first&0xffff) + Modulus - 1
	low := (carried + uint64(second&0xffff)) % Modulus
	high := (uint64(first>>16) + uint64(second>>16) + carried*uint64(length)) % Modulus
	return uint32(high<<16 | low)
}

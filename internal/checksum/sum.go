// Package checksum computes the CRC-32C of files. The checksums of two runs of bytes give that of
// both together, so a file can be summed while it is written, in any order, and not be read again.
package checksum

import (
	"fmt"
	"hash/crc32"
	"math/bits"
)

// Sum is a running CRC-32C. Its zero value is the checksum of no bytes.
type Sum uint32

// Of is the checksum of some bytes.
func Of(p []byte) (s Sum) {
	_, _ = s.Write(p)
	return s
}

// Write adds to the checksum, and never fails.
func (s *Sum) Write(p []byte) (int, error) {
	*s = Sum(crc32.Update(uint32(*s), crc32.MakeTable(crc32.Castagnoli), p))
	return len(p), nil
}

// String gives eight hexadecimal digits.
func (s Sum) String() string { return fmt.Sprintf("%08x", uint32(s)) }

// followedBy is the checksum of s's bytes and then n more, whose own checksum is next. A CRC is the
// remainder of a polynomial, and appending n bytes multiplies what came before by x^(8n).
func (s Sum) followedBy(next Sum, n int64) Sum {
	for ; n > 0; n &= n - 1 {
		s = s.times(powers[bits.TrailingZeros64(uint64(n))])
	}
	return s ^ next
}

// powers has x^(8n) for each n that is a power of two.
var powers = func() (p [63]Sum) {
	p[0] = 1 << 31 >> 8
	for i := range len(p) - 1 {
		p[i+1] = p[i].times(p[i])
	}
	return p
}()

// times multiplies two remainders. The highest bit is the coefficient of x⁰.
func (s Sum) times(factor Sum) (product Sum) {
	for ; s != 0; s <<= 1 {
		product ^= factor & -(s >> 31)
		factor = factor>>1 ^ crc32.Castagnoli&-(factor&1)
	}
	return product
}

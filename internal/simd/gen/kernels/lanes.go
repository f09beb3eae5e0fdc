// Package kernels describes the kernels of package simd, as scalar Go. It is compiled by the
// generator, never imported.
package kernels

import "math"

// The generator knows the functions from here to fromBits by name, and whole too.

// lanes marks the loop whose rounds run side by side.
func lanes(n int) int { return n }

// need says that a kernel may touch the first n elements of s.
func need[T any](s []T, n int) {
	if cap(s) < n {
		panic("simd: buffer too small")
	}
}

// ShortTable is the length up to which lookUp may be quicker than indexing, and the capacity that it
// needs of any table.
const ShortTable = 256

// lookUp is table[i], for a table that is often short.
func lookUp[T float32 | uint32](table []T, i uint32) T { return table[i] }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// round takes halves to the even neighbour.
func round(x float32) float32 { return float32(math.RoundToEven(float64(x))) }

func choose[T float32 | int32 | uint32](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func bits(x float32) uint32 { return math.Float32bits(x) }

func fromBits(x uint32) float32 { return math.Float32frombits(x) }

// padded rounds a count up to whole vectors of the widest back end.
func padded(n int) int { return (n + 15) &^ 15 }

// whole rounds a count down to whole vectors of the widest back end.
func whole(n int) int { return n >> 4 << 4 }

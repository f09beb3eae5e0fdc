package simd

import "github.com/klauspost/cpuid/v2"

// Lanes is the width of the widest back end, to which every buffer is padded.
const Lanes = 16

// Padded rounds a count up to a multiple of Lanes.
func Padded(n int) int { return padded(n) }

// Resize gives s the length n, keeping its elements, with room for a kernel to run over the end of
// any part of it. It allocates only when s must grow.
func Resize[T any](s []T, n int) []T {
	if cap(s) < n+Lanes {
		s = append(make([]T, 0, max(n+Lanes, 2*cap(s))), s...)
	}
	return s[:n]
}

// Table gives s the room that a kernel needs to look its elements up. Resize keeps that room.
func Table[T any](s []T) []T { return Resize(s, max(len(s), ShortTable))[:len(s)] }

// Nodata is the float32 that has NodataBits.
func Nodata() float32 { return fromBits(NodataBits) }

// bytesPerRock is roughly what one rock of a batch occupies, with its pose, planes and profile.
const bytesPerRock = 320

// ForcedBatchSize is what BatchSize gives, unless it is 0. Tests set it to stand in for other processors.
var ForcedBatchSize int

// BatchSize is the number of rocks to work on at once. A batch fills the core's first-level cache,
// but takes no more than an eighth of the second level, which has a tile to hold.
func BatchSize() int {
	if ForcedBatchSize > 0 {
		return ForcedBatchSize
	}
	bytes := min(cpuid.CPU.Cache.L1D, cpuid.CPU.Cache.L2/8)
	if bytes <= 0 {
		bytes = 32 << 10 // the processor does not say
	}
	return max(Padded(bytes/bytesPerRock), 4*Lanes)
}

// The generated code calls the rest.

func needLanes[T any](s []T, n int) {
	if len(s) < n || cap(s) < padded(n) {
		panic("simd: buffer too small")
	}
}

func minFloat(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func maxFloat(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// Package mem lets encoders and decoders work in a slice's memory without copying it.
package mem

import (
	"slices"
	"unsafe"
)

// View gives the memory of a slice as values of another type. Neither type may hold a pointer. Every
// platform that clast builds for is little-endian, as its files are, and reads at any alignment.
func View[To, From any](s []From) []To {
	var from From
	var to To
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(from))/int(unsafe.Sizeof(to)))
}

// Extend lengthens a slice by n elements, and returns those for the caller to fill.
func Extend[T any](s *[]T, n int) []T {
	old := len(*s)
	*s = slices.Grow(*s, n)[:old+n]
	return (*s)[old:]
}

package geotiff

import "unsafe"

type number interface {
	int8 | int16 | int32 | uint8 | uint16 | uint32 | uint64 | float32 | float64
}

// view gives the memory of a slice as values of another type. Every platform that clast builds for
// is little-endian, as are the files that it writes.
func view[To, From number](s []From) []To {
	size := len(s) * int(unsafe.Sizeof(From(0))) / int(unsafe.Sizeof(To(0)))
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(s))), size)
}

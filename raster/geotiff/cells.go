package geotiff

import "unsafe"

// view gives the memory of a slice as cells of another type. Every platform that clast builds for
// is little-endian, as are the files that it writes.
func view[To, From byte | uint32 | float32](s []From) []To {
	size := len(s) * int(unsafe.Sizeof(From(0))) / int(unsafe.Sizeof(To(0)))
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(s))), size)
}

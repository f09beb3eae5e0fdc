package dataset

import (
	"image"

	"github.com/clast-rocks/clast/internal/digits"
)

// The lines of Ultralytics' label files. Each begins with its class, and has places from 0 to 1.

func millionths(pixel, side int) int64 { return (int64(pixel)*1e6 + int64(side/2)) / int64(side) }

// appendBox writes a centre and a size. The edges are rounded, and the four numbers
// follow from them exactly, so that no reader finds an edge outside 0 to 1.
func appendBox(dst []byte, class int, box image.Rectangle, side int) []byte {
	left, top, right, bottom := millionths(box.Min.X, side), millionths(box.Min.Y, side), millionths(box.Max.X, side), millionths(box.Max.Y, side)
	dst = digits.AppendUint(dst, uint64(class))
	for _, v := range [4]int64{5 * (left + right), 5 * (top + bottom), 10 * (right - left), 10 * (bottom - top)} {
		dst = digits.AppendFixed(append(dst, ' '), v, 7)
	}
	return append(dst, '\n')
}

// appendPolygon writes the x and the y of each corner.
func appendPolygon(dst []byte, class int, corners []image.Point, side int) []byte {
	dst = digits.AppendUint(dst, uint64(class))
	for _, c := range corners {
		dst = digits.AppendFixed(append(dst, ' '), millionths(c.X, side), 6)
		dst = digits.AppendFixed(append(dst, ' '), millionths(c.Y, side), 6)
	}
	return append(dst, '\n')
}

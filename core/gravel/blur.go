package gravel

import "image"

// boxBlur takes running means over a picture of one byte a pixel. Past its edges the picture wraps round,
// or goes on as it ended.
type boxBlur struct {
	size   image.Point
	radius int // at most 127, or a mean could pass 255
	wraps  bool
}

// inside is the place that stands for i, on a line of n.
func (b boxBlur) inside(i, n int) int {
	if b.wraps {
		return (i%n + n) % n
	}
	return min(max(i, 0), n-1)
}

// share is the weight of each pixel of a mean, in 2¹⁶ths.
func (b boxBlur) share() int { return 1<<16/(2*b.radius+1) + 1 }

func (b boxBlur) across(dst, src []uint8) {
	width, share := b.size.X, b.share()
	padded := make([]uint8, width+2*b.radius)
	for y := range b.size.Y {
		row, means := src[y*width:][:width], dst[y*width:][:width]
		copy(padded[b.radius:], row)
		for i := range b.radius {
			padded[i], padded[b.radius+width+i] = row[b.inside(i-b.radius, width)], row[b.inside(width+i, width)]
		}
		sum := 0
		for _, v := range padded[:2*b.radius] {
			sum += int(v)
		}
		for x, entering := range padded[2*b.radius:] {
			sum += int(entering)
			means[x] = uint8(sum * share >> 16)
			sum -= int(padded[x])
		}
	}
}

// down keeps a sum for each column, so that it too reads memory in order.
func (b boxBlur) down(dst, src []uint8) {
	width, share := b.size.X, b.share()
	row := func(y int) []uint8 { return src[b.inside(y, b.size.Y)*width:][:width] }
	sums := make([]int, width)
	for y := -b.radius; y < b.radius; y++ {
		for x, v := range row(y) {
			sums[x] += int(v)
		}
	}
	for y := range b.size.Y {
		entering, leaving, means := row(y+b.radius), row(y-b.radius), dst[y*width:][:width]
		for x := range sums {
			sum := sums[x] + int(entering[x])
			means[x], sums[x] = uint8(sum*share>>16), sum-int(leaving[x])
		}
	}
}

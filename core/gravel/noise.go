package gravel

import "github.com/clast-rocks/clast/internal/random"

// noise is smooth, runs from 0 to 255, and repeats with the picture so that tiles join.
type noise struct {
	key         random.Key
	size, cells struct{ x, y int }
}

func (l *layout) newNoise(purpose uint64, width float64) (n noise) {
	n.key, n.size.x, n.size.y = l.seed.With(purpose), l.Size.X, l.Size.Y
	n.cells.x, n.cells.y = max(int(float64(l.Size.X)/width), 1), max(int(float64(l.Size.Y)/(width*l.sinPitch)), 1)
	return n
}

// row fills dst with the noise along a row.
func (n noise) row(dst []uint8, y int) {
	down := 256 * y * n.cells.y / n.size.y
	above, below := n.key.With(uint64(down>>8)), n.key.With(uint64((down>>8+1)%n.cells.y))
	knot := func(cell int) int {
		at := uint64(cell % n.cells.x)
		return (int(uint8(above.With(at)))*(256-down&255) + int(uint8(below.With(at)))*(down&255)) >> 8
	}
	cell, left, right := -1, 0, knot(0)
	for x := range dst {
		across := 256 * x * n.cells.x / n.size.x
		for cell < across>>8 {
			cell, left, right = cell+1, right, knot(cell+2)
		}
		dst[x] = uint8((left*(256-across&255) + right*(across&255)) >> 8)
	}
}

package bed

import (
	"image"
	"math"
	"slices"
)

// Places in a file's grid are fixed-point numbers of cells. They add exactly, so a height never
// depends on the rectangle that it was asked with; and the last bits are rounded off, so a point
// that is a cell's centre but for rounding error gets that cell's value.
type fixed = int64

const (
	fractionBits = 24
	noiseBits    = 4
	oneCell      = 1 << fractionBits
)

type position struct{ col, row fixed }

func toFixed(cells float64) fixed {
	const farthest = 1 << 60
	v := float64(cells * oneCell)
	if math.Abs(v) < farthest {
		return fixed(v)
	}
	return fixed(math.Copysign(farthest, v))
}

// split gives the last of n cells whose centre is not past a place, and how far it is to the next.
func split(place fixed, n int) (cell int, fraction float32) {
	const kept = fractionBits - noiseBits
	p := min(max(place-oneCell/2+1<<(noiseBits-1), 0), fixed(n-1)<<fractionBits) >> noiseBits
	return int(p >> kept), float32(float32(p&(1<<kept-1)) * (1.0 / (1 << kept)))
}

// holds reports whether a position lies in one of the file's cells.
func (s *Survey) holds(p position) bool {
	return min(p.col, p.row) >= 0 && p.col < fixed(s.grid.Cols)<<fractionBits && p.row < fixed(s.grid.Rows)<<fractionBits
}

// support is the 2 × 2 cells that decide the height at a position. At the file's last column or row,
// it reaches one past them.
func (s *Survey) support(p position) image.Rectangle {
	col, _ := split(p.col, s.grid.Cols)
	row, _ := split(p.row, s.grid.Rows)
	return image.Rect(col, row, col+2, row+2)
}

const (
	// maxWindow bounds a window's cells. Work that needs more is divided.
	maxWindow = 1 << 18
	// windowMargin is added round what is needed, since the next rock is usually close by.
	windowMargin = 8
)

// gather fills a window: a sampler's copy of a rectangle of the file, free of the seams between blocks.
// Cells past the file's edge, which never have any weight, are zero.
func (s *surveySampler) gather(w *block, bounds image.Rectangle) error {
	size := bounds.Dx() * bounds.Dy()
	*w = block{bounds: bounds, stride: bounds.Dx(), cells: slices.Grow(w.cells[:0], size)[:size]}
	inside := bounds.Intersect(s.grid.Cells())
	if inside != bounds {
		clear(w.cells)
	}
	for at := inside.Min; at.Y < inside.Max.Y; {
		b, err := s.blocks.at(at)
		if err != nil {
			w.bounds = image.Rectangle{}
			return err
		}
		part := b.bounds.Intersect(inside)
		for row := part.Min.Y; row < part.Max.Y; row++ {
			copy(w.from(part.Min.X, row), b.from(part.Min.X, row)[:part.Dx()])
		}
		w.holed = w.holed || b.holed
		if at.X = part.Max.X; at.X == inside.Max.X {
			at = image.Pt(inside.Min.X, part.Max.Y)
		}
	}
	return nil
}

func lerp(a, b, t float32) float32 { return a + float32(t*(b-a)) }

// besideNodata shares out the weights of the corners that are nodata among the others.
func besideNodata(corners [4]float32, across, down float32) float32 {
	own := corners[int(2*across)+2*int(2*down)]
	if isNodata(own) {
		return nodata()
	}
	var sum, total float32
	for i, z := range corners {
		if weight := float32([2]float32{1 - across, across}[i%2] * [2]float32{1 - down, down}[i/2]); !isNodata(z) {
			sum += float32(weight * (z - own))
			total += weight
		}
	}
	return own + sum/total
}

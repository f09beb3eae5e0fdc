package survey

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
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
func split(place fixed, n int) (cell int32, fraction float32) {
	const kept = fractionBits - noiseBits
	p := min(max(place-oneCell/2+1<<(noiseBits-1), 0), fixed(n-1)<<fractionBits) >> noiseBits
	return int32(p >> kept), float32(float32(p&(1<<kept-1)) * (1.0 / (1 << kept)))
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
	return image.Rect(int(col), int(row), int(col)+2, int(row)+2)
}

const (
	// maxWindow bounds a window's cells. Work that needs more is divided.
	maxWindow = 1 << 18
	// windowMargin is added round what is needed, since the next rock is usually close by.
	windowMargin = 8
)

// gather fills a window: a sampler's copy of a rectangle of the file, free of the seams between blocks.
// Cells past the file's edge, which never have any weight, are zero.
func (s *Sampler) gather(w *block, bounds image.Rectangle) error {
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

func (w *block) window() simd.Window {
	return simd.Window{
		Heights: w.cells, FirstCol: int32(w.bounds.Min.X), FirstRow: int32(w.bounds.Min.Y),
		Cols: uint32(w.bounds.Dx()), Rows: uint32(w.bounds.Dy()),
	}
}

// roundOff needs a window that has the file's cells for two either way from each place.
func (w *block) roundOff(dst []float32, at *simd.Places, file image.Rectangle) {
	window, in := w.window(), w.bounds.Intersect(file).Sub(w.bounds.Min)
	simd.RoundOff(dst, at, &window, &simd.Bounds{First: int32(in.Min.X), Last: int32(in.Max.X - 1)}, &simd.Bounds{First: int32(in.Min.Y), Last: int32(in.Max.Y - 1)})
}

// interpolate gives a window's heights, less base, and reports whether it holds all the places.
func (w *block) interpolate(dst []float32, at *simd.Places, base float32) bool {
	window := w.window()
	if simd.Interpolate(dst, at, &window, base) > 0 {
		return false
	}
	if w.holed {
		w.mend(dst, at, base)
	}
	return true
}

// mend redoes the heights that a neighbouring cell of nodata has spoilt.
func (w *block) mend(dst []float32, at *simd.Places, base float32) {
	first := w.bounds.Min.Y*w.stride + w.bounds.Min.X
	for i, z := range dst {
		if !isNodata(z) {
			continue
		}
		across, down := at.Across[i], at.Down[i]
		cells := w.cells[int(at.Row[i])*w.stride+int(at.Col[i])-first:]
		if own := cells[min(int(2*across), 1)+w.stride*min(int(2*down), 1)]; isNodata(own) {
			dst[i] = simd.Nodata()
		} else {
			dst[i] = besideNodata([4]float32{cells[0] - base, cells[1] - base, cells[w.stride] - base, cells[w.stride+1] - base}, own-base, across, down)
		}
	}
}

// besideNodata shares out the weights of the corners that are nodata among the others.
func besideNodata(corners [4]float32, own, across, down float32) float32 {
	var sum, total float32
	for i, z := range corners {
		if weight := float32([2]float32{1 - across, across}[i%2] * [2]float32{1 - down, down}[i/2]); !isNodata(z) {
			sum += float32(weight * (z - own))
			total += weight
		}
	}
	return own + sum/total
}

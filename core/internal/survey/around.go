package survey

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
)

// Around returns the height of the file's cell nearest (x, y), or 0 where that is nodata.
func (s *Sampler) Around(dst []float32, x, y float64, dx, dy []float32) (float64, error) {
	col, row := s.grid.Locate(x, y)
	cols, rows := axisAt(col, s.grid.Cols, s.perEast[0], s.perNorth[0]), axisAt(row, s.grid.Rows, s.perEast[1], s.perNorth[1])
	centre := image.Pt(int(min(max(cols.Cell, 0), cols.Last)), int(min(max(rows.Cell, 0), rows.Last)))
	w, err := s.windowOn(image.Rectangle{Min: centre, Max: centre.Add(image.Pt(2, 2))})
	if err != nil {
		return 0, err
	}
	base := w.from(centre.X, centre.Y)[0]
	if isNodata(base) {
		base = 0
	}
	s.resizePlaces(len(dx))
	simd.Locate(&s.places, dx, dy, &cols, &rows)
	if dst = dst[:len(dx)]; !w.interpolate(dst, &s.places, base) {
		err = s.sample(dst, s.places, base)
	}
	if s.oblique {
		for i := range dx {
			if !s.holds(s.move(col, row, float64(dx[i]), float64(dy[i]))) {
				dst[i] = simd.Nodata()
			}
		}
	}
	return float64(base), err
}

// axisAt counts from the cell that holds a place, which keeps float32 offsets exact in a large file.
func axisAt(place float64, cells int, perEast, perNorth float64) simd.Axis {
	const farthest = 1 << 30
	cell := math.Floor(min(max(place, -farthest), farthest))
	return simd.Axis{
		FromCell: simd.Linear{Constant: float32(place - cell - 0.5), PerX: float32(perEast), PerY: float32(perNorth)},
		Cell:     int32(cell), Last: int32(cells - 1),
	}
}

// sample interpolates at places that lie in no window at hand.
func (s *Sampler) sample(dst []float32, at simd.Places, base float32) error {
	n := len(dst)
	need := image.Rect(int(slices.Min(at.Col[:n])), int(slices.Min(at.Row[:n])), int(slices.Max(at.Col[:n]))+2, int(slices.Max(at.Row[:n]))+2)
	if need.Dx()*need.Dy() > 64*n { // copying the cells between the points would cost more than it saves
		half := n / 2
		rest := simd.Places{Col: at.Col[half:], Row: at.Row[half:], Across: at.Across[half:], Down: at.Down[half:]}
		return cmp.Or(s.sample(dst[:half], at, base), s.sample(dst[half:], rest, base))
	}
	w, err := s.windowOn(need)
	if err == nil {
		w.interpolate(dst, &at, base)
	}
	return err
}

// windowOn gives a window that holds some cells, and gathers one if neither at hand does.
func (s *Sampler) windowOn(need image.Rectangle) (*block, error) {
	switch {
	case need.In(s.tile.bounds):
		return &s.tile, nil
	case need.In(s.spot.bounds):
		return &s.spot, nil
	}
	return &s.spot, s.gather(&s.spot, need.Inset(-windowMargin))
}

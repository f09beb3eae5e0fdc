package bed

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/raster"
)

type surveySampler struct {
	*Survey
	// perEast and perNorth are the columns and rows of the file in a metre.
	perEast, perNorth [2]float64

	tile, spot block // the windows of the last Fill, and of the last Around that fell outside it

	places       []position
	cols         []int
	across       []float32
	upper, lower []float32
}

// NewSampler implements [Bed].
func (s *Survey) NewSampler() Sampler {
	sampler, steps := &surveySampler{Survey: s}, s.grid
	steps.X, steps.Y = 0, 0
	sampler.perEast[0], sampler.perEast[1] = steps.Locate(1, 0)
	sampler.perNorth[0], sampler.perNorth[1] = steps.Locate(0, 1)
	return sampler
}

// move is the position that lies east and north of a point of the file's grid.
func (s *surveySampler) move(col, row, east, north float64) position {
	return position{
		toFixed(col + (float64(east*s.perEast[0]) + float64(north*s.perNorth[0]))),
		toFixed(row + (float64(east*s.perEast[1]) + float64(north*s.perNorth[1]))),
	}
}

func (p position) plus(q position) position { return position{p.col + q.col, p.row + q.row} }

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (s *surveySampler) Fill(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error {
	if cells.Empty() {
		return nil
	}
	// A cell's position is a term for its row plus a term for its column.
	originCol, originRow := s.grid.Locate(g.X, g.Y)
	ofRow := func(row int) position {
		return s.move(originCol, originRow, (float64(row)+0.5)*g.RowX, (float64(row)+0.5)*g.RowY)
	}
	s.places = resized(s.places, cells.Dx())
	for i := range s.places {
		centre := float64(cells.Min.X+i) + 0.5
		s.places[i] = s.move(0, 0, centre*g.ColX, centre*g.ColY)
	}
	return s.fill(dst, stride, s.places, cells.Min.Y, cells.Max.Y, ofRow)
}

// fill halves its rectangle until the cells under it fit in a window.
func (s *surveySampler) fill(dst []float32, stride int, cols []position, top, bottom int, ofRow func(int) position) error {
	first, last, above, below := cols[0], cols[len(cols)-1], ofRow(top), ofRow(bottom-1)
	need := s.support(above.plus(first)).Union(s.support(above.plus(last))).
		Union(s.support(below.plus(first))).Union(s.support(below.plus(last)))
	if fine := need.Dx()*need.Dy() > maxWindow; fine && bottom-top >= len(cols) {
		middle := (top + bottom) / 2
		return cmp.Or(s.fill(dst, stride, cols, top, middle, ofRow), s.fill(dst[(middle-top)*stride:], stride, cols, middle, bottom, ofRow))
	} else if fine {
		half := len(cols) / 2
		return cmp.Or(s.fill(dst, stride, cols[:half], top, bottom, ofRow), s.fill(dst[half:], stride, cols[half:], top, bottom, ofRow))
	}
	if !need.In(s.tile.bounds) {
		if err := s.gather(&s.tile, need); err != nil {
			return err
		}
	}
	if first.row == last.row && above.col == below.col {
		s.fillAligned(dst, stride, cols, top, bottom, ofRow)
		return nil
	}
	for row := top; row < bottom; row++ {
		s.interpolate(dst[(row-top)*stride:], &s.tile, ofRow(row), cols, 0)
	}
	return nil
}

// interpolate gives the heights, less base, at some offsets from a position.
func (s *surveySampler) interpolate(dst []float32, w *block, from position, offsets []position, base float32) {
	cols, rows := s.grid.Cols, s.grid.Rows
	dst, cells, stride := dst[:len(offsets)], w.cells, w.stride
	first := w.bounds.Min.Y*stride + w.bounds.Min.X
	for i, p := range offsets {
		col, across := split(from.col+p.col, cols)
		row, down := split(from.row+p.row, rows)
		at := row*stride + col - first
		dst[i] = lerp(lerp(cells[at]-base, cells[at+1]-base, across), lerp(cells[at+stride]-base, cells[at+stride+1]-base, across), down)
	}
	s.mend(dst, w, from, offsets, base)
}

// mend redoes the heights that a cell of nodata has spoilt, and takes away those outside an oblique file.
func (s *surveySampler) mend(dst []float32, w *block, from position, offsets []position, base float32) {
	if !w.holed && !s.oblique {
		return
	}
	for i, p := range offsets {
		if s.oblique && !s.holds(from.plus(p)) {
			dst[i] = nodata()
		} else if isNodata(dst[i]) {
			col, across := split(from.col+p.col, s.grid.Cols)
			row, down := split(from.row+p.row, s.grid.Rows)
			upper, lower := w.from(col, row), w.from(col, row+1)
			dst[i] = besideNodata([4]float32{upper[0] - base, upper[1] - base, lower[0] - base, lower[1] - base}, across, down)
		}
	}
}

// fillAligned gives the same bits as interpolate for a grid whose rows run along the file's. It
// interpolates each of the file's rows once, for all the rows of the grid that lie beside it.
func (s *surveySampler) fillAligned(dst []float32, stride int, cols []position, top, bottom int, ofRow func(int) position) {
	n, w, from := len(cols), &s.tile, ofRow(top)
	s.cols, s.across, s.upper, s.lower = resized(s.cols, n), resized(s.across, n), resized(s.upper, n), resized(s.lower, n)
	for i, p := range cols {
		s.cols[i], s.across[i] = split(from.col+p.col, s.grid.Cols)
	}
	along := func(dst []float32, row int) {
		cells, across, left := w.from(w.bounds.Min.X, row), s.across[:len(dst)], w.bounds.Min.X
		for i, col := range s.cols[:len(dst)] {
			dst[i] = lerp(cells[col-left], cells[col-left+1], across[i])
		}
	}
	upper, lower, held := s.upper, s.lower, math.MinInt // held is the file's row in upper
	for y := top; y < bottom; y++ {
		row, down := split(ofRow(y).row+cols[0].row, s.grid.Rows)
		if row == held+1 {
			upper, lower = lower, upper
		} else if row != held {
			along(upper, row)
		}
		if row != held {
			along(lower, row+1)
		}
		held = row
		out := dst[(y-top)*stride:][:n]
		lerpRows(out, upper, lower, down)
		s.mend(out, w, ofRow(y), cols, 0)
	}
}

func lerpRows(dst, upper, lower []float32, t float32) {
	upper, lower = upper[:len(dst)], lower[:len(dst)]
	for i := range dst {
		dst[i] = lerp(upper[i], lower[i], t)
	}
}

// Around returns the height at (x, y), or 0 where that is nodata.
func (s *surveySampler) Around(dst []float32, x, y float64, dx, dy []float32) (float64, error) {
	col, row := s.grid.Locate(x, y)
	s.places = resized(s.places, len(dx)+1)
	s.places[0] = position{toFixed(col), toFixed(row)}
	for i := range dx {
		s.places[i+1] = s.move(col, row, float64(dx[i]), float64(dy[i]))
	}
	var base [1]float32
	if err := s.sample(base[:], s.places[:1], 0); err != nil {
		return 0, err
	}
	if isNodata(base[0]) {
		base[0] = 0
	}
	return float64(base[0]), s.sample(dst, s.places[1:], base[0])
}

func (s *surveySampler) sample(dst []float32, places []position, base float32) error {
	if len(places) == 0 {
		return nil
	}
	low, high := places[0], places[0]
	for _, p := range places {
		low, high = position{min(low.col, p.col), min(low.row, p.row)}, position{max(high.col, p.col), max(high.row, p.row)}
	}
	need, w := s.support(low).Union(s.support(high)), &s.spot
	switch half := len(places) / 2; {
	case need.In(s.tile.bounds):
		w = &s.tile
	case need.In(w.bounds):
	case need.Dx()*need.Dy() > 64*len(places): // copying the cells between the points would cost more than it saves
		return cmp.Or(s.sample(dst, places[:half], base), s.sample(dst[half:], places[half:], base))
	default:
		if err := s.gather(w, need.Inset(-windowMargin)); err != nil {
			return err
		}
	}
	s.interpolate(dst, w, position{}, places, base)
	return nil
}

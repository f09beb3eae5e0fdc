package survey

import (
	"cmp"
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// Sampler reads a survey for one goroutine. Its methods are those of package bed's Sampler.
type Sampler struct {
	*Survey
	// perEast and perNorth are the columns and rows of the file in a metre.
	perEast, perNorth [2]float64

	tile, spot block // the windows of the last Fill, and of the last Around that fell outside it

	rounding           bool // what the Fill in progress gives
	columns            []position
	places             simd.Places
	line, upper, lower []float32
}

// NewSampler returns a reader for one goroutine.
func (s *Survey) NewSampler() *Sampler {
	sampler, steps := &Sampler{Survey: s}, s.grid
	steps.X, steps.Y = 0, 0
	sampler.perEast[0], sampler.perEast[1] = steps.Locate(1, 0)
	sampler.perNorth[0], sampler.perNorth[1] = steps.Locate(0, 1)
	return sampler
}

// move is the position that lies east and north of a point of the file's grid.
func (s *Sampler) move(col, row, east, north float64) position {
	return position{
		toFixed(col + (float64(east*s.perEast[0]) + float64(north*s.perNorth[0]))),
		toFixed(row + (float64(east*s.perEast[1]) + float64(north*s.perNorth[1]))),
	}
}

func (p position) plus(q position) position { return position{p.col + q.col, p.row + q.row} }

// Fill writes the heights at the centres of a rectangle of a grid's cells.
func (s *Sampler) Fill(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error {
	return s.fillGrid(dst, stride, g, cells, false)
}

// FillRounding is Fill for what must be added to the heights to round their facets off.
func (s *Sampler) FillRounding(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error {
	return s.fillGrid(dst, stride, g, cells, true)
}

func (s *Sampler) fillGrid(dst []float32, stride int, g raster.Grid, cells image.Rectangle, rounding bool) error {
	if s.rounding = rounding; cells.Empty() {
		return nil
	}
	// A cell's position is a term for its row plus a term for its column.
	originCol, originRow := s.grid.Locate(g.X, g.Y)
	ofRow := func(row int) position {
		return s.move(originCol, originRow, (float64(row)+0.5)*g.RowX, (float64(row)+0.5)*g.RowY)
	}
	s.columns = simd.Resize(s.columns, cells.Dx())
	for i := range s.columns {
		centre := float64(cells.Min.X+i) + 0.5
		s.columns[i] = s.move(0, 0, centre*g.ColX, centre*g.ColY)
	}
	return s.fill(dst, stride, s.columns, cells.Min.Y, cells.Max.Y, ofRow)
}

// fill halves its rectangle until the cells under it fit in a window.
func (s *Sampler) fill(dst []float32, stride int, cols []position, top, bottom int, ofRow func(int) position) error {
	first, last, above, below := cols[0], cols[len(cols)-1], ofRow(top), ofRow(bottom-1)
	need := s.support(above.plus(first)).Union(s.support(above.plus(last))).
		Union(s.support(below.plus(first))).Union(s.support(below.plus(last)))
	if s.rounding {
		need = need.Inset(-1)
	}
	if need.Dx()*need.Dy() > maxWindow {
		if bottom-top >= len(cols) {
			middle := (top + bottom) / 2
			return cmp.Or(s.fill(dst, stride, cols, top, middle, ofRow), s.fill(dst[(middle-top)*stride:], stride, cols, middle, bottom, ofRow))
		}
		half := len(cols) / 2
		return cmp.Or(s.fill(dst, stride, cols[:half], top, bottom, ofRow), s.fill(dst[half:], stride, cols[half:], top, bottom, ofRow))
	}
	if !need.In(s.tile.bounds) {
		if err := s.gather(&s.tile, need); err != nil {
			return err
		}
	}
	if first.row == last.row && above.col == below.col && !s.rounding {
		s.fillAligned(dst, stride, cols, top, bottom, ofRow)
	} else {
		s.fillTurned(dst, stride, cols, top, bottom, ofRow)
	}
	if s.oblique {
		for row := top; row < bottom; row++ {
			s.blankOutside(dst[(row-top)*stride:], ofRow(row), cols)
		}
	}
	return nil
}

func (s *Sampler) blankOutside(dst []float32, from position, offsets []position) {
	for i, p := range offsets {
		if !s.holds(from.plus(p)) {
			dst[i] = simd.Nodata()
		}
	}
}

func (s *Sampler) resizePlaces(n int) *simd.Places {
	p := &s.places
	p.Col, p.Row, p.Across, p.Down = simd.Resize(p.Col, n), simd.Resize(p.Row, n), simd.Resize(p.Across, n), simd.Resize(p.Down, n)
	return p
}

func (s *Sampler) fillTurned(dst []float32, stride int, cols []position, top, bottom int, ofRow func(int) position) {
	at := s.resizePlaces(len(cols))
	s.line = simd.Resize(s.line, len(cols))
	for y := top; y < bottom; y++ {
		from := ofRow(y)
		for i, p := range cols {
			at.Col[i], at.Across[i] = split(from.col+p.col, s.grid.Cols)
			at.Row[i], at.Down[i] = split(from.row+p.row, s.grid.Rows)
		}
		if s.rounding {
			s.tile.roundOff(s.line, at, s.grid.Cells())
		} else {
			s.tile.interpolate(s.line, at, 0)
		}
		copy(dst[(y-top)*stride:], s.line)
	}
}

// fillAligned gives the same bits as fillTurned for a grid whose rows run along the file's. It
// interpolates each of the file's rows once, for all the rows of the grid that lie beside it.
func (s *Sampler) fillAligned(dst []float32, stride int, cols []position, top, bottom int, ofRow func(int) position) {
	n, w, from := len(cols), &s.tile, ofRow(top)
	at := s.resizePlaces(n)
	s.line, s.upper, s.lower = simd.Resize(s.line, n), simd.Resize(s.upper, n), simd.Resize(s.lower, n)
	for i, p := range cols {
		at.Col[i], at.Across[i] = split(from.col+p.col, s.grid.Cols)
	}
	along := func(dst []float32, row int32) {
		cells, across, left := w.from(w.bounds.Min.X, int(row)), at.Across[:len(dst)], int32(w.bounds.Min.X)
		for i, col := range at.Col[:len(dst)] {
			dst[i] = cells[col-left] + float32((cells[col-left+1]-cells[col-left])*across[i])
		}
	}
	upper, lower, held := s.upper, s.lower, int32(math.MinInt32) // held is the file's row in upper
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
		if simd.Blend(s.line, upper, lower, down); w.holed && simd.CountNumbers(s.line) < n {
			for i := range at.Row {
				at.Row[i], at.Down[i] = row, down
			}
			w.mend(s.line, at, 0)
		}
		copy(dst[(y-top)*stride:], s.line)
	}
}

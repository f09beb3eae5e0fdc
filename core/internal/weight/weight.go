// Package weight holds a raster that says where a group's rocks are many and where they are few.
package weight

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

const (
	// maxCells bounds the cells of a file that lie under one region. Each takes a bit.
	maxCells = 1 << 28
	// MaxValues bounds the values that a map keeps. More cells than this share a mean, in squares.
	MaxValues = 1 << 22
)

// Map is the part of a raster that lies under some ground. A cell has one weight all over, and the ground
// beyond the raster has none. It is safe for concurrent use.
type Map struct {
	grid  raster.Grid
	cells image.Rectangle // those that were read
	// toCol and toRow give a point's column and row, from its distance east and north of the grid's origin.
	toCol, toRow [2]float64
	// stony has a bit for each cell, set if its weight is above 0.
	stony []uint64
	// A pool is a square of 2^shift cells a side. levels[0] has the mean weight of each pool's stony
	// cells, and each later level the greatest of two by two values of the last.
	shift  int
	levels []level
}

type level struct {
	cols, rows int
	values     []float32
}

// scanner hands put the values of a rectangle of cells, as [rasterfile.Source] does.
type scanner func(cells image.Rectangle, put rasterfile.PutFunc) error

// layOut gives a map its cells and the size of its first level, but no values yet.
func layOut(grid raster.Grid, ground core.Box) (*Map, error) {
	m, steps := &Map{grid: grid, cells: grid.Cells()}, grid
	steps.X, steps.Y = 0, 0
	m.toCol[0], m.toRow[0] = steps.Locate(1, 0)
	m.toCol[1], m.toRow[1] = steps.Locate(0, 1)
	m.cells = m.cellsUnder(ground)
	cols, rows := m.cells.Dx(), m.cells.Dy()
	if m.cells.Empty() {
		box := core.GroundOf(grid, grid.Cells())
		return nil, input.Errorf("it covers %.10g, and misses the group's region, %.10g; give it the scene's coordinates", box.Edges(), ground.Edges())
	} else if cols*rows > maxCells {
		return nil, input.Errorf("%d × %d of its cells lie under the group's region, over the limit of %d; resample it to larger cells", cols, rows, maxCells)
	}
	pools := level{cols: cols, rows: rows}
	for ; pools.cols*pools.rows > MaxValues; m.shift++ {
		pools.cols, pools.rows = exact.CeilDiv(pools.cols, 2), exact.CeilDiv(pools.rows, 2)
	}
	m.levels = []level{pools}
	return m, nil
}

func newMap(grid raster.Grid, ground core.Box, scan scanner) (*Map, error) {
	m, err := layOut(grid, ground)
	if err != nil {
		return nil, err
	}
	cols, rows, pools := m.cells.Dx(), m.cells.Dy(), m.levels[0]
	pools.values, m.stony = make([]float32, pools.cols*pools.rows), make([]uint64, exact.CeilDiv(cols*rows, 64))
	counts := make([]uint16, len(pools.values))
	err = scan(m.cells, func(col, row int, run []float32) error {
		x, y := col-m.cells.Min.X, row-m.cells.Min.Y
		for i, v := range run {
			if v < 0 {
				return input.Errorf("it has the value %g in column %d, row %d; a weight is 0 or more, so raise its values, or declare this one as nodata", v, col+i+1, row+1)
			} else if v > 0 {
				cell, pool := y*cols+x+i, y>>m.shift*pools.cols+(x+i)>>m.shift
				m.stony[cell/64] |= 1 << (cell % 64)
				counts[pool]++
				pools.values[pool] += (v - pools.values[pool]) / float32(counts[pool])
			}
		}
		return nil
	})
	for m.levels = []level{pools}; len(pools.values) > 1; m.levels = append(m.levels, pools) {
		pools = pools.halved()
	}
	return m, err
}

func (l *level) halved() level {
	half := level{cols: exact.CeilDiv(l.cols, 2), rows: exact.CeilDiv(l.rows, 2)}
	half.values = make([]float32, half.cols*half.rows)
	for row := range l.rows {
		greatest := half.values[row/2*half.cols:]
		for col, v := range l.values[row*l.cols:][:l.cols] {
			greatest[col/2] = max(greatest[col/2], v)
		}
	}
	return half
}

func (m *Map) locate(x, y float64) (col, row float64) {
	x, y = x-m.grid.X, y-m.grid.Y
	return float64(x*m.toCol[0]) + float64(y*m.toCol[1]), float64(x*m.toRow[0]) + float64(y*m.toRow[1])
}

// cellsUnder gives the cells that were read, and that a box may touch.
func (m *Map) cellsUnder(box core.Box) (cells image.Rectangle) {
	whole := func(v float64) int { return int(math.Floor(min(max(v, -1), rasterfile.MaxSide))) }
	for _, corner := range box.Corners() {
		col, row := m.locate(corner[0], corner[1])
		cells = cells.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(whole(col), whole(row))))
	}
	return cells.Intersect(m.cells)
}

// At is the weight at a point.
func (m *Map) At(x, y float64) float32 {
	col, row := m.locate(x, y)
	col, row = col-float64(m.cells.Min.X), row-float64(m.cells.Min.Y)
	if !(col >= 0 && row >= 0 && col < float64(m.cells.Dx()) && row < float64(m.cells.Dy())) {
		return 0
	}
	cell, pools := uint(int(row)*m.cells.Dx()+int(col)), &m.levels[0]
	return float32(m.stony[cell/64]>>(cell%64)&1) * pools.values[int(row)>>m.shift*pools.cols+int(col)>>m.shift]
}

// Most is at least the greatest weight in a box.
func (m *Map) Most(box core.Box) (most float32) {
	const across = 4 // values that are looked at, at most
	cells := m.cellsUnder(box).Sub(m.cells.Min)
	if cells.Empty() {
		return 0
	}
	up := 0
	for (max(cells.Dx(), cells.Dy())-1)>>(m.shift+up) >= across-1 {
		up++
	}
	l, shift := &m.levels[up], m.shift+up
	for row := cells.Min.Y >> shift; row <= (cells.Max.Y-1)>>shift; row++ {
		for col := cells.Min.X >> shift; col <= (cells.Max.X-1)>>shift; col++ {
			most = max(most, l.values[row*l.cols+col])
		}
	}
	return most
}

// Bounds is the box round the cells that were read.
func (m *Map) Bounds() core.Box { return core.GroundOf(m.grid, m.cells) }

// Pooled is the number of cells, along each side, that share a weight.
func (m *Map) Pooled() int { return 1 << m.shift }

// Lattice is a north-up grid in each of whose cells the weight is about even.
func (m *Map) Lattice() raster.Grid {
	g, pooled := m.grid.Crop(m.cells), float64(m.Pooled())
	if g.ColY == 0 && g.RowX == 0 {
		return raster.Grid{X: g.X, Y: g.Y, ColX: math.Abs(g.ColX) * pooled, RowY: math.Abs(g.RowY) * pooled}
	}
	side := min(exact.Hypot(g.ColX, g.ColY), exact.Hypot(g.RowX, g.RowY)) * pooled / 2
	side = max(side, math.Sqrt(m.Bounds().Area()/(8*MaxValues)))
	return raster.Grid{X: g.X, Y: g.Y, ColX: side, RowY: side}
}

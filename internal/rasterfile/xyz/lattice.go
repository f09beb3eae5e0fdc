package xyz

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

const (
	// maxLines is the most distinct values that x or y may take.
	maxLines   = 1 << 19
	sampleSize = 1 << 16
)

var errScattered = errors.New("the points are not on a lattice")

// lattice finds the grid that points lie on, in memory that does not grow with their number.
type lattice struct {
	lines  [2]map[uint64]struct{} // the bits of the distinct values of x and y, which hash faster
	last   [2]float64
	sample [][2]float64 // the first points
	points int
}

func newLattice() *lattice {
	return &lattice{lines: [2]map[uint64]struct{}{{}, {}}, last: [2]float64{math.NaN(), math.NaN()}}
}

func (l *lattice) add(x, y, _ float64) error {
	for axis, v := range &[2]float64{x, y} {
		if v != l.last[axis] {
			l.lines[axis][math.Float64bits(v)], l.last[axis] = struct{}{}, v
		}
		if len(l.lines[axis]) > maxLines {
			return errScattered
		}
	}
	if l.points++; l.points <= sampleSize {
		l.sample = append(l.sample, l.last)
	}
	return nil
}

func (l *lattice) grid() (raster.Grid, error) {
	if min(len(l.lines[0]), len(l.lines[1])) < 2 {
		return raster.Grid{}, input.Errorf("its points do not span an area: give at least two values of x and two of y")
	}
	x, okX := fitAxis(l.values(0))
	y, okY := fitAxis(l.values(1))
	g := raster.Grid{
		X: x.first - float64(x.step/2), ColX: x.step, Cols: x.count,
		Y: y.last + float64(y.step/2), RowY: -y.step, Rows: y.count,
	}
	if !okX || !okY || !l.isDense(g) {
		return g, errScattered
	}
	return g, rasterfile.CheckGrid(g)
}

// values gives the distinct values of x or y, rising.
func (l *lattice) values(axis int) (values []float64) {
	for bits := range l.lines[axis] {
		values = append(values, math.Float64frombits(bits))
	}
	slices.Sort(values)
	return values
}

// isDense tells a lattice with gaps from soundings, which lie on the lattice of their last decimal
// place but fill little of it and seldom touch.
func (l *lattice) isDense(g raster.Grid) bool {
	if 5*l.points >= g.Cols*g.Rows {
		return true
	}
	cells := map[image.Point]bool{}
	for _, p := range l.sample {
		col, row := g.Locate(p[0], p[1])
		cells[image.Pt(int(col), int(row))] = true
	}
	touching := 0
	for c := range cells {
		if cells[c.Add(image.Pt(1, 0))] || cells[c.Add(image.Pt(0, 1))] {
			touching++
		}
	}
	return 2*touching > len(cells)
}

// axis is evenly spaced lines.
type axis struct {
	first, last, step float64
	count             int
}

// fitAxis finds the spacing of rising values, which may skip lines and be rounded in print.
func fitAxis(values []float64) (a axis, ok bool) {
	a = axis{first: values[0], last: values[len(values)-1], step: math.Inf(1), count: 1}
	noise := float64(1e-14 * max(math.Abs(a.first), math.Abs(a.last))) // of sums such as 0.1 + 0.2
	for i, v := range values[1:] {
		if gap := v - values[i]; gap > noise {
			a.step = min(a.step, gap)
		}
	}
	if span := a.last - a.first; span <= noise || span/a.step > rasterfile.MaxSide {
		return a, false
	}
	// The smallest gap is too rough to count a long axis by, so the step is refined along the way.
	for i, v := range values[1:] {
		if steps := int(math.Round((v - values[i]) / a.step)); steps > 0 {
			a.count += steps
			a.step = (v - a.first) / float64(a.count-1)
		}
	}
	a.step = simplest(a.step, noise/float64(a.count))
	return a, !slices.ContainsFunc(values, func(v float64) bool {
		line := (v - a.first) / a.step
		return math.Abs(line-math.Round(line)) > 0.1
	})
}

// simplest is the number with the fewest digits within a tolerance of v.
func simplest(v, tolerance float64) float64 {
	for significant := 1; significant <= 16; significant++ {
		if short := digits.Round(v, significant); math.Abs(short-v) <= tolerance {
			return short
		}
	}
	return v
}

package generated

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// longestStep is the most cells from one knot to the next.
const longestStep = 8

// sketch is a smooth function over some cells of a grid, interpolated by cubics between knots. Their rows and
// columns are multiples of a step, so a cell's value does not depend on which others were asked for.
type sketch struct {
	step, colStep int // step is 0 if the function is found at every cell instead
	skip          int // the columns from the second knot to the first cell
	points        points
	at            simd.Coordinates
	knots         simd.Signal

	lines [4]simd.Signal // the rows of knots round the row at hand, joined up
	next  int            // the row of the last of them
	// re and im are the row at hand.
	re, im simd.Between
}

// cubics has Lagrange's weights, for each step.
var cubics = func() (all [longestStep + 1]simd.Cubics) {
	for step := range all {
		w := &all[step]
		w.A, w.B, w.C, w.D = simd.Resize(w.A, step), simd.Resize(w.B, step), simd.Resize(w.C, step), simd.Resize(w.D, step)
		for i := range step {
			a, b, c, d, cube := i+step, i, i-step, i-2*step, float32(step*step*step)
			w.A[i], w.B[i] = float32(-b*c*d)/(6*cube), float32(a*c*d)/(2*cube)
			w.C[i], w.D[i] = float32(-a*b*d)/(2*cube), float32(a*b*c)/(6*cube)
		}
	}
	return all
}()

// begin lays out knots up to some cells apart, and at most some columns.
func (k *sketch) begin(g raster.Grid, cells image.Rectangle, l *Lattice, apart float64, columns int) {
	if !(apart >= 2) { // it may be 0/0, on a grid whose cells all lie on one point
		return
	}
	k.step, k.next = int(min(apart, longestStep)), math.MinInt
	k.colStep = min(k.step, columns)
	k.skip = pastMultiple(cells.Min.X, k.colStep)
	n := (k.skip+cells.Dx()-1)/k.colStep + 4
	k.points.setColumns(g, cells.Min.X-k.skip-k.colStep, k.colStep, n)
	k.points.coordinates(&k.at, l)
	k.knots.Resize(n)
	for i := range k.lines {
		k.lines[i].Resize(n*k.colStep + simd.Lanes)
	}
}

func pastMultiple(i, of int) int { return (i%of + of) % of }

// moveTo goes on to a later row. find fills the knots, for the offsets from (x, y), and says whether they are complex.
func (k *sketch) moveTo(g raster.Grid, row int, find func(x, y float64) (isComplex bool)) {
	past := pastMultiple(row, k.step)
	for k.next < row-past+2*k.step {
		k.next = max(k.next+k.step, row-past-k.step)
		line := k.lines[0]
		if find(g.World(0, float64(k.next)+0.5)) {
			k.join(line.Im, k.knots.Im)
		}
		k.join(line.Re, k.knots.Re)
		k.lines = [...]simd.Signal{k.lines[1], k.lines[2], k.lines[3], line}
	}
	l, w := &k.lines, &cubics[k.step]
	k.re.A, k.re.B, k.re.C, k.re.D = l[0].Re[k.skip:], l[1].Re[k.skip:], l[2].Re[k.skip:], l[3].Re[k.skip:]
	k.im.A, k.im.B, k.im.C, k.im.D = l[0].Im[k.skip:], l[1].Im[k.skip:], l[2].Im[k.skip:], l[3].Im[k.skip:]
	k.re.WA, k.re.WB, k.re.WC, k.re.WD = w.A[past], w.B[past], w.C[past], w.D[past]
	k.im.WA, k.im.WB, k.im.WC, k.im.WD = w.A[past], w.B[past], w.C[past], w.D[past]
}

func (k *sketch) join(line, knots []float32) {
	if k.colStep == 1 {
		copy(line, knots[1:])
	} else {
		simd.CurveKnots(line, knots, &cubics[k.colStep])
	}
}

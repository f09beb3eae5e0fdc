package gravel

import (
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// row is what one row of the screen sees of the ground.
type row struct {
	scale float64 // pixels to a metre
	// The haze of the row is farHaze, and fineHaze more for each pixel by which its stones are small.
	farHaze, fineHaze fixed
	medians           []int32 // of width, as fixed, for each cell
}

// cellWidth is the number of pixels of a row that share a median size.
const cellWidth = 8

// survey fills in the rows. The drifts have a deviation of driftSD in the logarithm of size.
func (l *layout) survey(driftSD float64) {
	const crisp, lost = 55, 16 // pixels to a metre, if the nearest row has twice crisp or more
	zoom := min(l.PxPerMNear/(2*crisp), 1)
	cells := (l.Size.X + cellWidth - 1) / cellWidth
	l.rows = simd.Resize(l.rows, l.bounds().Dy()+1)
	l.medians = simd.Resize(l.medians, cells*len(l.rows))
	fining := exact.Pow(l.TailM/l.HeadM, 0.5/float64(cells)) // over half a cell
	drifts, away := l.newDrifts(driftSD), 0.0
	for i := len(l.rows) - 1; i >= 0; i-- {
		r := &l.rows[i]
		*r = row{fineHaze: 6 * one, medians: l.medians[i*cells:][:cells]}
		r.scale = l.PxPerMFar + float64((l.PxPerMNear-l.PxPerMFar)*exact.Pow(float64(i)/float64(len(l.rows)-1), 1.3))
		if l.kind.recedes() {
			far := toFixed(min(max((crisp-r.scale/zoom)/(crisp-lost), 0), 1))
			r.farHaze, r.fineHaze = 88*far, 6*one-2*far
		}
		away += 1 / (r.scale * l.sinPitch)
		drifts.begin(float64(cellWidth-l.Size.X)/2/r.scale, away, cellWidth/r.scale)
		median := l.HeadM * r.scale * fining
		for cell := range r.medians {
			r.medians[cell] = int32(toFixed(median).times(drifts.next()))
			median *= fining * fining
		}
	}
}

// recedes reports whether pictures of this kind run into the distance.
func (k Kind) recedes() bool { return k == Bar || k == Stream }

// row is the nearest row to y, which may lie outside the picture.
func (l *layout) row(y int) *row { return &l.rows[min(max(y-l.Horizon, 0), len(l.rows)-1)] }

// median is the median width of stones at a column, which may lie outside the picture.
func (r *row) median(x int) fixed {
	return fixed(r.medians[min(uint(max(x, 0))/cellWidth, uint(len(r.medians)-1))])
}

// haze is how much detail is lost where stones are of some width. Fine gravel loses it sooner than
// coarse, which keeps the middle distance from glittering.
func (r *row) haze(width fixed) farness {
	fineness := min(max(15*one/2-width, -3*one), 6*one)
	return farness(min(max((r.farHaze+r.fineHaze.times(fineness)).floor(), 0), 100))
}

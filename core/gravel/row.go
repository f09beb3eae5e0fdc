package gravel

import (
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// row holds the scale, the haze and the sizes of stones along one row of the screen.
type row struct {
	scale float64 // pixels to a metre
	// The row's haze is farHaze, plus fineHaze for each pixel by which a stone is narrower than 7.5.
	farHaze, fineHaze fixed
	medians           []int32 // the median width in each segment, as a fixed
}

// segmentWidth is the number of pixels of a row that share a median size.
const segmentWidth = 8

// measureRows fills in the rows. The drifts have a deviation of driftSD in the logarithm of size.
func (l *layout) measureRows(driftSD float64) {
	const crisp, lost = 55, 16             // the pixels to a metre at which haze begins, and is full
	zoom := min(l.PxPerMNear/(2*crisp), 1) // lowers both for a picture of small scale
	segments := exact.CeilDiv(l.Size.X, segmentWidth)
	l.rows = simd.Resize(l.rows, l.bounds().Dy()+1)
	l.medians = simd.Resize(l.medians, segments*len(l.rows))
	fining := exact.Pow(l.TailM/l.HeadM, 0.5/float64(segments)) // the factor of size over half a segment
	drifts, away := l.newDrifts(driftSD), 0.0
	for i := len(l.rows) - 1; i >= 0; i-- {
		r := &l.rows[i]
		*r = row{fineHaze: 6 * one, medians: l.medians[i*segments:][:segments]}
		r.scale = l.PxPerMFar + float64((l.PxPerMNear-l.PxPerMFar)*exact.Pow(float64(i)/float64(len(l.rows)-1), 1.3))
		if l.kind.recedes() {
			far := toFixed(min(max((crisp-r.scale/zoom)/(crisp-lost), 0), 1))
			r.farHaze, r.fineHaze = 88*far, 6*one-2*far
		}
		away += 1 / (r.scale * l.sinPitch)
		drifts.begin(float64(segmentWidth-l.Size.X)/2/r.scale, away, segmentWidth/r.scale)
		median := l.HeadM * r.scale * fining
		for segment := range r.medians {
			r.medians[segment] = int32(toFixed(median).times(drifts.next()))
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
	return fixed(r.medians[min(uint(max(x, 0))/segmentWidth, uint(len(r.medians)-1))])
}

// haze is how much detail is lost where stones are of some width. Fine gravel loses it sooner than
// coarse, which keeps the middle distance from glittering.
func (r *row) haze(width fixed) haziness {
	fineness := min(max(15*one/2-width, -3*one), 6*one)
	return haziness(min(max((r.farHaze+r.fineHaze.times(fineness)).floor(), 0), fullHaze))
}

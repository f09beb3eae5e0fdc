package fit

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/scene"
)

// fitHeightRatio takes the sorted heights over lengths. A scene draws its two ratios apart, where narrow
// picks are often the higher for their width, so the range is scaled to give the picks' mean height.
func (b bodies) fitHeightRatio(picks []scene.Listed, heights []float64) core.Range {
	ratios := Measure(func(r *scene.Listed) float64 {
		if r.Width > 0 {
			return float64(r.Height / r.Width)
		}
		return float64(r.Height/r.Length) / middle(b.widthRatio)
	}).Of(picks)
	r := uniformLike(ratios, limits.HeightRatio, b.heightRatio)
	mean, spread := tameMeanSpread(heights)
	scale := mean / (middle(b.widthRatio) * middle(r))
	if math.Abs(scale-1) < 0.01+2*spread/math.Sqrt(float64(len(heights))) {
		return r
	}
	return clip(core.Range{Min: scale * r.Min, Max: scale * r.Max}, limits.HeightRatio)
}

// tameMeanSpread first lowers the wildest hundredth of some sorted values. A spread is √3 standard deviations
// over the mean, which for a uniform range is half of its length over its middle.
func tameMeanSpread(sorted []float64) (mean, spread float64) {
	wildest, tame := stat.Quantile(0.99, stat.Empirical, sorted, nil), make([]float64, len(sorted))
	for i, v := range sorted {
		tame[i] = min(v, wildest)
	}
	mean, variance := stat.MeanVariance(tame, nil)
	return mean, math.Sqrt(3*variance) / mean
}

func spreadOf(r core.Range) float64 { return (r.Max - r.Min) / 2 / middle(r) }

// otherSpread is that of a product's second factor, given the product's and the first factor's.
func otherSpread(whole, first float64) float64 {
	return math.Sqrt(max(square(whole)-square(first), 0) / (1 + square(first)/3))
}

// standAsProud serves a list that has heights above the bed and no whole heights, as a sonar's has. Such a
// height over the length is the product of the two ratios and the share that shows. This gives that product
// the mean and the spread of the picks', and changes the height ratios no more than it must.
func standAsProud(sorted []float64, widths, ratios core.Range) (heightRatio, burial core.Range) {
	mean, whole := tameMeanSpread(sorted)
	mean, whole = mean/middle(widths), otherSpread(whole, spreadOf(widths))
	// Where the ratios' own spread is too little, the two factors share it equally, which leaves the fewest rocks all but hidden.
	equal := math.Sqrt(3 * (math.Sqrt(1+square(whole)/3) - 1))
	ofRatio := min(max(spreadOf(ratios), equal), whole)
	const widest = 0.9
	ofShare := min(otherSpread(whole, ofRatio), widest)
	ofRatio = min(otherSpread(whole, ofShare), widest)
	share := min(mean/middle(ratios), 1/(1+ofShare))
	return clip(core.Range{Min: mean / share * (1 - ofRatio), Max: mean / share * (1 + ofRatio)}, limits.HeightRatio),
		clip(core.Range{Min: 2 * (1 - share*(1+ofShare)), Max: 2 * (1 - share*(1-ofShare))}, limits.Burial)
}

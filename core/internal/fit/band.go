package fit

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// fitBand finds the side of their box from which the picks thin out exponentially, if that is all their pattern.
func fitBand(picks []scene.Listed, box core.Box) scene.Band {
	away, along := make([]float64, len(picks)), make([]float64, len(picks))
	for _, edge := range []scene.Edge{scene.XMin, scene.XMax, scene.YMin, scene.YMax} {
		depth := box.Width()
		for i := range picks {
			away[i], along[i] = (picks[i].X-box.XMin)/box.Width(), (picks[i].Y-box.YMin)/box.Height()
			if edge == scene.YMin || edge == scene.YMax {
				away[i], along[i], depth = along[i], away[i], box.Height()
			}
			if edge == scene.XMax || edge == scene.YMax {
				away[i] = 1 - away[i]
			}
		}
		// An even scatter has a mean of a half, with a standard error of 1/√(12n).
		mean, n := stat.Mean(away, nil), float64(len(picks))
		if !(mean < 0.5-max(0.04, 4/math.Sqrt(12*n))) {
			continue
		}
		rate := math.Exp(minimise(func(x []float64) float64 {
			rate := math.Exp(x[0])
			return rate*mean - math.Log(rate/-math.Expm1(-rate))
		}, -math.Log(mean))[0])
		for i := range away { // which makes a band an even scatter
			away[i] = math.Expm1(-rate*away[i]) / math.Expm1(-rate)
		}
		if isEven(away, along) {
			return scene.Band{Edge: edge, Width: depth / rate, Sorted: growsWith(picks, away)}
		}
	}
	return scene.Band{}
}

// isEven is a χ² test of points in the unit square. It lets pass the slight unevenness of a pile.
func isEven(u, v []float64) bool {
	n := float64(len(u))
	side := min(max(int(math.Sqrt(n/8)), 2), 12)
	counts := make([]float64, side*side)
	for i := range u {
		counts[min(int(u[i]*float64(side)), side-1)*side+min(int(v[i]*float64(side)), side-1)]++
	}
	chiSquare, each := 0.0, n/float64(len(counts))
	for _, count := range counts {
		chiSquare += square(count-each) / each
	}
	const slight = 0.02
	return chiSquare <= distuv.ChiSquared{K: float64(len(counts) - 2)}.Quantile(0.995)+slight*n
}

// growsWith reports whether the rocks that lie further out are clearly the longer.
func growsWith(picks []scene.Listed, away []float64) bool {
	var logs, distances []float64
	for i := range picks {
		if length := float64(picks[i].Length); length > 0 {
			logs, distances = append(logs, math.Log(length)), append(distances, away[i])
		}
	}
	const halfOfSorted = 0.27
	return stat.Correlation(logs, distances, nil) > max(halfOfSorted, 3/math.Sqrt(float64(len(logs))))
}

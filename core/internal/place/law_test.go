package place_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core"
)

// checkLaw is a Kolmogorov–Smirnov test at p = 0.001, with slack for rounded values.
func checkLaw(t *testing.T, name string, values []float64, cdf func(float64) float64) {
	t.Helper()
	sorted, n, worst := slices.Sorted(slices.Values(values)), float64(len(values)), 0.0
	for i, v := range sorted {
		worst = max(worst, math.Abs(cdf(v)-(float64(i)+0.5)/n))
	}
	if n < 5000 || worst > 1.95/math.Sqrt(n)+0.002 {
		t.Errorf("%s: %v values miss their law by %.4f", name, n, worst)
	}
}

func uniform(lo, hi float64) func(float64) float64 { return distuv.Uniform{Min: lo, Max: hi}.CDF }

// cutOff is a law given that the value is at most limit.
func cutOff(cdf func(float64) float64, limit float64) func(float64) float64 {
	return func(x float64) float64 { return cdf(x) / cdf(limit) }
}

func powerLaw(dMin, dMax, alpha float64) func(float64) float64 {
	return cutOff(distuv.Pareto{Xm: dMin, Alpha: alpha - 1}.CDF, dMax)
}

func checkCount(t *testing.T, s *sample, want, dispersion float64) {
	t.Helper()
	if got := float64(len(s.x)); math.Abs(got-want) > 4*math.Sqrt(want*dispersion) {
		t.Errorf("%v rocks, want about %v", got, want)
	}
}

// checkDispersion compares the variance over the mean of the counts in squares with that of a Thomas
// process whose clusters have the given mean size and σ, or of a Poisson process if size is 0.
func checkDispersion(t *testing.T, s *sample, side, size, sigma float64) {
	t.Helper()
	cols, rows := int(s.extent.Width()/side), int(s.extent.Height()/side)
	counts := make([]float64, cols*rows)
	for i := range s.x {
		if col, row := int(s.x[i]/side), int(s.y[i]/side); col < cols && row < rows {
			counts[row*cols+col]++
		}
	}
	want := 1.0
	if size > 0 {
		// The chance that a sibling lies in the same square, along one axis.
		r := side / (sigma * math.Sqrt2)
		together := 2*distuv.UnitNormal.CDF(r) - 1 - 2*(distuv.UnitNormal.Prob(0)-distuv.UnitNormal.Prob(r))/r
		want += size * together * together
	}
	if mean, variance := stat.MeanVariance(counts, nil); math.Abs(variance/mean/want-1) > 0.2 {
		t.Errorf("the index of dispersion is %.2f, want %.2f", variance/mean, want)
	}
}

func ratios(a, b []float64) []float64 { return floats.DivTo(make([]float64, len(a)), a, b) }

func ranks(values []float64) []float64 {
	order, result := make([]int, len(values)), make([]float64, len(values))
	floats.Argsort(slices.Clone(values), order)
	for rank, i := range order {
		result[i] = float64(rank)
	}
	return result
}

func checkSorting(t *testing.T, s *sample, want float64) {
	t.Helper()
	if got := stat.Correlation(ranks(s.y), ranks(s.length), nil); math.Abs(got-want) > 0.02 {
		t.Errorf("distance and length have the rank correlation %.3f, want %v", got, want)
	}
}

func checkZingg(t *testing.T, s *sample) {
	t.Helper()
	want := map[core.Shape]struct{ widthFrom, heightFrom, heightTo, expFrom, expTo, planesFrom, planesTo float64 }{
		core.Rounded: {0.65, 0.55, 1, 2, 2.6, 0, 0}, core.Subangular: {0.6, 0.5, 1, 2, 3, 2, 4},
		core.Angular: {0.55, 0.45, 1, 2.5, 4, 4, 8}, core.Platy: {0.6, 0.15, 0.35, 2.5, 4, 2, 5},
		core.Prismatic: {0, 0.6, 2.5, 12, 12, 7, 7},
	}[s.shape]
	checkLaw(t, "c/b", ratios(s.height, s.width), uniform(want.heightFrom, want.heightTo))
	if widths := ratios(s.width, s.length); s.shape != core.Prismatic {
		checkLaw(t, "b/a", widths, uniform(want.widthFrom, 1))
		checkLaw(t, "exponent", s.exp, uniform(want.expFrom, want.expTo))
	} else if floats.Min(widths) < 0.8655 || floats.Max(widths) > 0.8665 || floats.Min(s.exp) != 12 {
		t.Error("the columns are not regular hexagons")
	}
	if floats.Min(s.planes) != want.planesFrom || floats.Max(s.planes) != want.planesTo ||
		math.Abs(stat.Mean(s.planes, nil)-(want.planesFrom+want.planesTo)/2) > 0.05 {
		t.Errorf("the planes number %v to %v", floats.Min(s.planes), floats.Max(s.planes))
	}
}

func checkHeadings(t *testing.T, s *sample, mean, spread float64) {
	t.Helper()
	if spread == 0 {
		checkLaw(t, "heading", s.heading, uniform(0, 360))
		return
	}
	turned := make([]float64, len(s.heading))
	for i, h := range s.heading {
		turned[i] = math.Remainder(h-mean, 360)
	}
	checkLaw(t, "heading", turned, distuv.Normal{Sigma: spread}.CDF)
}

func TestPresets(t *testing.T) {
	for _, p := range []struct {
		name                         string
		width, depth, density        float64
		dMin, dMax, alpha            float64
		burialMin, burialMax         float64
		shape                        core.Shape
		lithology                    core.Lithology
		parents, sigma, band, sorted float64
		heading, spread              float64
	}{
		{"glacial_till", 500, 500, 1, 0.1, 3, 2.8, 0.3, 0.7, core.Rounded, core.Granite, 0.004, 6, 0, 0, 0, 0},
		{"dropstones", 4000, 4000, 0.002, 0.5, 4, 2.3, 0.4, 0.8, core.Rounded, core.Granite, 0, 0, 0, 0, 0, 0},
		{"talus", 600, 24, 2.5, 0.2, 2, 2.5, 0, 0.2, core.Angular, core.Basalt, 0, 0, 6, 0, 0, 0},
		{"rockfall", 4000, 50, 0.2, 0.3, 5, 2.2, 0, 0.3, core.Angular, core.Basalt, 0, 0, 15, 0.6, 0, 0},
		{"cobble_bed", 25, 25, 60, 0.05, 0.4, 2.6, 0.2, 0.5, core.Rounded, core.Sandstone, 0, 0, 0, 0, 90, 15},
		{"slab_field", 400, 400, 0.5, 0.3, 3, 2.4, 0.1, 0.4, core.Platy, core.Sandstone, 0.008, 4, 0, 0, 0, 15},
		{"reef_rubble", 200, 200, 12, 0.05, 0.8, 2.7, 0.1, 0.4, core.Subangular, core.CarbonateRubble, 0.01, 3, 0, 0, 0, 0},
		{"basalt_columns", 300, 300, 1.5, 0.3, 1, 2, 0, 0.3, core.Prismatic, core.Basalt, 0.008, 2, 0, 0, 0, 0},
	} {
		t.Run(p.name, func(t *testing.T) {
			s := populate(t, p.width, p.depth, "preset: "+p.name)
			if s.shape != p.shape || s.lithology != p.lithology {
				t.Errorf("the rocks are %v %v", s.shape, s.lithology)
			}
			checkLaw(t, "length", s.length, powerLaw(p.dMin, p.dMax, p.alpha))
			checkLaw(t, "burial", s.burial, uniform(p.burialMin, p.burialMax))
			checkZingg(t, s)
			checkHeadings(t, s, p.heading, p.spread)
			checkSorting(t, s, p.sorted)
			clusterSize := 0.0
			switch {
			case p.parents > 0:
				clusterSize = p.density / p.parents
				checkDispersion(t, s, p.sigma, clusterSize, p.sigma)
			case p.band > 0:
				checkLaw(t, "x", s.x, uniform(0, p.width))
				checkLaw(t, "y", s.y, cutOff(distuv.Exponential{Rate: 1 / p.band}.CDF, p.depth))
			default:
				checkDispersion(t, s, p.width/50, 0, 0)
			}
			checkCount(t, s, p.density*p.width*p.depth, 1+clusterSize)
		})
	}
}

func TestOffEncodings(t *testing.T) {
	for _, group := range []string{
		"preset: glacial_till, cluster_density: 0", "preset: glacial_till, cluster_scale_m: 0",
		"preset: talus, source_edge: none", "preset: rockfall, source_edge: none",
		"preset: cobble_bed, heading_deg: uniform", "preset: slab_field, cluster_density: 0, heading_deg: uniform",
	} {
		t.Run(group, func(t *testing.T) {
			s := populate(t, 100, 100, group+", density: 4")
			checkCount(t, s, 40000, 1)
			checkLaw(t, "y", s.y, uniform(0, 100))
			checkDispersion(t, s, 2, 0, 0)
			checkSorting(t, s, 0)
			checkHeadings(t, s, 0, 0)
		})
	}
}

func TestSizeLawsAtTheirEdges(t *testing.T) {
	checkLaw(t, "plain", populate(t, 600, 600, "").length, powerLaw(0.1, 1, 2.5))
	checkLaw(t, "alpha 1", populate(t, 600, 600, "alpha: 1").length, func(d float64) float64 { return math.Log10(d / 0.1) })
	if s := populate(t, 100, 100, "d_min: 0.3, d_max: 0.3"); floats.Min(s.length) != float64(float32(0.3)) || floats.Max(s.length) != floats.Min(s.length) {
		t.Errorf("lengths run from %v to %v", floats.Min(s.length), floats.Max(s.length))
	}
}

func TestStrataLeaveTheLawWhole(t *testing.T) {
	for _, group := range []string{"lithology: granite", "preset: rockfall"} {
		s := populate(t, 30, 30, group+", density: 400, d_min: 0.05, d_max: 20, alpha: 2")
		checkLaw(t, group, s.length, powerLaw(0.05, 20, 2))
		checkLaw(t, group+", the largest", slices.DeleteFunc(s.length, func(d float64) bool { return d < 1 }), powerLaw(1, 20, 2))
	}
}

func TestEveryEdgeCanBeTheSource(t *testing.T) {
	band := cutOff(distuv.Exponential{Rate: 1.0 / 6}.CDF, 80)
	for edge, distance := range map[string]func(x, y float64) float64{
		"x_min": func(x, _ float64) float64 { return x }, "x_max": func(x, _ float64) float64 { return 80 - x },
		"y_min": func(_, y float64) float64 { return y }, "y_max": func(_, y float64) float64 { return 80 - y },
	} {
		s := populate(t, 80, 80, "preset: rockfall, density: 5, band_width_m: 6, source_edge: "+edge)
		for i := range s.y {
			s.y[i] = distance(s.x[i], s.y[i])
		}
		checkLaw(t, edge, s.y, band)
		checkSorting(t, s, 0.6)
	}
}

func TestClustersDoNotSagAtTheEdge(t *testing.T) {
	s := populate(t, 2000, 4, "density: 2, cluster_density: 1, cluster_scale_m: 5")
	checkCount(t, s, 16000, 3)
	checkLaw(t, "y", s.y, uniform(0, 4))
}

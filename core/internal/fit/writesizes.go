package fit

import (
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/digits"
)

// writeSizes puts a law of lengths into the scene. A lognormal's keys depend on the rest of the scene, so it comes last.
func (f *fitter) writeSizes(s sizes) (remarks []string, err error) {
	g := f.group()
	g.Sizes = nil
	r := clip(core.Range{Min: digits.Round(s.shortest, 4), Max: digits.Round(s.longest, 4)}, limits.Length)
	g.DMin, g.DMax = &r.Min, &r.Max
	const huge = 50 // metres, for which the default tolerance makes too fine a mesh
	if r.Max > huge {
		f.Spec.Tolerance = new(0.02)
	}
	if s.tailFrom > 0 {
		remarks = append(remarks, fmt.Sprintf("Above %.3g m, a power law with an alpha of %.3g is near the lengths.", s.tailFrom, s.tailAlpha))
	}
	if s.alpha != nil {
		g.Alpha = new(math.Round(100**s.alpha) / 100)
		return remarks, nil
	}
	if s.logNormal != nil {
		if g.Sizes = f.asPebbleCount(*s.logNormal, s.classes); g.Sizes != nil {
			return append(remarks,
				fmt.Sprintf("By number, the lengths are lognormal, with a median of %.3g m and a log-σ of %.3g, cut at d_min.", s.logNormal.Median(), s.logNormal.Sigma),
				"`sizes` says the same in widths, as a pebble count would find them."), nil
		}
	}
	name, err := f.addFile("-sizes.csv", census(s.sorted))
	g.DMin, g.DMax, g.Sizes = nil, nil, &scene.SizesSpec{File: name, Sampling: scene.Census.String()}
	return append(remarks, "No simple law is near enough to all the lengths, so they are drawn from the picks' own."), err
}

// asPebbleCount finds the d50_m and d84_m that give the scene's group a law of lengths by number, or else
// nil. How the one follows from the other is the scene's affair, so this asks it, and corrects its guess.
func (f *fitter) asPebbleCount(want distuv.LogNormal, c classes) *scene.SizesSpec {
	trial, side := *f.group(), math.Sqrt(f.Area)
	trial.Polygon = nil
	// Counting by area moves the median by twice the variance.
	const turns, usualWidth, widthSpread = 6, 0.75, 0.15
	logD50, spread := want.Mu+2*square(want.Sigma)+math.Log(usualWidth), math.Hypot(want.Sigma, widthSpread)
	for turn := 1; ; turn++ {
		trial.Sizes = &scene.SizesSpec{D50: new(rounded(math.Exp(logD50))), D84: new(rounded(math.Exp(logD50 + spread)))}
		s, err := f.resolve(scene.Spec{
			Extent: &[4]float64{0, 0, side, side}, Cell: f.Spec.Cell, Contact: f.Spec.Contact,
			Tolerance: f.Spec.Tolerance, Bottom: scene.BottomSpec{Rocks: []scene.GroupSpec{trial}},
		})
		if err != nil {
			return nil
		}
		got := func(length float64) float64 { return place.ShareLonger(&s.Groups[0], length) }
		if turn == turns {
			if c.follow(got) && c.hasQuartiles(got, f.Picks.Lengths) {
				return trial.Sizes
			}
			return nil
		}
		drawn := classes{edges: c.edges}
		for _, edge := range c.edges {
			drawn.longer = append(drawn.longer, c.longer[0]*got(edge))
		}
		has := drawn.logNormal()
		logD50 += want.Mu - has.Mu + 2*(square(want.Sigma)-square(has.Sigma))
		spread = math.Sqrt(square(spread) + square(want.Sigma) - square(has.Sigma))
	}
}

// census is a table of lengths. Of a long list it has evenly spaced ones, from the shortest to the longest.
func census(sorted []float64) []byte {
	const mostRows = 100_000
	rows, text := min(len(sorted), mostRows), []byte("length_m\n")
	for i := range rows {
		text = append(strconv.AppendFloat(text, sorted[i*(len(sorted)-1)/(rows-1)], 'f', -1, 32), '\n')
	}
	return text
}

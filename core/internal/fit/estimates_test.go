package fit

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.5g, want %.5g ± %.2g", what, got, want, within)
	}
}

func draws(n int, draw func() float64) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = draw()
	}
	return values
}

func TestAPowerLawIsFoundThroughRounding(t *testing.T) {
	for _, alpha := range []float64{2.2, 3, 4.3} {
		for _, step := range []float64{1e-4, 0.1} {
			pareto := distuv.Pareto{Xm: 0.45, Alpha: alpha - 1, Src: rand.NewPCG(1, 2)}
			s := fitLengths(draws(5000, func() float64 { return step * math.Round(pareto.Rand()/step) }))
			if s.alpha == nil {
				t.Fatalf("no power law for an alpha of %g in steps of %g", alpha, step)
			}
			near(t, "alpha", *s.alpha, alpha, 3*(alpha-1)/math.Sqrt(5000))
			near(t, "d_min", s.shortest, 0.45, 1e-3)
		}
	}
}

func TestALognormalIsFoundAboveADetectionLimit(t *testing.T) {
	law := distuv.LogNormal{Mu: math.Log(0.4), Sigma: 0.6, Src: rand.NewPCG(3, 4)}
	s := fitLengths(slices.DeleteFunc(draws(50000, law.Rand), func(length float64) bool { return length < 0.5 }))
	if s.logNormal == nil {
		t.Fatal("no lognormal")
	}
	near(t, "the median", s.logNormal.Median(), 0.4, 0.04)
	near(t, "σ", s.logNormal.Sigma, 0.6, 0.03)
}

func TestADetectionLimitMayComeBeforeTheRounding(t *testing.T) {
	pareto := distuv.Pareto{Xm: 0.5, Alpha: 2.4, Src: rand.NewPCG(3, 4)}
	s := fitLengths(draws(5000, func() float64 { return math.Round(20*pareto.Rand()) / 20 }))
	if s.alpha == nil {
		t.Fatal("no power law")
	}
	near(t, "alpha", *s.alpha, 3.4, 0.1)
	near(t, "d_min", s.shortest, 0.5, 1e-9)
}

func TestASoftDetectionLimitLeavesOnlyATail(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	pareto := distuv.Pareto{Xm: 0.2, Alpha: 2.6, Src: r}
	s := fitLengths(slices.DeleteFunc(draws(300000, pareto.Rand), func(length float64) bool { return r.Float64() > (length-0.3)/0.3 }))
	if s.alpha != nil || s.logNormal != nil {
		t.Error("a simple law was taken")
	}
	near(t, "the start of the tail", s.tailFrom, 0.55, 0.1)
	near(t, "its alpha", s.tailAlpha, 3.6, 0.15)
}

func TestPairsAreCountedAsOneByOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, inner := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.Float64Range(0.01, 1).Draw(t, "inner")
		all := make([][2]float64, 130)
		for i := range all {
			all[i] = [2]float64{r.Float64(), r.Float64()}
		}
		var want [ringsPerOctave][3]float64
		for i, p := range all {
			for k, q := range all[:i] {
				if ring := math.Floor(ringsPerOctave * math.Log2(math.Hypot(p[0]-q[0], p[1]-q[1])/inner)); ring >= 0 && ring < ringsPerOctave {
					want[int(ring)][min(i/50, 1)+min(k/50, 1)]++
				}
			}
		}
		if got := countPairs(all[:50], all[50:], [2]float64{}, inner).rings; got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// A strip of 40 m, in which most pairs of the wider rings are cut off.
func strip(r *rand.Rand, clusters, each int, sigma float64) (places [][2]float64) {
	for range clusters {
		x, y := 20000*r.Float64(), 120*r.Float64()-40
		for range int(distuv.Poisson{Lambda: float64(each), Src: r}.Rand()) {
			if p := [2]float64{x + sigma*r.NormFloat64(), y + sigma*r.NormFloat64()}; p[1] > 0 && p[1] < 40 {
				places = append(places, p)
			}
		}
	}
	r.Shuffle(len(places), func(i, k int) { places[i], places[k] = places[k], places[i] })
	return places
}

func evenStrip(r *rand.Rand, n int) (places [][2]float64) {
	for range n {
		places = append(places, [2]float64{20000 * r.Float64(), 40 * r.Float64()})
	}
	return places
}

func TestThomasClustersAreFoundInAStrip(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	even := evenStrip(r, 40000)
	found := candidates(correlate(strip(r, 2400, 12, 8), even, 1))[0].clusters
	near(t, "σ", found.scale/2, 8, 0.8)
	near(t, "the clusters to a km²", 1e6*found.perSquareMetre(), 1000, 150)
	for _, n := range []int{40, 400, 10000} {
		if got := candidates(correlate(evenStrip(r, n), even, 1)); !slices.Equal(got, []pattern{{}}) {
			t.Errorf("%d even places give %+v", n, got)
		}
	}
}

func TestHeadingsAreAxes(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	h := fitHeading(draws(4000, func() float64 { return math.Mod(175+20*r.NormFloat64()+float64(180*r.IntN(2)), 360) }))
	near(t, "the mean", h.Mean, 175, 1)
	near(t, "the spread", h.Spread, 20, 1)
	if h := fitHeading(draws(4000, func() float64 { return 360 * r.Float64() })); h != (scene.Heading{}) {
		t.Errorf("uniform headings give %+v", h)
	}
}

func TestRocksStandAsProudAsThePicks(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	uniform := func(in core.Range) float64 { return in.Min + (in.Max-in.Min)*r.Float64() }
	widths := core.Range{Min: 0.7, Max: 0.8}
	for _, want := range []struct{ mean, spread float64 }{{0.3, 0.02}, {0.3, 0.13}, {0.6, 0.2}, {1.1, 0.2}} {
		picks := draws(5000, func() float64 { return want.mean + want.spread*math.Sqrt(12)*(r.Float64()-0.5) })
		slices.Sort(picks)
		ratio, burial := standAsProud(picks, widths, core.Weathered.Family().HeightRatio)
		mean, spread := stat.MeanStdDev(draws(20000, func() float64 { return uniform(widths) * uniform(ratio) * (1 - uniform(burial)/2) }), nil)
		near(t, "the mean", mean, want.mean, 0.01)
		near(t, "the spread", spread, want.spread, 0.01)
	}
}

func TestHeightsThatIgnoreWidthsKeepTheirMean(t *testing.T) {
	r, none := rand.New(rand.NewPCG(13, 14)), float32(math.NaN())
	picks := make([]scene.Listed, 5000)
	for i := range picks {
		picks[i] = scene.Listed{Length: 2, Width: 0.4 + 1.6*r.Float32(), Height: 0.6 + 0.4*r.Float32(), Heading: none, Burial: none, Sink: none}
	}
	b := fitBodies(picks, false)
	near(t, "the mean height over length", middle(b.widthRatio)*middle(b.heightRatio), 0.4, 0.005)
}

// The values are those of gdaltransform.
func TestPicksMayBeAsSlenderAsASceneAllows(t *testing.T) {
	picks := slices.Repeat([]scene.Listed{{Length: 1, Width: 0.0625}}, fewestValues)
	if got, want := fitBodies(picks, false).widthRatio, (core.Range{Min: 0.0625, Max: 0.0625}); got != want {
		t.Errorf("the width ratios are %v, want %v", got, want)
	}
}

func TestUTMIsThatOfPROJ(t *testing.T) {
	for _, c := range []struct {
		site, longitude, latitude float64
		epsg                      int
		x, y                      float64
	}{
		{2.5, 2.5, 54.25, 32631, 467422.0488, 6011452.7287},
		{289.4, -70.61, 41.03, 32619, 364655.4505, 4543335.8304},
		{174.9, 174.9, -41.3, 32760, 324184.8609, 5425812.1991},
		{179.9, -179.5, -17, 32760, 872744.8436, 8117113.3855},
		{15.2, 15.2, 78.9, 32633, 504298.4437, 8758820.5905},
	} {
		zone := utmZoneAt(c.site, c.latitude)
		x, y, ok := zone.project(c.longitude, c.latitude)
		if !ok || zone.epsg() != c.epsg || math.Hypot(x-c.x, y-c.y) > 1e-3 {
			t.Errorf("%+v is at (%.4f, %.4f) in EPSG:%d", c, x, y, zone.epsg())
		}
	}
}

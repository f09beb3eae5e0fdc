package place

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/integrate/quad"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

func TestTheSizeLawsMeansAreIntegralsOfItsDensity(t *testing.T) {
	for _, alpha := range []float64{0, 1, 2.5, 3} {
		g := &scene.Group{DMin: 0.1, DMax: 3, Alpha: alpha}
		integral := func(power, from float64) float64 {
			return quad.Fixed(func(x float64) float64 { return math.Pow(x, power-alpha) }, from, g.DMax, 200, nil, 0)
		}
		all := integral(0, g.DMin)
		if got, want := ShareLonger(g, 0.7), integral(0, 0.7)/all; math.Abs(got-want) > 1e-9 {
			t.Errorf("alpha %g: %g of the rocks are longer, want %g", alpha, got, want)
		}
		want, stepwise := integral(2, g.DMin)/all, MeanOverLengths(g, func(d float64) float64 { return d * d })
		if got := lengthMoment(g, 2); math.Abs(got-want) > 1e-9 || math.Abs(stepwise/want-1) > 1e-3 {
			t.Errorf("alpha %g: a mean square of %g and %g, want %g", alpha, got, stepwise, want)
		}
	}
}

func TestABandIsExpectedToThinFromEachEdge(t *testing.T) {
	// Each box is from 5 to 15 m from its edge, and half as long as the band.
	for edge, ground := range map[scene.Edge]core.Box{
		scene.XMin: {XMin: 5, XMax: 15, YMax: 20}, scene.XMax: {XMin: 25, XMax: 35, YMin: 20, YMax: 99},
		scene.YMin: {YMin: 5, YMax: 15, XMax: 20}, scene.YMax: {YMin: 25, YMax: 35, XMin: -9, XMax: 20},
	} {
		g := &scene.Group{Density: 2, DMin: 0.5, DMax: 0.5, Region: []core.Box{{XMax: 40, YMax: 40}}, Band: scene.Band{Edge: edge, Width: 5}}
		density := func(d float64) float64 { return 3200 * math.Exp(-d/5) / (5 * 40 * (1 - math.Exp(-8))) }
		rocks := 20 * quad.Fixed(density, 5, 15, 50, nil, 0)
		covered := 20 * quad.Fixed(func(d float64) float64 { return 1 - math.Exp(-Footprint*0.25*density(d)) }, 5, 15, 50, nil, 0)
		if e := Expect(g, ground); math.Abs(e.Rocks/rocks-1) > 1e-9 || math.Abs(e.Covered/covered-1) > 0.02 {
			t.Errorf("from %v: got %+v, want %g rocks that cover %g m²", edge, e, rocks, covered)
		}
	}
}

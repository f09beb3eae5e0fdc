package sonar_test

import (
	"fmt"
	"image"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/simd"
)

func TestSpeckleIsGamma(t *testing.T) {
	for _, looks := range []float64{1, 2, 8, 9, 1000} {
		p := draw(t, "{extent: [0, 0, 25, 20], sonar: {looks: %g, %s}}", looks, clean)
		var ratios []float64
		for i := 0; i < len(p.level); i += 3 { // these are nearly independent
			ratios = append(ratios, p.power(i)/p.levelBed(i, -12))
		}
		n := float64(len(ratios))
		if mean, variance := stat.MeanVariance(ratios, nil); math.Abs(mean-1) > 5/math.Sqrt(n*looks) || math.Abs(variance*looks-1) > 0.045 {
			t.Errorf("%g looks: mean %.4f and variance %.5f", looks, mean, variance)
		}
		slices.Sort(ratios)
		for _, q := range []float64{0.001, 0.1, 0.5, 0.9, 0.999} {
			got := distuv.Gamma{Alpha: looks, Beta: looks}.CDF(ratios[int(q*n)])
			if looks <= 8 && math.Abs(got-q) > 4.5*math.Sqrt(q*(1-q)/n) {
				t.Errorf("%g looks: the quantile %g is the gamma law's %.5f", looks, q, got)
			}
		}
	}
}

func TestTheComplexImageIsTheSingleLookWithUniformPhase(t *testing.T) {
	for _, sensor := range []string{"sensor: sas", "sensor: sidescan, side: both"} {
		const field = "{extent: [0, 0, 16, 12], bottom: {rocks: [{density: 0.1}]}, sonar: {%s, looks: %d, track: [-1, 0, 1, 12], range_m: [2, 16]}}"
		single := draw(t, field, sensor, 1)
		p, err := tryDraw(t, sonar.Options{Complex: true}, fmt.Sprintf(field, sensor, 3))
		must(t, err)
		var sectors [12]float64
		n := 0.0
		for i, z := range p.complexes {
			size, phase := cmplx.Polar(complex128(z))
			if level := float64(single.level[i]); math.IsNaN(level) != math.IsNaN(size) || math.Abs(decibels(size*size)-level) > 1e-3 {
				t.Fatalf("%s: pixel %d is %v, and %g dB in one look", sensor, i, z, level)
			} else if !math.IsNaN(level) {
				sectors[int((phase/math.Pi+1)*6)%12]++
				n++
			}
		}
		if slices.Min(sectors[:]) < 0.92*n/12 || slices.Max(sectors[:]) > 1.08*n/12 {
			t.Errorf("%s: the phases fall into twelfths as %v", sensor, sectors)
		}
	}
}

// halfPowerWidth interpolates the width of a peak, in pixels.
func halfPowerWidth(power []float64) (width float64) {
	half := slices.Max(power) / 2
	for i := range power[1:] {
		low, high := min(power[i], power[i+1]), max(power[i], power[i+1])
		width += min(max((high-half)/(high-low+1e-300), 0), 1)
	}
	return width
}

func TestAPointShowsTheStatedResolution(t *testing.T) {
	for _, c := range []struct {
		settings              string
		ground, across, along float64
	}{
		{"resolution_m: 0.2, looks: 1", 30, 0.2, 0.2},
		{"resolution_m: 0.2, looks: 0", 120, 0.2, 0.2},
		{"resolution_m: 0.3, looks: 2", 120, 0.3, 0.3},
		{"resolution_m: 0.2, sensor: sidescan, beam_deg: 0.5, looks: 0", 15, 0.2, 0.157},
		{"resolution_m: 0.2, sensor: sidescan, beam_deg: 0.5, looks: 0", 60, 0.2, 0.531},
		{"resolution_m: 0.2, sensor: sidescan, beam_deg: 0.5, looks: 0", 120, 0.2, 1.051},
	} {
		var p *picture
		row, column := make([]float64, 80), make([]float64, 80)
		for seed := range 16 { // the parts of a speckled echo may cancel
			p = draw(t, `{seed: %d, extent: [0, 0, 4, 4], bottom: {rocks: [{ts_offset_db: 70, at: [{x: 2.025, y: 2.025, length: 0.04}]}]},
				sonar: {altitude_m: 10, range_m: [%g, %g], texture: 0, %s}}`, seed, c.ground-2, c.ground+2, c.settings)
			peak, cols := slices.Index(p.level, slices.Max(p.level)), p.Grid.Cols
			for i := range cols {
				gain := 1.0
				if p.Sensor == "sidescan" { // each ping has its own, which the bed at the row's end shows
					gain = p.power(i * cols)
				}
				row[i], column[i] = row[i]+p.power(peak/cols*cols+i), column[i]+p.power(i*cols+peak%cols)/gain
			}
		}
		// The echo of a rock lands on two pixels or so, which widens it across the track.
		if across, along := halfPowerWidth(row)*p.Pixel, halfPowerWidth(column)*p.Pixel; math.Abs(across/math.Hypot(c.across, 0.07)-1) > 0.03 || math.Abs(along/c.along-1) > 0.03 {
			t.Errorf("%s at %g m: a point is %.3f m across the track and %.3f along it", c.settings, c.ground, across, along)
		}
	}
}

// onMap gives the detrended levels of a pass where the cells of the scene's grid land, but for those near its edge.
func (p *picture) onMap(t *testing.T) (levels []float64) {
	g, own := p.scene.Grid(), p.detrended()
	heights := simd.Resize([]float32{}, g.Cols*g.Rows)
	must(t, p.field.Bed().NewSampler().Fill(heights, g.Cols, g, g.Cells()))
	for i, height := range heights {
		if !image.Pt(i%g.Cols, i/g.Cols).In(g.Cells().Inset(16)) {
			continue
		}
		col, row := p.Grid.Locate(g.World(float64(i%g.Cols)+0.5, float64(i/g.Cols)+0.5))
		r, z := p.Range[0]+col*p.Pixel, float64(height)-p.imager.Datum
		col += (math.Sqrt(r*r+z*z-2*z*p.Altitude) - r) / p.Pixel
		levels = append(levels, own[int(row)*p.Grid.Cols+int(col)])
	}
	return levels
}

func TestCrossingPassesSeeTheSameSeabed(t *testing.T) {
	for _, c := range []struct {
		what, bottom, settings string
		least, most            float64
	}{
		{"patches", "patches: [{sediment_type: gravel, scale_m: 4}]", "looks: 0, texture: 0", 0.99, 1},
		{"ripples", "bed: {ripples: {heading_deg: 45, height_m: 0.02}}", "looks: 0, texture: 0", 0.95, 1},
		{"texture", "", "looks: 0", 0.5, 0.95}, // its relief is lit from another side
		{"texture on a slope", "bed: {slope_deg: 3, slope_heading_deg: 45}", "looks: 0", 0.5, 0.95},
		{"speckle", "", "looks: 1, texture: 0", -0.02, 0.02},
	} {
		const field = "{extent: [0, 0, 16, 16], bottom: {%s}, sonar: {track: %s, range_m: [30, 46], altitude_m: 10, %s}}"
		east, north := draw(t, field, c.bottom, "[-30, 0, -30, 16]", c.settings), draw(t, field, c.bottom, "[16, -30, 0, -30]", c.settings)
		within(t, "the correlation of "+c.what, stat.Correlation(east.onMap(t), north.onMap(t), nil), c.least, c.most)
	}
}

func TestSpeckleDoesNotRepeatAlongAWideRow(t *testing.T) {
	p := draw(t, "{extent: [0, 0, 1000, 0.5], sonar: {looks: 1, texture: 0}}")
	levels := p.detrended()
	for _, lag := range []int{256, 2048, 4096, 8192} {
		within(t, "the correlation of far pixels", lagged(levels, lag), -0.02, 0.02)
	}
}

package sonar_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/sonar"
)

// These tests hold default images to the ranges of the manual's table, which were measured on real ones.

func within(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	if t.Logf("%s: %.3g", what, got); !(low <= got && got <= high) {
		t.Errorf("%s is %.3g, not from %g to %g", what, got, low, high)
	}
}

func decibels(power float64) float64 { return 10 * math.Log10(power) }

func lagged(values []float64, lag int) float64 {
	return stat.Correlation(values[lag:], values[:len(values)-lag], nil)
}

func TestPlainBedHasRealStatistics(t *testing.T) {
	for seed, ranges := range []string{"20, 44", "96, 120"} {
		const plain = "{seed: %d, extent: [0, 0, 24, 24], sonar: {altitude_m: 11, range_m: [%s], %s}}"
		p := draw(t, plain, seed, ranges, "looks: 1")
		levels, cols := p.detrended(), p.Grid.Cols
		blocks, mean, bright := make([]float64, len(levels)/64), 0.0, 0.0
		for i, level := range levels {
			blocks[i/cols/8*(cols/8)+i%cols/8] += level / 64
			mean += math.Pow(10, level/10) / float64(len(levels))
		}
		for _, level := range levels {
			if level > decibels(10*mean) {
				bright += 100 / float64(len(levels))
			}
		}
		within(t, "the mean power in dB", decibels(mean), -0.4, 0.5)
		within(t, "σ", stat.StdDev(levels, nil), 5.8, 6.9)
		within(t, "σ of 8 × 8 means", stat.StdDev(blocks, nil), 1.2, 3.4)
		within(t, "the percentage over ten times the mean", bright, 0.1, 0.8)
		for _, levels := range [][]float64{levels, draw(t, plain, seed, ranges, "").detrended()} {
			within(t, "the correlation across the track", lagged(levels, 1), 0.1, 0.55)
			within(t, "the correlation along the track", lagged(levels, cols), 0.1, 0.55)
		}
	}
}

func TestSmallContactsStandAsFarAboveTheBedAsRealOnes(t *testing.T) {
	for _, ranges := range []string{"20, 50", "90, 120"} {
		p := draw(t, "{extent: [0, 0, 30, 30], bottom: {rocks: [{density: 0.2, d_min: 0.25, d_max: 0.6, burial_max: 1}]}, sonar: {altitude_m: 11, range_m: [%s]}}", ranges)
		var peaks []float64
		for _, l := range p.labels {
			box, _ := l.Bounds()
			box, peak := box.Intersect(p.Grid.Cells().Inset(1)), 0.0
			for k := range box.Dx() * box.Dy() {
				centre, sum := (box.Min.Y+k/box.Dx())*p.Grid.Cols+box.Min.X+k%box.Dx(), 0.0
				for n := range 9 {
					sum += p.power(centre + (n/3-1)*p.Grid.Cols + n%3 - 1)
				}
				peak = max(peak, sum/9/p.levelBed(centre, -12))
			}
			peaks = append(peaks, peak)
		}
		slices.Sort(peaks)
		within(t, "the median peak", decibels(peaks[len(peaks)/2]), 5, 12)
	}
}

func TestRipplesInAnImageForgetTheirPhase(t *testing.T) {
	levels := draw(t, "{extent: [0, 0, 40, 20], bottom: {bed: {ripples: {heading_deg: 90}}}, sonar: {looks: 0, texture: 0}}").detrended()
	best := 0.0
	for lag := 42; lag <= 54; lag++ {
		best = max(best, lagged(levels, lag))
	}
	within(t, "the correlation four crests away", best, 0.03, 0.35)
}

// shadowDepth is the level behind a wide rock at some ground range, relative to a level bed.
func shadowDepth(t *testing.T, ground float64, settings string) float64 {
	p := draw(t, `{extent: [0, 0, 140, 6], bottom: {rocks: [{at: [{x: %g, y: 3, length: 5, width: 1, height: 2, heading_deg: 0}]}]},
		sonar: {track: [0, 0, 0, 6], altitude_m: 10, range_m: [%g, %g], looks: 0, %s}}`, ground-2.5, ground-0.5, ground+0.5, settings)
	middle := p.Grid.Rows/2*p.Grid.Cols + p.Grid.Cols/2
	return p.detrended()[middle]
}

func TestShadowsFillWithRangeAndSensor(t *testing.T) {
	within(t, "a near SAS shadow", shadowDepth(t, 25, ""), -19.2, -18.2)
	within(t, "a far SAS shadow", shadowDepth(t, 110, ""), -13.1, -12.1)
	// A ping's gain is in these too.
	within(t, "a near side-scan shadow", shadowDepth(t, 25, "sensor: sidescan"), -35, -29)
	within(t, "a far side-scan shadow", shadowDepth(t, 110, "sensor: sidescan"), -17, -11)
	within(t, "a shadow of −9 dB", shadowDepth(t, 60, "shadow_db: -9"), -9.1, -8.9)
}

func TestASideScanHasADimNadirAndUnevenPings(t *testing.T) {
	p := draw(t, "{extent: [0, 0, 20, 150], cell_m: 0.1, sonar: {sensor: sidescan, altitude_m: 5, range_m: [0, 20], looks: 0, texture: 0}}")
	levels, cols := p.detrended(), p.Grid.Cols
	var pings []float64
	for row := range slices.Chunk(levels, cols) {
		pings = append(pings, row[100])
		if nadir, halfway, flat := row[4]-row[100], row[26]-row[100], row[180]-row[100]; math.Abs(nadir+16.8) > 0.3 || halfway < -13 || halfway > -10 || math.Abs(flat) > 0.05 {
			t.Fatalf("the gain is %.1f dB at 5°, %.1f at 28° and %.1f at 74°", nadir, halfway, flat)
		}
	}
	within(t, "σ of the pings' gain", stat.StdDev(pings, nil), 0.75, 1.2)
}

func TestAShadowEndsInARaggedFringeInsideItsLabel(t *testing.T) {
	const wall = `{extent: [0, 0, 20, 8], bottom: {rocks: [{at: [{x: 2, y: 4, length: 7, width: 1, height: 1.5, heading_deg: 0}]}]},
		sonar: {altitude_m: 10, range_m: [60, 80], looks: 0, shadow_db: -60, texture: %g}}`
	for texture, want := range map[float64][2]float64{0: {0, 0.01}, 1: {0.05, 0.15}} {
		p := draw(t, wall, texture)
		var shares []float64 // of each row's shadow that is not black
		levels, cols := p.detrended(), p.Grid.Cols
		for row := 40; row < 120; row++ {
			var shadow, filled float64
			for i := row * cols; i < (row+1)*cols; i++ {
				if p.mask[i] == sonar.Shadow {
					if shadow++; levels[i] > -25 {
						filled++
					}
				}
			}
			shares = append(shares, filled/shadow)
		}
		within(t, "σ of the fringe's share of a row", stat.StdDev(shares, nil), want[0], want[1])
		within(t, "its greatest share", slices.Max(shares), 0, 0.45)
	}
}

func TestNeighbouringPingsAreAsAlikeAsRealOnes(t *testing.T) {
	for ranges, recorded := range map[string]float64{"8, 13": 0.24, "24, 29": 0.38} {
		p := draw(t, "{extent: [0, 0, 5, 30], cell_m: 0.08, sonar: {sensor: sidescan, altitude_m: 4.6, range_m: [%s]}}", ranges)
		within(t, "the correlation of pings", lagged(p.detrended(), p.Grid.Cols), recorded-0.1, recorded+0.1)
	}
}

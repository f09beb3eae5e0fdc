package sonar_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/sonar"
)

func TestACoarsePixelIsTheMeanOverItsGround(t *testing.T) {
	const field = `{extent: [0, 0, 20, 20], sonar: {pixel_m: %g, resolution_m: 0.01, looks: 0, texture: 0},
		bottom: {bed: {ripples: {wavelength_m: 0.3, heading_deg: 80}}, rocks: [{density: 0.1, d_min: 0.3}]}}`
	fine, coarse := draw(t, field, 0.05), draw(t, field, 0.25)
	means := make([]float64, len(coarse.level))
	for i := range fine.level {
		means[i/400/5*80+i%400/5] += fine.power(i) / 25
	}
	for i, mean := range means {
		means[i] = decibels(coarse.power(i) / mean)
	}
	if mean, sd := stat.MeanStdDev(means, nil); math.Abs(mean) > 0.01 || sd > 0.05 {
		t.Errorf("the coarse image differs from the fine one's means by %.3f ± %.3f dB", mean, sd)
	}
}

func TestCoarsePixelsLoseNoBoulderAndKeepTheirBoxes(t *testing.T) {
	const field = "{extent: [0, 0, 40, 40], bottom: {rocks: [{density: 0.04, d_min: 0.3, d_max: %g, burial_max: 0.5, bbox: [1, 1, 39, 39]}]}, sonar: {pixel_m: %g}}"
	for _, longest := range []float64{0.3, 2} {
		fine, coarse := draw(t, field, longest, 0.05), draw(t, field, longest, 0.25)
		if len(coarse.labels) != len(fine.labels) || len(fine.labels) < 40 {
			t.Fatalf("%d rocks show in fine pixels, and %d in coarse ones", len(fine.labels), len(coarse.labels))
		}
		for i := range fine.labels {
			want, got := boxOf(&fine.labels[i]), boxOf(&coarse.labels[i])
			if got.Min, got.Max = got.Min.Mul(5), got.Max.Mul(5); !got.In(want.Inset(-5)) || !got.Overlaps(want) || got.Dy() < want.Dy()-10 || 3*got.Dx() < want.Dx() {
				t.Errorf("rock %d has the box %v in fine pixels, and %v in coarse ones", fine.labels[i].ID, want, got)
			}
		}
	}
}

func TestPitsShowInCoarsePixels(t *testing.T) {
	area := func(pixel float64) (sum float64) {
		for _, class := range draw(t, `{extent: [0, 0, 20, 16], sonar: {pixel_m: %g},
			bottom: {rocks: [{at: [{x: 10, y: 8, length: 3, width: 3, height: 2, burial: 1}], scour: {}}, {density: 0, d_min: 0.1}]}}`, pixel).mask {
			if class == sonar.Pit {
				sum += pixel * pixel
			}
		}
		return sum
	}
	within(t, "a pit's area in coarse pixels over that in fine ones", area(0.25)/area(0.05), 0.9, 1.1)
}

package field_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// surface is what a survey would find of a bed, away from its rim.
type surface struct{ cover, thickness, d50, d84 float64 }

// surveyed draws one group on a square, and takes a pebble count with every cell for a node.
func surveyed(t *testing.T, contact string, side float64, group string) surface {
	const cells, rim = 250, 15
	p := draw(t, fmt.Sprintf("{contact: %s, extent: [0, 0, %v, %[2]v], cell_m: %v, bottom: {rocks: [{%s}]}}", contact, side, side/cells, group), drawing{})
	widthOf := map[uint32]float64{}
	for _, r := range p.rocks {
		widthOf[r.ID] = float64(r.Width)
	}
	var widths, heights []float64
	for row := rim; row < cells-rim; row++ {
		for col := rim; col < cells-rim; col++ {
			if heights = append(heights, float64(p.height[p.index(col, row)])); p.ids[p.index(col, row)] != 0 {
				widths = append(widths, widthOf[p.ids[p.index(col, row)]])
			}
		}
	}
	stat.SortWeighted(widths, nil)
	return surface{
		cover: float64(len(widths)) / float64(len(heights)), thickness: stat.Mean(heights, nil),
		d50: stat.Quantile(0.5, stat.Empirical, widths, nil), d84: stat.Quantile(0.84, stat.Empirical, widths, nil),
	}
}

func TestAmountsAndPebbleCountsComeOutAsAsked(t *testing.T) {
	// The file's widths are skewed, as real ones are, and have the same two quantiles as the lognormal.
	const lognormal, d50, d84 = "sizes: {d50_m: 0.027, d84_m: 0.048}, ", 0.027, 0.048
	var count strings.Builder
	for i := range 250 {
		z := distuv.UnitNormal.Quantile((float64(i) + 0.5) / 250)
		fmt.Fprintf(&count, "%.1f\n", 100*d50*math.Pow(d84/d50, max(z, 0.6*z)))
	}
	counted := "sizes: {sampling: grid, unit: cm, file: " + saved(t, "count.csv", []byte(count.String())) + "}, "
	for _, c := range []struct {
		contact, group         string
		side, cover, thickness float64
	}{
		{"solid", lognormal + "shape: rounded", 2.5, 0.6, 0},
		{"solid", counted + "shape: broken, burial_max: 1", 2.5, 0.6, 0},
		{"overlap", lognormal + "shape: angular", 2.5, 0.9, 0},
		{"solid", lognormal + "preset: gravel_bed", 1.2, 0, 3 * d50},
		{"solid", counted + "shape: rounded", 1.6, 0, 3 * d50},
		{"solid", "shape: platy, d_min: 0.1, d_max: 0.3", 8, 0.9, 0},
		{"solid", "d_min: 0.15, d_max: 0.6, cluster_density: 1, cluster_scale_m: 0.3", 40, 0.4, 0},
		{"overlap", "d_min: 0.15, d_max: 0.6, patchiness: {scale_m: 1, strength: 1}", 30, 0.6, 0},
		{"solid", "preset: riprap", 10, 0, 0.6},
	} {
		t.Run(c.contact, func(t *testing.T) {
			t.Parallel()
			amount := fmt.Sprint(", cover: ", c.cover)
			if c.thickness > 0 {
				amount = fmt.Sprint(", thickness_m: ", c.thickness)
			}
			got, off := surveyed(t, c.contact, c.side, c.group+amount), func(got, want float64) bool { return math.Abs(got/want-1) > 0.15 }
			if c.cover > 0 && math.Abs(got.cover-c.cover) > 0.03 || c.thickness > 0 && off(got.thickness, c.thickness) ||
				strings.HasPrefix(c.group, "sizes") && (off(got.d50, d50) || off(got.d84, d84)) {
				t.Errorf("%s%s gives %+v", c.group, amount, got)
			}
		})
	}
}

func TestAThickBedOfPoorlySortedStonesShowsItsFines(t *testing.T) {
	t.Parallel()
	if got := surveyed(t, "solid", 4.5, "sizes: {d50_m: 0.1, d84_m: 0.25}, shape: worn, thickness_m: 0.3"); math.Abs(got.d50/0.1-1) > 0.15 {
		t.Errorf("it gives %+v", got)
	}
}

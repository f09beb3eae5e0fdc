package place_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/clast-rocks/clast/core"
)

func writeFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%q", filepath.ToSlash(path))
}

// quadrats counts the rocks in squares, by rows from the south-west.
func (s *sample) quadrats(side float64) []float64 {
	cols := int(s.extent.Width() / side)
	counts := make([]float64, cols*int(s.extent.Height()/side))
	for i, x := range s.x {
		counts[min(int(s.y[i]/side)*cols+min(int(x/side), cols-1), len(counts)-1)]++
	}
	return counts
}

// checkQuadrats applies Pearson's test to counts and their means.
func checkQuadrats(t *testing.T, got, want []float64) {
	t.Helper()
	sum, degrees := 0.0, 0.0
	for i, mean := range want {
		if mean > 0 {
			sum, degrees = sum+(got[i]-mean)*(got[i]-mean)/mean, degrees+1
		} else if got[i] > 0 {
			t.Errorf("bare quadrat %d has %v rocks", i, got[i])
		}
	}
	if p := (distuv.ChiSquared{K: degrees}).Survival(sum); p < 1e-3 {
		t.Errorf("χ² is %.0f for %v degrees of freedom", sum, degrees)
	}
}

const triangle = "polygon: [[0, 0], [100, 0], [0, 100]]"

func TestAPolygonHoldsItsRocksAtFullDensity(t *testing.T) {
	want := make([]float64, 100)
	for i := range want {
		want[i] = 20 * 100 * min(max(9.5-float64(i%10+i/10), 0), 1)
	}
	checkQuadrats(t, populate(t, 100, 100, "density: 20, "+triangle).quadrats(10), want)
}

func TestCountsFollowAWeightAndABand(t *testing.T) {
	weights := []float64{1, 2, 0, 40, 0.5, 3, 0, 8}
	file := writeFile(t, "w.asc", "ncols 4\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 25\nNODATA_value -9999\n0.5 3 -9999 8\n1 2 0 40\n")
	for keys, fade := range map[string]float64{"density: 20": 1, "density: 20, source_edge: x_min, band_width_m: 25": 1 / math.E} {
		want, total := make([]float64, len(weights)), 0.0
		for i, w := range weights {
			want[i] = w * math.Pow(fade, float64(i%4))
			total += want[i]
		}
		for i := range want {
			want[i] *= 20 * 100 * 50 / total
		}
		checkQuadrats(t, populate(t, 100, 50, keys+", weight: {file: "+file+"}").quadrats(25), want)
	}
}

func TestClustersKeepTheirMeanDensityUnderAWeight(t *testing.T) {
	file := writeFile(t, "w.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 200\n1 4\n")
	got := populate(t, 400, 200, "density: 1, cluster_density: 0.1, cluster_scale_m: 1, weight: {file: "+file+"}").quadrats(200)
	if math.Abs(got[0]/16e3-1) > 0.06 || math.Abs(got[1]/64e3-1) > 0.06 {
		t.Errorf("the halves have %v rocks, want 16,000 and 64,000", got)
	}
}

func TestPatchinessHasItsStrengthAndScaleAndKeepsTheMean(t *testing.T) {
	const side, scale, strength = 240, 4.0, 0.8
	s := populate(t, side, side, fmt.Sprintf("density: 12, patchiness: {scale_m: %v, strength: %v}", scale, strength))
	if want := 12.0 * side * side; math.Abs(float64(len(s.x))/want-1) > 0.01 {
		t.Errorf("there are %d rocks, want %v", len(s.x), want)
	}
	// The pair correlation of a log-Gaussian Cox process is the exponential of the field's covariance.
	counts := s.quadrats(1)
	for _, lag := range []int{1, 4, 12} {
		for _, step := range []int{lag, lag * side} {
			pairs := 1 + stat.Covariance(counts[step:], counts[:len(counts)-step], nil)/144
			if want := strength * strength * math.Exp(-float64(lag*lag)/(scale*scale)); math.Abs(math.Log(pairs)-want) > 0.07 {
				t.Errorf("at %d m the covariance is %.3f, want %.3f", lag, math.Log(pairs), want)
			}
		}
	}
}

func TestACorridorSpendsFewIDs(t *testing.T) {
	_, plan := planOf(t, 1, 1e5, 1e5, "density: 1, polygon: [[0, 0], [100, 0], [1e5, 99900], [1e5, 1e5]]")
	if _, ids := plan.IDs(0); ids < 1e7 || ids > 5e7 { // its box would take 10¹⁰
		t.Errorf("10⁷ rocks take %d ids", ids)
	}
}

func TestACensusGivesItsOwnQuantiles(t *testing.T) {
	var lengths []float64
	var text strings.Builder
	for i := range 400 {
		lengths = append(lengths, math.Round(1000*distuv.Weibull{K: 1.5, Lambda: 0.5}.Quantile((float64(i)+0.5)/400)+20)/1000)
		fmt.Fprintln(&text, lengths[i])
	}
	got := populate(t, 100, 100, "density: 10, sizes: {sampling: census, file: "+writeFile(t, "l.txt", text.String())+"}").length
	slices.Sort(got)
	for rank, p := range map[int]float64{0: 0, 20: 20.5 / 400, 100: 100.5 / 400, 200: 200.5 / 400, 380: 380.5 / 400, 399: 1} {
		if got := stat.Quantile(p, stat.Empirical, got, nil); math.Abs(got/lengths[rank]-1) > 0.02 {
			t.Errorf("quantile %v is %v, want %v", p, got, lengths[rank])
		}
	}
}

func TestMarsRocksCoverWhatGolombekAndRappGive(t *testing.T) {
	for _, k := range []float64{0.05, 0.2} {
		for _, shape := range []core.Shape{core.Rounded, core.Broken} {
			const side = 700
			s := populate(t, side, side, fmt.Sprintf("sizes: {golombek_k: %v}, d_min: 0.15, shape: %v", k, shape))
			for _, least := range []float64{0.15, 0.3, 0.6, 1} {
				cover := 0.0
				for i, length := range s.length {
					if d := (length + s.width[i]) / 2; d > least {
						cover += math.Pi / 4 * d * d / (side * side)
					}
				}
				if want := k * math.Exp(-(1.79+0.152/k)*least); math.Abs(cover/want-1) > 0.02+3*least/side/math.Sqrt(want) {
					t.Errorf("k = %v, %v: rocks over %v m cover %.5f, want %.5f", k, shape, least, cover, want)
				}
			}
		}
	}
}

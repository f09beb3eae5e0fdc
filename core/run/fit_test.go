package run_test

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/run"
	"github.com/clast-rocks/clast/core/scene"
)

// fitted fits a list, and gives the scene as it loads from the file.
func fitted(t *testing.T, o run.FitOptions) (*run.FitResult, *scene.Scene) {
	t.Helper()
	o.Path = filepath.Join(t.TempDir(), "site.yaml")
	r, err := run.Fit(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	s, err := scene.Load(o.Path, scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r, s
}

func rockTableOf(t *testing.T, s *scene.Scene) string {
	t.Helper()
	dir := t.TempDir()
	s.Cell = max(s.Extent.Width(), s.Extent.Height()) / 500
	if _, err := run.Field(t.Context(), run.FieldOptions{Scene: s, Write: []string{"rocks.csv"}, Output: run.Output{Dir: dir}}); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "rocks.csv")
}

func savedList(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFitRecoversWhatMadeAField(t *testing.T) {
	const (
		box      = "bbox: [500000, 5400000, 500600, 5400400]"
		corridor = "polygon: [[0, 0], [900, 800], [1800, 0], [3000, 700], [3000, 820], [1800, 120], [900, 920], [0, 120]]"
		rocks    = "count: 6000, d_min: 0.3, d_max: 2, alpha: 3.4, shape: angular, burial_min: 0.2, burial_max: 0.9, "
		clusters = ", cluster_density: 0.002, cluster_scale_m: 4"
	)
	for name, c := range map[string]struct{ contact, group string }{
		"even box":           {"solid", rocks + box + ", heading_deg: 250, heading_spread_deg: 25, tilt_deg: 8, imbrication_deg: 20"},
		"even corridor":      {"overlap", rocks + corridor + ", width_ratio: [0.4, 0.7], height_ratio: [0.3, 0.5]"},
		"clustered box":      {"overlap", rocks + box + clusters},
		"clustered corridor": {"solid", rocks + corridor + clusters},
		"patchy box":         {"solid", rocks + box + ", patchiness: {scale_m: 12, strength: 1}"},
		"band":               {"solid", rocks + box + ", source_edge: y_max, band_width_m: 40, size_grows_with_distance: true"},
		"lognormal":          {"solid", "count: 6000, sizes: {d50_m: 0.5, d84_m: 0.8}, shape: worn, " + box},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			made, err := scene.Parse(fmt.Appendf(nil, "{cell_m: 1, contact: %s, bottom: {rocks: [{%s}]}}", c.contact, c.group), scene.Options{})
			if err != nil {
				t.Fatal(err)
			}
			_, s := fitted(t, run.FitOptions{Picks: rockTableOf(t, made)})
			got, want := &s.Groups[0], &made.Groups[0]
			within := func(what string, got, want, share float64) {
				if !(math.Abs(got-want) <= share*want) {
					t.Errorf("%s is %.4g, want %.4g within %g%%", what, got, want, 100*share)
				}
			}
			if want.Band.Edge == scene.NoEdge { // whose far side is bare
				within("the density", got.Density, want.Density, 0.08)
			}
			switch {
			case want.Sizes == nil:
				within("alpha", got.Alpha, want.Alpha, 0.04)
				within("d_min", got.DMin, want.DMin, 0.01)
				within("d_max", got.DMax, want.DMax, 0.05)
			case got.Sizes == nil:
				t.Error("the lognormal became a power law")
			default:
				within("d50_m", got.Sizes.D50, want.Sizes.D50, 0.05)
				within("d84_m", got.Sizes.D84, want.Sizes.D84, 0.05)
			}
			within("cluster_density", got.Clusters.Density, want.Clusters.Density, 0.25)
			within("cluster_scale_m", got.Clusters.Scale, want.Clusters.Scale, 0.15)
			within("the scale of patches", got.Patchiness.Scale, want.Patchiness.Scale, 0.15)
			within("their strength", got.Patchiness.Strength, want.Patchiness.Strength, 0.15)
			within("band_width_m", got.Band.Width, want.Band.Width, 0.05)
			within("heading_deg", got.Heading.Mean, want.Heading.Mean, 0.01)
			within("heading_spread_deg", got.Heading.Spread, want.Heading.Spread, 0.05)
			within("tilt_deg", got.Tilt, want.Tilt, 0.05)
			within("imbrication_deg", got.Imbrication, want.Imbrication, 0.05)
			for what, r := range map[string][2]core.Range{
				"burial": {got.Burial, want.Burial}, "width_ratio": {got.WidthRatio, want.WidthRatio}, "height_ratio": {got.HeightRatio, want.HeightRatio},
			} {
				if math.Abs(r[0].Min-r[1].Min) > 0.02 || math.Abs(r[0].Max-r[1].Max) > 0.02 {
					t.Errorf("%s is %v, want %v", what, r[0], r[1])
				}
			}
			if got.Shape != want.Shape || (got.Polygon == nil) != (want.Polygon == nil) || got.Band.Edge != want.Band.Edge || got.Band.Sorted != want.Band.Sorted {
				t.Errorf("the shape is %v, the polygon %v and the band %+v", got.Shape, got.Polygon, got.Band)
			}
		})
	}
}

func TestAFewTightClustersLieOnTheGroundBetweenThem(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		centre      func(r *rand.Rand, i int) (x, y float64)
		least, most float64 // m²
	}{
		"all over a box": {func(r *rand.Rand, _ int) (x, y float64) { return 500 * r.Float64(), 500 * r.Float64() }, 150_000, 290_000},
		"in two corners": {func(r *rand.Rand, i int) (x, y float64) {
			return float64(i%2*2000) + 200*r.Float64(), float64(i%2*2000) + 200*r.Float64()
		}, 12 * math.Pi * 12 * 12, 120_000}, // from the clusters to 2 σ, up to the two corners
	} {
		for seed := range uint64(3) {
			var picks [][3]float64
			r := rand.New(rand.NewPCG(seed, 2))
			for i := range 12 {
				x, y := c.centre(r, i)
				for range 40 {
					picks = append(picks, [3]float64{x + 6*r.NormFloat64(), y + 6*r.NormFloat64(), 0.3 + r.Float64()})
				}
			}
			list := listed("x,y,length,shape", picks, func(i int, x, y, length float64) string { return plainRow(i, x, y, length) + ",rounded" })
			if got, _ := fitted(t, run.FitOptions{Picks: savedList(t, "picks.csv", list)}); got.Area < c.least || got.Area > c.most {
				t.Errorf("%s, seed %d: the area is %v m²", name, seed, got.Area)
			}
		}
	}
}

func TestClustersThatSolidRocksHaveOutgrownAreRecovered(t *testing.T) {
	t.Parallel()
	made, err := scene.Parse([]byte("{seed: 4, extent: [0, 0, 60, 60], bottom: {rocks: [{preset: basalt_columns}]}}"), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, s := fitted(t, run.FitOptions{Picks: rockTableOf(t, made)})
	got, want := s.Groups[0].Clusters, made.Groups[0].Clusters
	if math.Abs(got.Density/want.Density-1) > 0.25 || math.Abs(got.Scale/want.Scale-1) > 0.25 || s.Groups[0].Patchiness.Strength > 0 {
		t.Errorf("the clusters are %+v and the patches %+v, want only %+v", got, s.Groups[0].Patchiness, want)
	}
}

func TestSwathsThatOverlapCountOnce(t *testing.T) {
	t.Parallel()
	const swath = `[[[500000, %d], [500400, %[1]d], [500400, %d], [500000, %[2]d]]]`
	area := fmt.Sprintf(`{"type": "MultiPolygon", "coordinates": [%s, %s]}`, fmt.Sprintf(swath, 6000000, 6000200), fmt.Sprintf(swath, 6000100, 6000300))
	list := listed("x,y,length", surveyed(100, lognormalAboveLimit), plainRow)
	if r, _ := fitted(t, run.FitOptions{Picks: savedList(t, "picks.csv", list), Polygon: savedList(t, "swaths.geojson", area)}); r.Area != 400*300 {
		t.Errorf("the area is %v m²", r.Area)
	}
}

// surveyed is a list of picks on 400 × 300 m, with the lengths that pass a test.
func surveyed(n int, length func(r *rand.Rand) (float64, bool)) (picks [][3]float64) {
	for r := rand.New(rand.NewPCG(1, 2)); len(picks) < n; {
		if l, seen := length(r); seen {
			picks = append(picks, [3]float64{400 * r.Float64(), 300 * r.Float64(), math.Round(100*l) / 100})
		}
	}
	return picks
}

func lognormalAboveLimit(r *rand.Rand) (float64, bool) {
	length := 0.4 * math.Exp(0.6*r.NormFloat64())
	return length, length > 0.5
}

func listed(header string, picks [][3]float64, row func(i int, x, y, length float64) string) string {
	lines := []string{header}
	for i, p := range picks {
		lines = append(lines, row(i, p[0], p[1], p[2]))
	}
	return strings.Join(lines, "\n") + "\n"
}

func plainRow(_ int, x, y, length float64) string {
	return fmt.Sprintf("%.2f,%.2f,%g", 500000+x, 6000000+y, length)
}

func TestAFittedSiteHasTheCountAndQuartilesOfThePicks(t *testing.T) {
	for name, length := range map[string]func(*rand.Rand) (float64, bool){
		"hard limit": lognormalAboveLimit,
		"two modes": func(r *rand.Rand) (float64, bool) {
			return (0.3 + float64(r.IntN(3)/2)) * math.Exp(0.15*r.NormFloat64()), true
		},
	} {
		picks := surveyed(3000, length)
		r, s := fitted(t, run.FitOptions{Picks: savedList(t, "picks.csv", listed("x,y,length", picks, plainRow))})
		table, err := os.ReadFile(rockTableOf(t, s))
		if err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(string(table))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		var want, got []float64
		for _, p := range picks {
			want = append(want, p[2])
		}
		for _, row := range rows[1:] {
			length, _ := strconv.ParseFloat(row[slices.Index(rows[0], "length")], 64)
			got = append(got, length)
		}
		slices.Sort(want)
		slices.Sort(got)
		if len(got) != len(want) || r.Drawn.Count != len(got) {
			t.Errorf("%s: the field has %d rocks, the chart %d and the list %d", name, len(got), r.Drawn.Count, len(want))
		}
		for i, p := range []float64{0.25, 0.5, 0.75} {
			got, want := stat.Quantile(p, stat.Empirical, got, nil), stat.Quantile(p, stat.Empirical, want, nil)
			if math.Abs(got/want-1) > 0.05 || math.Abs(got/r.Drawn.Quartiles[i]-1) > 0.005 {
				t.Errorf("%s: quartile %d is %.3f in the field, %.3f in the chart and %.3f in the list", name, i+1, got, r.Drawn.Quartiles[i], want)
			}
		}
	}
}

func TestAListFitsAlikeHoweverItIsWritten(t *testing.T) {
	t.Parallel()
	picks := surveyed(500, lognormalAboveLimit)
	want, _ := fitted(t, run.FitOptions{Picks: savedList(t, "plain.csv", listed("x,y,length", picks, plainRow))})
	slices.Reverse(picks)
	text := listed("Line;Easting;Northing;Target Length (cm);Target Width;Orientation;Comment", picks, func(i int, x, y, length float64) string {
		return fmt.Sprintf("L%d;%.2f;%.2f;%.0f;%s;0;boulder", i/50, 500000+x, 6000000+y, 100*length, []string{"", "0", "NA"}[i%3])
	})
	var notes []string
	got, _ := fitted(t, run.FitOptions{
		Picks: savedList(t, "messy.csv", text+"L9;0;0;50;;0;lost\nL9;;;50;;0;lost\n"), Threads: 1, Note: func(note string) { notes = append(notes, note) },
	})
	if diff := cmp.Diff(want.Scene, got.Scene); diff != "" {
		t.Error(diff)
	}
	for _, part := range []string{"left out (2 in all)", "headings of exactly 0", `not used: "Line", "Comment"`} {
		if !strings.Contains(strings.Join(notes, "\n"), part) {
			t.Errorf("no note has %q: %q", part, notes)
		}
	}
}

func TestLongitudeAndLatitudeGiveASceneInUTM(t *testing.T) {
	t.Parallel()
	// On WGS 84 at 54° north, a degree is 65,576 m to the east and 111,305 m to the north. 3° east is at 500,000.
	at := func(x, y float64) string { return fmt.Sprintf("%.7f,%.7f", 3+x/65576, 54+y/111305) }
	list := savedList(t, "picks.csv", listed("lon,lat,length", surveyed(1000, lognormalAboveLimit), func(_ int, x, y, length float64) string {
		return fmt.Sprintf("%s,%g", at(x, y), length)
	}))
	r, s := fitted(t, run.FitOptions{Picks: list})
	if s.CRS != "EPSG:32631" || math.Abs(s.Extent.XMin-500000) > 2 || math.Abs(r.Area/120000-1) > 0.01 {
		t.Errorf("the scene is in %s, on %+v", s.CRS, s.Extent)
	}
	half := savedList(t, "half.geojson", fmt.Sprintf(`{"type": "Polygon", "coordinates": [[[%s], [%s], [%s], [%[1]s]]]}`, at(0, 0), at(400, 0), at(0, 300)))
	r, s = fitted(t, run.FitOptions{Picks: list, Polygon: half})
	if math.Abs(s.Groups[0].Area()/60000-1) > 0.002 || r.Picks.Count < 450 || r.Picks.Count > 550 {
		t.Errorf("the polygon has %.0f m² and %d picks", s.Groups[0].Area(), r.Picks.Count)
	}
}

func TestColumnsThatCannotAllStandApartOverlap(t *testing.T) {
	t.Parallel()
	made, err := scene.Parse([]byte("{contact: overlap, extent: [0, 0, 8, 8], bottom: {rocks: [{count: 500, shape: prismatic, d_min: 0.4, d_max: 0.8}]}}"), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if r, s := fitted(t, run.FitOptions{Picks: rockTableOf(t, made)}); s.Contact != scene.Overlap || r.Drawn.Count != 500 {
		t.Errorf("the contact is %v, and %d rocks are drawn", s.Contact, r.Drawn.Count)
	}
}

func TestAFitThatIsStoppedOrRefusedWritesNothing(t *testing.T) {
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	list := savedList(t, "picks.csv", listed("x,y,length", surveyed(100, lognormalAboveLimit), plainRow))
	path := filepath.Join(filepath.Dir(list), "site.yaml")
	if _, err := run.Fit(stopped, run.FitOptions{Picks: list, Path: path}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped fit gives %v", err)
	}
	if _, err := run.Fit(t.Context(), run.FitOptions{Path: path}); !errors.Is(err, core.ErrBadInput) {
		t.Errorf("a fit of nothing gives %v", err)
	}
	if files, _ := os.ReadDir(filepath.Dir(list)); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

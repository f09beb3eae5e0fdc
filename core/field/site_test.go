package field_test

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geojson"
	"github.com/paulmach/orb/planar"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
)

// saved writes a file, and gives its path as a scene would have it.
func saved(t testing.TB, name string, content []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%q", filepath.ToSlash(path))
}

// eachRock hands use the rocks of some cells of a scene, and gives the number that were left out there.
func eachRock(t testing.TB, s *scene.Scene, cells image.Rectangle, use func(r *core.Rocks, i int)) (leftOut int64) {
	t.Helper()
	var opts field.Options
	if s.Bed.File != "" {
		survey, err := bed.Open(t.Context(), s.Bed, s.CRS)
		if err != nil {
			t.Fatal(err)
		}
		defer survey.Close()
		opts.Bed = survey
	}
	f, err := field.New(t.Context(), s, opts)
	if err != nil {
		t.Fatal(err)
	}
	w, request := f.NewWorker(), field.Request{Rocks: func(r *core.Rocks) error {
		for i := range r.Len() {
			use(r, i)
		}
		return nil
	}}
	for y := cells.Min.Y; y < cells.Max.Y; y += field.TileSize {
		for x := cells.Min.X; x < cells.Max.X; x += field.TileSize {
			request.Cells = image.Rect(x, y, x+field.TileSize, y+field.TileSize).Intersect(cells)
			tile, err := w.Draw(request)
			if err != nil {
				t.Fatal(err)
			}
			for _, rocks := range tile.LeftOut {
				leftOut += rocks
			}
		}
	}
	return leftOut
}

func TestACountIsExact(t *testing.T) {
	holed := saved(t, "bed.asc", []byte("ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value -9999\n-9999 1 9\n0 2 3\n"))
	const rough, lane = "relief_m: 0.5, relief_scale_m: 5", "exclude: [[2, 2, 9, 9], {path: [[0, 20], [30, 0]], width_m: 4}]"
	for _, c := range []struct {
		count      int64
		bed, group string
	}{
		{1, "", ""}, {700, "", ""}, {700, "", "bbox: [1.00003, 1, 1.01007, 19], d_min: 0.001, d_max: 0.002"},
		{700, "", "zones: [[0, 0], [1, 1]]"}, {700, "", "preset: rockfall, band_width_m: 2"}, {700, "", "preset: basalt_columns"},
		{3, "", "cluster_density: 0.00001, cluster_scale_m: 1"}, {700, "", "polygon: [[0, 0], [30, 5], [4, 4], [9, 20]]"},
		{700, "", "patchiness: {scale_m: 3, strength: 2}"}, {700, "", "weight: {file: " + holed + "}"}, {700, "file: " + holed, ""},
		{700, rough, "slope_deg: [15, 25]"}, {700, "", lane}, {700, rough, lane + ", slope_deg: [0, 12], scour: {}, scour_d_min: 0.2"},
		{700, "", "sizes: {d50_m: 0.3, d84_m: 0.6}, bbox: [5, 5, 9, 9], exclude: [[7, 7, 9, 9]]"},
	} {
		for _, contact := range []scene.Contact{scene.Overlap, scene.Solid} {
			s := parse(t, fmt.Sprintf("{contact: %v, cell_m: 0.1, extent: [0, 0, 30, 20], bottom: {bed: {%s}, rocks: [{count: %d, %s}]}}", contact, c.bed, c.count, c.group))
			var rows int64
			if leftOut := eachRock(t, s, s.Grid().Cells(), func(*core.Rocks, int) { rows++ }); rows+leftOut != c.count {
				t.Errorf("%v, %+v: there are %d rows, and %d left out", contact, c, rows, leftOut)
			}
		}
	}
}

func TestALargeCountIsExactAndEven(t *testing.T) {
	const count = 4_500_001
	s := parse(t, fmt.Sprintf("{contact: overlap, cell_m: 2, bottom: {rocks: [{count: %d, polygon: [[0, 0], [2000, 0], [0, 2000]]}]}}", count))
	var rows, inCorner float64
	eachRock(t, s, s.Grid().Cells(), func(r *core.Rocks, i int) {
		if rows++; r.X[i] < 1000 && r.Y[i] < 1000 {
			inCorner++
		}
	})
	if rows != count || math.Abs(inCorner/count-0.5) > 0.003 {
		t.Errorf("there are %.0f rocks, and half the area has %.0f", rows, inCorner)
	}
}

func TestACountWithNoGroundIsRefused(t *testing.T) {
	s := parse(t, "bottom: {rocks: [{count: 5, exclude: [[-1, -1, 101, 101]]}]}")
	if _, err := field.New(t.Context(), s, field.Options{}); err == nil || !strings.Contains(err.Error(), "rocks[0].count: not one rock in 1000") {
		t.Error(err)
	}
}

// flower is a ring with so many vertices round a point in UTM coordinates.
func flower(radius float64, vertices int) (ring orb.Ring) {
	for i := range vertices + 1 {
		angle := 2 * math.Pi * float64(i%vertices) / float64(vertices)
		r := radius * (1 + 0.2*math.Sin(7*angle))
		ring = append(ring, orb.Point{556_450 + r*math.Cos(angle), 5_394_950 + r*math.Sin(angle)})
	}
	return ring
}

func savedGeoJSON(t testing.TB, g orb.Geometry) string {
	text, err := json.Marshal(geojson.NewFeatureCollection().Append(geojson.NewFeature(g)))
	if err != nil {
		t.Fatal(err)
	}
	return saved(t, "area.geojson", text)
}

const utmScene = "{crs: 32611, cell_m: 0.1, contact: %v, extent: [556440, 5394940, 556460, 5394960], bottom: {rocks: [{%s, d_min: 0.2, shape: angular, %s}]}}"

func TestSeatedRocksStayInTheirPolygon(t *testing.T) {
	s := parse(t, fmt.Sprintf(utmScene, scene.Solid, "density: 9", "polygon: {file: "+savedGeoJSON(t, orb.Polygon{flower(8, 100_000), flower(3, 1000)})+"}"))
	nearEdge := 0
	eachRock(t, s, s.Grid().Cells(), func(r *core.Rocks, i int) {
		x, y := r.X[i]-556_450, r.Y[i]-5_394_950
		switch radius := math.Hypot(x, y) / (1 + 0.2*math.Sin(7*math.Atan2(y, x))); {
		case r.Piled:
		case radius > 8.001 || radius < 2.999:
			t.Errorf("rock %d is seated at %v, %v", r.ID[i], x, y)
		case radius > 7.8 || radius < 3.2:
			nearEdge++
		}
	})
	if nearEdge < 50 {
		t.Errorf("only %d rocks lie near the edges", nearEdge)
	}
}

func TestNoRockReachesIntoAnExcludedPolygonOrPath(t *testing.T) {
	area, line := orb.Polygon{flower(5, 70), flower(2, 35)}, orb.LineString{{556_440, 5_394_941}, {556_450, 5_394_942}, {556_459, 5_394_959}}
	exclude := fmt.Sprintf("exclude: [{polygon: {file: %s}}, {path: {file: %s}, width_m: 1}]", savedGeoJSON(t, area), savedGeoJSON(t, line))
	for _, contact := range []scene.Contact{scene.Overlap, scene.Solid} {
		p, nearest, inHole := draw(t, fmt.Sprintf(utmScene, contact, "density: 9", exclude), drawing{meshes: true}), math.Inf(1), 0
		for id, m := range p.meshes {
			for v := range m.X {
				at := orb.Point{m.Origin[0] + float64(m.X[v]), m.Origin[1] + float64(m.Y[v])}
				gap := planar.DistanceFrom(line, at) - 0.5
				if nearest = min(nearest, gap); gap < 0 || planar.PolygonContains(area, at) {
					t.Fatalf("%v: rock %d reaches %v", contact, id, at)
				}
			}
			if planar.RingContains(area[1], orb.Point{m.Origin[0] + float64(m.X[0]), m.Origin[1] + float64(m.Y[0])}) {
				inHole++
			}
		}
		if nearest > 0.03 || inHole < 30 {
			t.Errorf("%v: the nearest rock is %v from the path, and %d lie in the hole", contact, nearest, inHole)
		}
	}
}

func TestExcludedAreasAndSlopesOnlyRemoveRocks(t *testing.T) {
	const text = "{contact: overlap, extent: [0, 0, 20, 20], cell_m: 1, bottom: {bed: {relief_m: 0.5, relief_scale_m: 5}, rocks: [{density: 5, %s}]}}"
	all := map[rock]float64{}
	s := parse(t, fmt.Sprintf(text, ""))
	eachRock(t, s, s.Grid().Cells(), func(r *core.Rocks, i int) {
		all[rockAt(r, i)] = math.Atan(math.Hypot(float64(r.SlopeX[i]), float64(r.SlopeY[i]))) * 180 / math.Pi
	})
	kept := map[rock]bool{}
	for _, r := range draw(t, fmt.Sprintf(text, "slope_deg: [10, 20], exclude: [{polygon: [[0, 0], [5, 0], [5, 20], [0, 20]]}]"), drawing{}).rocks {
		if _, kept[r] = all[r]; !kept[r] {
			t.Fatalf("%+v is new", r)
		}
	}
	for r, slope := range all {
		if inRange := 10 <= slope && slope <= 20; kept[r] && (!inRange || r.X < 5) || !kept[r] && inRange && r.X > 5.6 {
			t.Errorf("on a slope of %.1f°, %+v is kept: %v", slope, r, kept[r])
		}
	}
}

// BenchmarkSite lists about 100,000 rocks and draws no raster, which shows each key at its dearest.
func BenchmarkSite(b *testing.B) {
	const plain, side = "density: 250, d_min: 0.02, d_max: 0.06", 100
	var weights strings.Builder
	fmt.Fprintf(&weights, "ncols %d\nnrows %[1]d\nxllcorner 556440\nyllcorner 5394940\ncellsize 0.2\n", side)
	for i := range side * side {
		fmt.Fprintf(&weights, "%.2f\n", max(math.Sin(float64(i%side)/9)*math.Cos(float64(i/side)/7)+0.6, 0))
	}
	for _, c := range [][2]string{
		{"plain", plain},
		{"lognormal", "density: 250, sizes: {d50_m: 0.03, d84_m: 0.04}"},
		{"polygon", "density: 490, d_min: 0.02, d_max: 0.06, polygon: {file: " + savedGeoJSON(b, orb.Polygon{flower(8, 1000)}) + "}"},
		{"weight", plain + ", weight: {file: " + saved(b, "map.asc", []byte(weights.String())) + "}"},
		{"patchiness", plain + ", patchiness: {scale_m: 2, strength: 1}"},
		{"count", "count: 100000, d_min: 0.02, d_max: 0.06, exclude: [[556440, 5394940, 556441, 5394941]]"},
	} {
		b.Run(c[0], func(b *testing.B) {
			s, rocks := parse(b, "{contact: overlap, cell_m: 0.02, extent: [556440, 5394940, 556460, 5394960], bottom: {rocks: [{"+c[1]+"}]}}"), 0
			for b.Loop() {
				eachRock(b, s, s.Grid().Cells(), func(*core.Rocks, int) { rocks++ })
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(rocks), "ns/rock")
		})
	}
}

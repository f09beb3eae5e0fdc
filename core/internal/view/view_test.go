package view

import (
	"math"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/render"
	"github.com/clast-rocks/clast/internal/space"
)

// shot is a camera aimed at a whole scene, with the rocks that would be drawn and those of them in sight.
type shot struct {
	render.Setting
	drawn, seen int
	longest     float64 // in pixels
}

func shoot(t *testing.T, text string) (got shot) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	sc, err := scene.Parse([]byte("{contact: overlap, "+text+"}"), scene.Options{})
	must(err)
	f, err := field.New(t.Context(), sc, field.Options{})
	must(err)
	s, err := findSubject(t.Context(), (*plan.Plan)(f), sc.Extent)
	must(err)
	lie, err := measureTerrain(t.Context(), f.NewWorker(), s.ground)
	must(err)
	var ground core.Box
	got.Setting, ground = aim(&s, &lie, sc.Extent)
	grid := gridOver(ground.Intersect(sc.Extent), 8, 8)
	_, err = f.NewWorker().Draw(field.Request{Grid: grid, Cells: grid.Cells(), Rocks: func(r *core.Rocks) error {
		got.drawn += r.Len()
		for i := range r.Len() {
			right, up, nearness := got.Camera.Project(space.Vec{X: r.X[i], Y: r.Y[i], Z: r.Z[i]})
			if math.Abs(right) < 0.5 && math.Abs(up) < halfHeight {
				got.seen++
				got.longest = max(got.longest, float64(r.Length[i])*nearness*focalLength*Width)
			}
		}
		return nil
	}})
	must(err)
	return got
}

func TestAFewThousandRocksAreDrawnAndSomeShowWell(t *testing.T) {
	const huge = "extent: [0, 0, 10000, 10000], cell_m: 1, limits: {max_rocks: 4000000000}, "
	for _, c := range []struct {
		name, scene string
		leastSeen   int
	}{
		{"10⁸ rocks", huge + "bottom: {rocks: [{density: 1}]}", 50},
		{"a far corner", huge + "bottom: {rocks: [{density: 0.001}, {density: 20, bbox: [9000, 100, 9100, 200]}]}", 500},
		{"mostly excluded", huge + "bottom: {rocks: [{density: 5, exclude: [[0, 0, 10000, 9000]]}]}", 200},
		{"rare clusters", huge + "bottom: {rocks: [{density: 0.05, cluster_density: 1e-7, cluster_scale_m: 20}]}", 500},
		{"lone rocks", "extent: [0, 0, 500, 500], bottom: {rocks: [{preset: dropstones}]}", 1},
		{"a rock in a corner", huge + "bottom: {rocks: [{at: [{x: 0, y: 0, length: 1}]}]}", 1},
		{"a heap", "extent: [0, 0, 10, 10], bottom: {rocks: [{density: 500, d_min: 0.2}]}", 500},
		{"a strip", "extent: [0, 0, 1, 5000], bottom: {rocks: [{preset: cobble_bed}]}", 100},
		{"a steep, deep bed", "extent: [556000, 5394000, 556200, 5394200], bottom: {bed: {z_m: -9000, slope_deg: 44}, rocks: [{density: 10}]}", 300},
	} {
		if got := shoot(t, c.scene); got.drawn > 15_000 || got.seen < c.leastSeen || got.longest < 80 {
			t.Errorf("%s: %d rocks are drawn and %d seen, up to %.0f pixels long", c.name, got.drawn, got.seen, got.longest)
		}
	}
}

func TestASmallWindowIsSeenWhole(t *testing.T) {
	got := shoot(t, "extent: [0, 0, 6, 4], bottom: {bed: {slope_deg: 20}, rocks: [{density: 10}]}")
	if got.seen != got.drawn || got.seen < 150 {
		t.Errorf("%d rocks of %d are seen", got.seen, got.drawn)
	}
}

func TestABandIsSeenFromItsFootAndASlopeFromBelow(t *testing.T) {
	for bottom, want := range map[string]space.Vec{
		"rocks: [{preset: talus}]":                                              {Y: -1},
		"rocks: [{preset: talus, source_edge: y_max}]":                          {Y: 1},
		"rocks: [{preset: talus, source_edge: x_min}]":                          {X: -1},
		"rocks: [{preset: rockfall, source_edge: x_max}]":                       {X: 1},
		"rocks: [{density: 2}], bed: {slope_deg: 20, slope_heading_deg: 90}":    {X: -1},
		"rocks: [{preset: talus}], bed: {slope_deg: 30, slope_heading_deg: 90}": {Y: -1},
	} {
		c := shoot(t, "extent: [0, 0, 40, 40], bottom: {"+bottom+"}").Camera
		if ahead := (space.Vec{Z: 1}).Cross(c.Right); ahead.Dot(want) < 0.9 || c.Up.Z <= 0 {
			t.Errorf("%s: the camera is %+v, want it upright and facing %v", bottom, c, want)
		}
	}
}

package sonar_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/raster"
)

func TestTheDefaultPassSeesTheScenesOwnGrid(t *testing.T) {
	p := draw(t, "{extent: [100, 50, 300, 52], cell_m: 0.5}")
	if p.Grid != p.scene.Grid() || p.Track != [4]float64{80, 50, 80, 52} || p.Range != [2]float64{20, 220} || p.Altitude != 22 || p.Looks != 2 {
		t.Errorf("to starboard: %+v", p.Pass)
	}
	p = draw(t, "{extent: [100, 50, 130, 52], sonar: {side: port, pixel_m: 0.5}}")
	if p.Grid != (raster.Grid{X: 130, Y: 52, ColX: -0.5, RowY: -0.5, Cols: 60, Rows: 4}) || p.Track[0] != 150 || p.Altitude != 10 {
		t.Errorf("to port: %+v", p.Pass)
	}
}

func TestPassesThatCannotBeDrawnAreRefused(t *testing.T) {
	for _, c := range []struct{ rest, says string }{
		{"sonar: {track: [-20, 0, -20, 10], side: port}", "misses the scene"},
		{"sonar: {track: [-20, 30, -20, 40]}", "misses the scene"},
		{"sonar: {track: [-60, 0, -60, 10], range_m: [20, 40]}", "misses the scene"},
		{"sonar: {range_m: [20, 90000]}", "raise sonar.pixel_m"},
		{"sonar: {track: [-20, 0, -20, 1e7]}", "shorten sonar.track"},
		{"sonar: {resolution_m: 1}", "lower sonar.resolution_m"},
		{"sonar: {sensor: sidescan, range_m: [20, 2000]}", "lower sonar.beam_deg"},
		{"bottom: {bed: {slope_deg: 50, slope_heading_deg: 90}}", "above the sensor"},
		{"bottom: {rocks: [{at: [{x: 5, y: 5, length: 4, height: 3}]}]}, sonar: {altitude_m: 2.9}", "above the sensor"},
	} {
		_, err := tryDraw(t, sonar.Options{}, "{extent: [0, 0, 20, 10], "+c.rest+"}")
		if !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: %v", c.rest, err)
		}
	}
}

// The bed rises by 7 m toward the track across the extent, and would pass the sensor if it went on.
func TestBeyondTheExtentTheBedIsLevel(t *testing.T) {
	p := draw(t, "{extent: [0, 0, 20, 10], bottom: {bed: {slope_deg: 20, slope_heading_deg: 90}}, sonar: {track: [-60, -5, -60, 15], range_m: [50, 90]}}")
	for i, level := range p.level {
		x, y := p.Grid.World(float64(i%p.Grid.Cols)+0.5, float64(i/p.Grid.Cols)+0.5)
		if inside := p.scene.Extent.Contains(x, y); inside == math.IsNaN(float64(level)) || !inside && p.grey[i] != 0 {
			t.Fatalf("(%g, %g) has the level %g and the grey %d", x, y, level, p.grey[i])
		}
	}
	if math.Abs(p.imager.Datum) > 1e-3 {
		t.Errorf("the mean bed is %g", p.imager.Datum)
	}
}

func TestNodataReturnsNothingAndCastsNoShadow(t *testing.T) {
	const bare = "{extent: [0, 0, 30, 6], sonar: {looks: 0}"
	only := sonar.Options{Only: &core.Box{XMin: 12, YMin: math.Inf(-1), XMax: math.Inf(1), YMax: 5}}
	p, err := tryDraw(t, only, bare+", bottom: {rocks: [{at: [{x: 10, y: 3, length: 3, height: 2}]}]}}")
	must(t, err)
	want := draw(t, bare+"}")
	for i, level := range p.level {
		x, y := p.Grid.World(float64(i%p.Grid.Cols)+0.5, float64(i/p.Grid.Cols)+0.5)
		if hidden := x < 12 || y > 5; hidden != math.IsNaN(float64(level)) || x > 12.2 && y < 4.8 && level != want.level[i] {
			t.Fatalf("(%g, %g) has the level %g, and a bare bed %g", x, y, level, want.level[i])
		}
	}
	if len(p.labels) > 0 {
		t.Errorf("a rock on nodata is labelled: %v", p.labels)
	}
}

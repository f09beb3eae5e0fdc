package sonar_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/mem"
)

func TestBothSidesAreThePortAndTheStarboardImage(t *testing.T) {
	const field = `{extent: [0, 0, 30, 8], bottom: {rocks: [{density: 0.3, d_max: 1.5}, {at: [{x: 15, y: 4, length: 3, width: 3, height: 0.1, burial: 1.9}]}]},
		sonar: {sensor: sidescan, track: [15, 0, 15, 8], range_m: [0, 15], altitude_m: 4, side: %s}}`
	both, port, starboard := draw(t, field, "both"), draw(t, field, "port"), draw(t, field, "starboard")
	if both.Grid != both.scene.Grid() {
		t.Errorf("the strip lies on %+v", both.Grid)
	}
	for i, level := range both.level {
		side, row, col := starboard, i/600, i%600-300
		if col < 0 {
			side, col = port, -1-col
		}
		if level != side.level[row*300+col] || both.mask[i] != side.mask[row*300+col] {
			t.Fatalf("pixel (%d, %d) is not that of the %s image", i%600, row, side.Side)
		}
	}
	both.checkLabels(t, 30)
}

func TestBothSidesLeaveTheGroundUnderTheNearRangeBlank(t *testing.T) {
	p := draw(t, "{extent: [0, 0, 30, 1], sonar: {side: both, range_m: [4, 15]}}")
	for i, level := range p.level {
		if x, _ := p.Grid.World(float64(i%p.Grid.Cols)+0.5, 0); math.IsNaN(float64(level)) != (math.Abs(x-15) < 4) {
			t.Fatalf("at x = %g the level is %g", x, level)
		}
	}
}

func TestAMirroredPassGivesTheMirrorImage(t *testing.T) {
	p := draw(t, mixed)
	m := &picture{Pass: p.Mirrored(), field: p.field, scene: p.scene}
	must(t, m.develop(t, sonar.Options{}))
	for row := range slices.Chunk(m.level, m.Grid.Cols) {
		slices.Reverse(row)
	}
	x, y := p.Grid.World(0.5, 7)
	if col, row := m.Grid.Locate(x, y); !slices.Equal(mem.View[uint32](m.level), mem.View[uint32](p.level)) || math.Hypot(col+0.5-float64(p.Grid.Cols), row-7) > 1e-6 {
		t.Errorf("the levels differ, or the first column lies at %g", col)
	}
	m.checkLabels(t, len(p.labels))
}

// On a bilinear bed the slope, and so the level, jumps at the centre of every cell.
func TestASurveysCellsShowNoFacets(t *testing.T) {
	var grid strings.Builder
	grid.WriteString("ncols 24\nnrows 12\nxllcorner 0\nyllcorner 0\ncellsize 1\n")
	for i := range 24 * 12 {
		fmt.Fprintf(&grid, "%.3f\n", -30+0.03*math.Sin(float64(i*i)))
	}
	path := filepath.Join(t.TempDir(), "bed.asc")
	must(t, os.WriteFile(path, []byte(grid.String()), 0o600))
	p := draw(t, "{extent: [2, 2, 22, 10], bottom: {bed: {file: %q}}, sonar: {looks: 0, resolution_m: 0.01, %s}}", path, clean)
	levels, steepest := p.detrended(), 0.0
	for i := range levels[1:] {
		if col := i % p.Grid.Cols; col > 2 && col < p.Grid.Cols-3 {
			steepest = max(steepest, math.Abs(levels[i+1]-levels[i]))
		}
	}
	if sd := stat.StdDev(levels, nil); sd < 0.2 || steepest > sd/2 {
		t.Errorf("the levels have σ %.2f dB, and step by %.2f", sd, steepest)
	}
}

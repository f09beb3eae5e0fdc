package field_test

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"testing"
)

// lonePillar is round, 2 m across at the bed and 1 m proud, in a current toward the east.
const lonePillar = `{extent: [-8, -8.01, 8, 8.01], cell_m: 0.02, tolerance_m: 0.0005, bottom: {rocks: [{
	at: [{x: 0, y: 0, length: 2, width: 2, height: 2, heading_deg: 0, burial: 1}], scour: {current_heading_deg: 90, %s}}]}}`

func TestLoneRockHasAHorseshoe(t *testing.T) {
	p := draw(t, fmt.Sprintf(lonePillar, "current_speed_ms: 1"), drawing{})
	const depth = 0.5
	if p.rocks[0].ScourDepth != depth {
		t.Fatalf("the pit is %v deep", p.rocks[0].ScourDepth)
	}
	bell := func(t float64) float64 { t = min(max(t, 0), 1); return 1 - 3*t*t + 2*t*t*t }
	for col := range p.window.Dx() {
		i := p.index(col, p.window.Dy()/2)
		x, _ := p.centre(i)
		gap := func(shift float64) float64 { return max(math.Abs(x-shift)-1, 0) }
		change := 0.15*depth*bell(gap(4*depth)/(3*depth)) - depth*bell(gap(-2*depth)/(3*depth))
		limit := gap(0) * math.Tan(32*math.Pi/180)
		if want := min(max(change, -limit), limit); math.Abs(float64(p.bed[i])-want) > 2e-4 {
			t.Fatalf("at x = %.2f the bed is %v, want %v", x, p.bed[i], want)
		}
	}
}

func TestSlowCurrentOrNoScourChangesNothing(t *testing.T) {
	for _, block := range []string{"current_speed_ms: 0.2", "enabled: false"} {
		p := draw(t, fmt.Sprintf(lonePillar, block), drawing{})
		if slices.Min(p.bed) != 0 || slices.Max(p.bed) != 0 || p.rocks[0].ScourDepth != 0 {
			t.Errorf("%s: the bed runs from %v to %v", block, slices.Min(p.bed), slices.Max(p.bed))
		}
	}
}

func TestScouredBedIsNowhereSteeperThanRepose(t *testing.T) {
	for seed := range 4 {
		p := draw(t, fmt.Sprintf(`{seed: %d, extent: [0, 0, 30, 30], bottom: {rocks: [
			{preset: dropstones, density: 0.03, scour: {current_speed_ms: 1, current_heading_deg: 30}},
			{preset: talus, source_edge: none, density: 0.1, scour: {current_heading_deg: 200, depth_ratio: 1}},
			{shape: prismatic, d_min: 0.3, scour: {current_speed_ms: 0.35}, scour_d_min: 0.3}]}}`, seed), drawing{})
		steepest := 0.0
		for row := range p.window.Dy() - 2 {
			for col := 2; col < p.window.Dx()-2; col++ {
				for _, step := range []image.Point{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 1}, {-1, 2}} {
					rise := float64(p.bed[p.index(col+step.X, row+step.Y)] - p.bed[p.index(col, row)])
					steepest = max(steepest, math.Abs(rise)/(0.05*math.Sqrt(float64(step.X*step.X+step.Y*step.Y))))
				}
			}
		}
		if degrees := math.Atan(steepest) * 180 / math.Pi; degrees > 32.01 || degrees < 31.5 {
			t.Errorf("seed %d: the steepest slope is %v°", seed, degrees)
		}
	}
}

func TestCapTakesTheLargestRocks(t *testing.T) {
	p := draw(t, "{contact: overlap, extent: [0, 0, 300, 300], cell_m: 1, bottom: {rocks: [{preset: dropstones, density: 0.02, scour_max_rocks: 40}]}}", drawing{})
	slices.SortStableFunc(p.rocks, func(a, b rock) int { return cmp.Compare(b.Length, a.Length) })
	for rank, r := range p.rocks {
		if (r.ScourDepth > 0) != (rank < 40) || r.ScourDepth > 0 && r.BedZ != 0 {
			t.Fatalf("the rock of rank %d has a pit of %v and the datum %v", rank, r.ScourDepth, r.BedZ)
		}
	}
	if len(p.notes) != 1 {
		t.Errorf("notes: %q", p.notes)
	}
}

func TestOtherRocksSeatInThePit(t *testing.T) {
	p := draw(t, `{extent: [-8, -8, 8, 8], cell_m: 0.02, bottom: {rocks: [
		{at: [{x: 0, y: 0, length: 2, width: 2, height: 2, burial: 1}], scour: {current_heading_deg: 90}},
		{at: [{x: -2.5, y: 0, length: 0.1}]}]}}`, drawing{})
	col, row := p.grid.Locate(-2.5, 0)
	if r, under := p.rocks[1], p.bed[p.index(int(col), int(row))]; r.BedZ > -0.3 || math.Abs(r.BedZ-float64(under)) > 0.01 {
		t.Errorf("the pebble's datum is %v, on a bed at %v", r.BedZ, under)
	}
}

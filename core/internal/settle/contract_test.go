package settle_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/piletest"
)

func TestPresetsKeepTheContract(t *testing.T) {
	for _, preset := range scene.Presets() {
		t.Run(preset.Name, func(t *testing.T) {
			t.Parallel()
			s, err := scene.ForPreset(preset.Name, scene.Options{})
			must(t, err)
			if g := s.Groups[0]; g.Thickness > 0 { // a strip of a pile is enough, and the whole is slow to judge
				s.Extent.XMax /= 4
				g.Region[0].XMax /= 4
			}
			mostLeftOut := 0.03
			if preset.Name == "basalt_columns" {
				mostLeftOut = 0.1
			}
			checkContract(t, s, field.Options{}, 0, mostLeftOut)
		})
	}
}

func TestHardScenesKeepTheContract(t *testing.T) {
	examples, err := filepath.Abs("../../../docs/examples")
	must(t, err)
	for name, c := range map[string]struct {
		scene                   string
		leastPiled, mostLeftOut float64
	}{
		"rounded bed, with a crossing": {"{extent: [0, 0, 4.5, 4.5], bottom: {rocks: [" + roundedBed + "]}}", 0.8, 0.002},
		"mixed groups": {`{extent: [0, 0, 9, 9], bottom: {rocks: [{preset: talus, density: 4}, {preset: cobble_bed, density: 25},
			{preset: slab_field, density: 1, cluster_density: 0}, {preset: basalt_columns, density: 0.3, cluster_density: 0},
			{shape_file: scan.xyz, density: 3, d_min: 0.2, d_max: 0.6}]}}`, 0.3, 0.02},
		"slope": {`{extent: [0, 0, 12, 9], bottom: {bed: {slope_deg: 25, slope_heading_deg: 100}, rocks: [
			{bbox: [1, 1, 6, 8], shape: angular, density: 20, d_min: 0.2, d_max: 1}, {bbox: [2, 2, 4, 4], density: 200, d_min: 0.08, d_max: 0.3}]}}`, 0.6, 0.02},
		"survey with a hole": {"{crs: 'EPSG:32611', bottom: {bed: {file: bed.asc}, rocks: [{shape: subangular, density: 20, d_min: 0.2, d_max: 0.8}]}}", 0.5, 0.03},
		"broken stone":       {"{extent: [0, 0, 5, 5], bottom: {rocks: [{shape: broken, density: 40, d_min: 0.2, d_max: 1}]}}", 0.7, 0.01},
		"tilted, on a slope": {`{extent: [0, 0, 3, 3], bottom: {bed: {slope_deg: 10}, rocks: [{shape: platy, density: 10, d_min: 0.1, d_max: 0.4, tilt_deg: 30},
			{shape: worn, density: 130, d_min: 0.08, d_max: 0.3, heading_deg: 40, imbrication_deg: 25, tilt_deg: 10, burial_max: 0.5}]}}`, 0.2, 0.01},
		"targets among till": {`{extent: [0, 0, 12, 12], bottom: {rocks: [{preset: glacial_till, density: 8, cluster_density: 0},
			{mesh_files: [` + examples + `/c*.obj], upright: true, density: 0.08, d_min: 1, d_max: 2}]}}`, 0, 0.01},
		"fine facets": {"{extent: [0, 0, 3, 3], tolerance_m: 0.001, bottom: {rocks: [{density: 100, d_min: 0.1, d_max: 0.4}]}}", 0.5, 0.01},
		"patches far apart": {`{extent: [0, 0, 100000, 100000], cell_m: 100, bottom: {rocks: [{density: 100, d_min: 0.1, d_max: 0.3, bbox: [0, 0, 3, 3]},
			{density: 100, d_min: 0.1, d_max: 0.3, bbox: [99990, 99990, 99993, 99993]}]}}`, 0.3, 0.01},
		"a patch in a waste": {`{extent: [0, 0, 3000, 3000], cell_m: 5, bottom: {rocks: [{density: 0.0002, d_min: 0.1, d_max: 0.3},
			{density: 100, d_min: 0.1, d_max: 0.3, bbox: [0, 0, 3, 3]}]}}`, 0.1, 0.01},
		"ripples": {"{extent: [0, 0, 3, 3], bottom: {bed: {relief_m: 0.1, relief_scale_m: 2, ripples: {}}, rocks: [" + roundedBed + "]}}", 0.7, 0.01},
		"round listed rocks": {`{extent: [0, 0, 5, 5], bottom: {rocks: [{density: 90, d_min: 0.08, d_max: 0.4}, {at: [
			{x: 1.5, y: 1.5, length: 2, burial: 0.5}, {x: 3.5, y: 3.5, length: 1.5, shape: angular},
			{x: 4, y: 1, z: 0.4, length: 1, width: 0.3, height: 0.3, qx: 0.3, qy: 0.5, qz: 0, qw: 0.8}]}]}}`, 0.2, 0.01},
		"pits": {`{extent: [0, 0, 8, 8], cell_m: 0.005, bottom: {rocks: [{preset: cobble_bed, density: 70},
			{preset: dropstones, density: 0.25, d_max: 2}, {preset: dropstones, density: 0.1, shape: angular, d_max: 1.5}]}}`, 0.01, 0.01},
		"lanes and zones": {`{extent: [0, 0, 6, 6], zone_grid: [3, 3], bottom: {rocks: [
			{zones: [[0, 0], [1, 1], [1, 2]], exclude: [[2.8, 0, 3.2, 6]], density: 150, d_min: 0.08, d_max: 0.3}]}}`, 0.5, 0.03},
		"sizes in several levels": {`{extent: [0, 0, 3, 3], bottom: {rocks: [{density: 0.6, d_min: 0.8, d_max: 3},
			{density: 1500, d_min: 0.01, d_max: 0.1, alpha: 3.5}]}}`, 0.001, 0.15}, // the boulders stand on that much of the gravel's ground,
		"grit, far from the origin": {"{extent: [500000, 5400000, 500000.08, 5400000.08], cell_m: 0.001, bottom: {rocks: [{density: 400000, d_min: 0.002, d_max: 0.005}]}}", 0.5, 0.01},
		"columns on a slope, in line": {`{extent: [0, 0, 12, 12], bottom: {bed: {slope_deg: 15}, rocks: [
			{shape: prismatic, density: 3, d_min: 0.3, d_max: 1, heading_deg: 30, heading_spread_deg: 0}]}}`, 0, 0.15},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, opts := parse(t, c.scene)
			checkContract(t, s, opts, c.leastPiled, c.mostLeftOut)
		})
	}
}

// checkContract compares a solid field with the same one left to overlap, and judges its meshes.
func checkContract(t *testing.T, s *scene.Scene, opts field.Options, leastPiled, mostLeftOut float64) {
	loose := *s
	loose.Contact = scene.Overlap
	solid, drawn := draw(t, s, opts, false), draw(t, &loose, opts, false)
	if n := len(drawn.rows); len(solid.rows)+solid.leftOut != n || float64(solid.leftOut) > mostLeftOut*float64(n) {
		t.Errorf("of %d rocks, %d are placed and %d left out", n, len(solid.rows), solid.leftOut)
	}
	piled := 0
	for id, r := range solid.rows {
		was, g := drawn.rows[id], &s.Groups[r.group]
		if r.length != was.length || r.width != was.width || r.height != was.height || r.seed != was.seed || !s.Extent.Contains(r.x, r.y) || math.IsNaN(r.bedZ) {
			t.Fatalf("rock %d is %+v, and was drawn as %+v", id, r, was)
		}
		moved, furthest := math.Hypot(r.x-was.x, r.y-was.y), 2*g.DMax
		if g.Shape == core.Prismatic {
			furthest = max(furthest, 3*g.Clusters.Scale)
		}
		inRegion := slices.ContainsFunc(g.Region, func(b core.Box) bool { return b.Contains(r.x, r.y) })
		switch {
		case g.Listed != nil && r != was && (r.x != was.x || r.y != was.y || r.piled != was.piled):
			t.Fatalf("listed rock %d has moved", id)
		case r.piled && g.Listed == nil:
			if piled++; r.burial != 0 || r.pit > 0 || g.Shape == core.Prismatic || g.Upright {
				t.Fatalf("rock %d may not be piled: %+v", id, r)
			}
		case moved > furthest || !inRegion || r.burial != was.burial || r.heading != was.heading && (g.Shape != core.Prismatic || g.Heading.Aligned):
			t.Fatalf("rock %d has moved aside from %+v to %+v", id, was, r)
		}
	}
	if float64(piled) < leastPiled*float64(len(solid.rows)) {
		t.Errorf("only %d of %d rocks are piled", piled, len(solid.rows))
	}

	pile := piletest.Draw(t, s, opts)
	for i := range pile.Rocks {
		r := &pile.Rocks[i]
		g := &s.Groups[solid.rows[r.ID].group]
		r.Seated = r.Seated || g.Listed != nil
		for _, v := range r.Vertices {
			if at := r3.Add(r.Centre, v); slices.ContainsFunc(g.Exclude, func(b core.Box) bool { return b.Contains(at.X, at.Y) }) {
				t.Fatalf("rock %d reaches into an excluded box", r.ID)
			}
		}
	}
	if overlaps := pile.Overlaps(); len(overlaps) > 0 {
		t.Errorf("%d pairs overlap, the worst by %+v", len(overlaps), overlaps[0])
	}
	if floating := pile.Floating(); len(floating) > 0 {
		t.Errorf("rocks %v float", floating)
	}
	// A rock's weight is taken to act at the middle of its box, which can leave a trace of it unopposed.
	// And positions come in steps of 0.1 mm, which for the least stones is more than a contact is wide.
	unbalanced := slices.DeleteFunc(pile.Unbalanced(), func(u piletest.Imbalance) bool { return u.Load < 0.02 || solid.rows[u.ID].length < 0.03 })
	if len(unbalanced) > piled/1000 {
		t.Errorf("of %d piled rocks, these are not held: %v", piled, unbalanced)
	}
}

// A rock moves only if another, where that ends up, runs through the place where it was drawn.
func TestRocksWithRoomStay(t *testing.T) {
	s, opts := parse(t, "{extent: [0, 0, 60, 60], bottom: {rocks: [{preset: glacial_till, density: 2}, {preset: talus, density: 0.3}]}}")
	loose := *s
	loose.Contact = scene.Overlap
	solid, drawn, moved := piletest.Draw(t, s, opts), piletest.Draw(t, &loose, opts), map[uint32]bool{}
	const ghost = 1 << 31
	for _, was := range drawn.Rocks {
		i := slices.IndexFunc(solid.Rocks, func(r piletest.Rock) bool { return r.ID == was.ID })
		if i < 0 || solid.Rocks[i].Centre != was.Centre {
			// So short a length makes the judge report every overlap of over 0.2 mm.
			moved[was.ID], was.ID, was.Length = true, was.ID|ghost, 0
			solid.Rocks = append(solid.Rocks, was)
		}
	}
	all := len(moved)
	for _, o := range solid.Overlaps() {
		if a, b := max(o.A, o.B), min(o.A, o.B); a&ghost != 0 && b&ghost == 0 && a != b|ghost {
			delete(moved, a&^ghost)
		}
	}
	if all < 1000 || len(moved) > 0 {
		t.Errorf("of %d rocks that moved, these had room: %v", all, moved)
	}
}

func TestOverlapsAmongListedRocksDrawOneNote(t *testing.T) {
	for x, notes := range map[string]int{"2": 1, "4.2": 0} {
		s, opts := parse(t, "{bottom: {rocks: [{at: [{x: 1, y: 1, length: 2}, {x: 9, y: 1, length: 1}]}, {at: [{x: "+x+", y: 1, length: 2}, {x: "+x+", y: 1.2, z: 3, qx: 0, qy: 0, qz: 0, qw: 1, length: 1}]}]}}")
		if got := draw(t, s, opts, false); len(got.notes) != notes || len(got.rows) != 4 || notes > 0 && !strings.Contains(got.notes[0], "ids 1 and 3") {
			t.Errorf("at x = %s the notes on %d rocks are %q", x, len(got.rows), got.notes)
		}
	}
}

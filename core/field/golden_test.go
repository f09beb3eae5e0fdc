package field_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// everything has each pattern, shape and kind of bed, and pits that meet and cross tiles' edges.
const everything = `
seed: 11
tolerance_m: 0.006
extent: [500000, 5400000, 500026, 5400020]
bottom:
  bed: {z_m: -30, slope_deg: 4, slope_heading_deg: 70, relief_m: 0.15, relief_scale_m: 6, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20, irregularity: 0}}
  rocks:
    - {preset: glacial_till, cluster_scale_m: 2, cluster_density: 0.02, exclude: [[500010, 5400008, 500013, 5400011]]}
    - {preset: dropstones, density: 0.02, scour: {current_speed_ms: 0.7, current_heading_deg: 30}}
    - {preset: rockfall, density: 0.2, source_edge: x_max, band_width_m: 5, d_max: 2}
    - {preset: slab_field, zones: [[0, 0], [1, 1]], d_max: 1.5, cluster_density: 0}
    - {preset: reef_rubble, bbox: [500002, 5400012, 500008, 5400018], cluster_density: 0.2, cluster_scale_m: 1}
    - {preset: basalt_columns, density: 0.1, cluster_density: 0}
    - {at: [{x: 500012.8, y: 5400007.2, length: 2, sink_m: 0.2}], scour: {current_heading_deg: 200}}
`

// overlapping is everything, with each rock where it was drawn.
const overlapping = "contact: overlap" + everything

// These change only when fields are meant to, which CHANGELOG.md must then say.
const (
	golden           = "6001710793b82291bf2fe136"
	goldenScatterers = "7912a89b16c39ca168e14f75"
)

// natural has each kind of body that is not convex, tilted and piled, at the automatic tolerance.
const natural = `
extent: [500000, 5400000, 500003, 5400003]
cell_m: 0.01
bottom:
  bed: {slope_deg: 6, relief_m: 0.03, relief_scale_m: 2}
  rocks:
    - {mesh_files: [../../docs/examples/cone.obj], upright: true, at: [{x: 500001, y: 5400001, length: 0.9}]}
    - {shape: broken, density: 4, d_min: 0.2, d_max: 0.7, tilt_deg: 20, burial_max: 0.8}
    - {shape: weathered, density: 4, d_min: 0.2, d_max: 0.4, height_ratio: [0.9, 1]}
    - {shape: worn, density: 6, d_min: 0.1, d_max: 0.3, heading_deg: 30, imbrication_deg: 20}
    - {shape: angular, density: 6, d_min: 0.03, d_max: 0.1}
`

const goldenNatural, goldenNaturalScatterers = "2e092100d586f6f4196bab59", "211aa997f9808105317dc87e"

// surveyedSite has each kind of amount, sizes and place that needs no file, and stones that sift and imbricate.
const surveyedSite = `
extent: [500000, 5400000, 500004, 5400003]
cell_m: 0.02
bottom:
  bed: {relief_m: 0.03, relief_scale_m: 2}
  rocks:
    - {count: 12, shape: angular, d_min: 0.3, d_max: 0.9, slope_deg: [1, 20]}
    - {cover: 0.05, d_min: 0.1, d_max: 0.3, patchiness: {scale_m: 1, strength: 1}, cluster_density: 2, cluster_scale_m: 0.3}
    - {sizes: {golombek_k: 0.2}, d_min: 0.1, d_max: 0.5, exclude: [{path: [[500000, 5400000], [500004, 5400003]], width_m: 0.5}]}
    - {preset: gravel_bed, shape: rounded, sizes: {d50_m: 0.08, d84_m: 0.12}, polygon: [[500001, 5400001], [500002, 5400001], [500001, 5400002]]}
`

const goldenSite, goldenSiteScatterers = "1e12fde82df156c538378f3c", "024e3f3a2dc8d8a034e5eefa"

// wandering has a bed whose cells are interpolated, across the edge of a tile.
const wandering = `
contact: overlap
extent: [500000, 5400000, 500009, 5400001]
cell_m: 0.03
bottom:
  bed: {relief_m: 0.2, ripples: {heading_deg: 20}}
  patches: [{scale_m: 2, roughness_m: 0.01, ripples: {wavelength_m: 1.1, irregularity: 1}}]
  rocks: [{preset: glacial_till, cluster_density: 0}]
`

const goldenWandering, goldenWanderingScatterers = "dde54b3908b96a2d732e43d1", "f4f47837bc4c61fdfeb3cd32"

func write[T float32 | uint32 | rock | field.Scatterer](w io.Writer, values []T) {
	if err := binary.Write(w, binary.LittleEndian, values); err != nil {
		panic(err)
	}
}

func (p *picture) hash() (rocks, scatterers string) {
	h, points := sha256.New(), sha256.New()
	write(points, p.scatterers)
	write(h, slices.Concat(p.height, p.bed))
	write(h, p.ids)
	write(h, p.rocks)
	for _, r := range p.rocks {
		if m := p.meshes[r.ID]; m != nil {
			write(h, slices.Concat(m.X, m.Y, m.Z))
			write(h, slices.Concat(m.A, m.B, m.C))
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:12]), fmt.Sprintf("%x", points.Sum(nil)[:12])
}

func TestGoldenField(t *testing.T) { checkGolden(t, overlapping, golden, goldenScatterers) }

func TestGoldenNaturalField(t *testing.T) {
	checkGolden(t, natural, goldenNatural, goldenNaturalScatterers)
}

func TestGoldenSite(t *testing.T) { checkGolden(t, surveyedSite, goldenSite, goldenSiteScatterers) }

func TestGoldenWanderingRipples(t *testing.T) {
	checkGolden(t, wandering, goldenWandering, goldenWanderingScatterers)
}

func checkGolden(t *testing.T, scene, want, wantScatterers string) {
	check := func(name string, how drawing) {
		how.meshes, how.cut, how.scatterers = true, true, true
		if got, scatterers := draw(t, scene, how).hash(); got != want || scatterers != wantScatterers {
			t.Errorf("%s: the hash is %s, and that of the scatterers %s", name, got, scatterers)
		}
	}
	defer func() { _ = simd.Use("auto") }()
	for _, backEnd := range simd.Available() {
		if err := simd.Use(backEnd); err != nil {
			t.Fatal(err)
		}
		check(backEnd, drawing{})
	}
	if testing.Short() {
		return // the rest does not depend on the processor
	}
	for _, simd.ForcedBatchSize = range []int{1, 1000, 0} {
		check(fmt.Sprint("batches of ", simd.ForcedBatchSize), drawing{})
	}
	check("tiles of 93", drawing{tile: 93})
}

func TestWindowIsACutOfTheWhole(t *testing.T) {
	whole := draw(t, everything, drawing{scatterers: true})
	for _, window := range []image.Rectangle{image.Rect(37, 51, 400, 333), image.Rect(255, 255, 256, 256), image.Rect(500, 0, 520, 400)} {
		part, listed := draw(t, everything, drawing{window: window, scatterers: true}), map[uint32]bool{0: true}
		for _, r := range part.rocks {
			if listed[r.ID] || !slices.Contains(whole.rocks, r) {
				t.Fatalf("%v: rock %d is listed twice, or differs", window, r.ID)
			}
			listed[r.ID] = true
		}
		for i, id := range part.ids {
			j := whole.index(window.Min.X+i%window.Dx(), window.Min.Y+i/window.Dx())
			if part.height[i] != whole.height[j] || id != whole.ids[j] || !listed[id] {
				t.Fatalf("%v: cell %d differs, or its rock is not listed", window, i)
			}
		}
		inside := slices.DeleteFunc(slices.Clone(whole.scatterers), func(s field.Scatterer) bool {
			col, row := whole.grid.Locate(s.X, s.Y)
			return !image.Pt(int(col), int(row)).In(window)
		})
		if !slices.Equal(inside, part.scatterers) {
			t.Errorf("%v: %d scatterers, but the whole has %d there", window, len(part.scatterers), len(inside))
		}
	}
}

func TestCellSizeAndLaterGroupsMoveNoRock(t *testing.T) {
	before := draw(t, overlapping, drawing{}).rocks
	after := draw(t, overlapping+"    - {preset: talus}\ncell_m: 0.37\n", drawing{}).rocks
	if len(after) <= len(before) || !slices.Equal(before, after[:len(before)]) {
		t.Errorf("%d rocks became %d, or some changed", len(before), len(after))
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	s := parse(t, everything)
	f, err := field.New(t.Context(), s, field.Options{})
	if err != nil {
		t.Fatal(err)
	}
	w, request := f.NewWorker(), field.Request{
		Grid: s.Grid(), Cells: image.Rect(100, 100, 356, 356), Rasters: true, Bed: true, MeshCut: true, Volumes: true,
		Rocks:      func(*core.Rocks) error { return nil },
		Mesh:       func(uint32, *mesh.Mesh) error { return nil },
		Scatterers: func([]field.Scatterer) error { return nil },
	}
	tile := func() {
		if _, err := w.Draw(request); err != nil {
			t.Fatal(err)
		}
	}
	tile()
	if n := testing.AllocsPerRun(3, tile); n > 0 {
		t.Errorf("a tile takes %v allocations", n)
	}
}

package field_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/shapetest"
	"github.com/clast-rocks/clast/raster"
)

// checkRasterLiesOnMeshes also checks that no rock stands above a cell that it does not own.
func checkRasterLiesOnMeshes(t *testing.T, p *picture) {
	t.Helper()
	for i, id := range p.ids {
		x, y := p.centre(i)
		if id == 0 && math.Float32bits(p.height[i]) != math.Float32bits(p.bed[i]) {
			t.Fatalf("the bed at %v, %v has changed", x, y)
		}
		if id != 0 && (p.height[i] <= p.bed[i] || !(distanceTo(p.meshes[id], x, y, float64(p.height[i])) < 1e-4)) {
			t.Fatalf("rock %d at %v, %v is %v from its mesh", id, x, y, distanceTo(p.meshes[id], x, y, float64(p.height[i])))
		}
	}
	for id, m := range p.meshes {
		lo, hi := m.Bounds()
		col0, row0 := p.grid.Locate(m.Origin[0]+float64(lo.X), m.Origin[1]+float64(hi.Y))
		col1, row1 := p.grid.Locate(m.Origin[0]+float64(hi.X), m.Origin[1]+float64(lo.Y))
		cells := image.Rect(int(col0), int(row0), int(col1)+1, int(row1)+1).Intersect(p.window)
		solid := shapetest.Of(m)
		for k := 0; k < cells.Dx()*cells.Dy(); k += 1 + cells.Dx()/8 {
			i := p.index(cells.Min.X+k%cells.Dx(), cells.Min.Y+k/cells.Dx())
			if x, y := p.centre(i); standsAbove(solid, x, y, float64(p.height[i])) {
				t.Fatalf("rock %d stands above the raster at %v, %v", id, x, y)
			}
		}
	}
}

func TestOneGeometry(t *testing.T) {
	for _, shape := range core.Shapes() {
		for _, size := range []float64{0.05, 0.4, 5} {
			t.Run(fmt.Sprint(shape, size), func(t *testing.T) {
				text := fmt.Sprintf(`{contact: overlap, extent: [600000, 5400000, %v, %v], cell_m: %v, bottom: {
					bed: {z_m: -900, slope_deg: 20, slope_heading_deg: 130, relief_m: 0.1, relief_scale_m: 3},
					rocks: [{shape: %v, density: %v, d_min: %v, d_max: %v, burial_min: 0, burial_max: 2}]}}`,
					600000+4*size, 5400000+4*size, size/14, shape, 0.7/size/size, size*0.9, size)
				p := draw(t, text, drawing{meshes: true})
				checkRasterLiesOnMeshes(t, p)
				if len(p.rocks) < 3 || p.cover[0] == 0 {
					t.Fatalf("%d rocks own %d cells", len(p.rocks), p.cover[0])
				}
				for id, m := range draw(t, text, drawing{meshes: true, cut: true}).meshes {
					err := shapetest.Check(shapetest.Of(m))
					if shape < core.Broken {
						err = m.Check(2e-5 * size)
					}
					if err != nil || m.Volume() > p.meshes[id].Volume()*1.00001 {
						t.Errorf("rock %d, cut at the bed: %v", id, err)
					}
				}
			})
		}
	}
}

// scannedScene gives the text of a scene, and the shape file that it names.
func scannedScene(t *testing.T) (text, path string) {
	t.Helper()
	var points strings.Builder
	for k := range 400 {
		z := 1 - float64(k)/199.5
		sin, cos := math.Sincos(2.4 * float64(k))
		fmt.Fprintln(&points, 3*cos*math.Sqrt(1-z*z)+z*z, 2*sin*math.Sqrt(1-z*z), z)
	}
	path = filepath.Join(t.TempDir(), "scan.xyz")
	if err := os.WriteFile(path, []byte(points.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf(`{extent: [0, 0, 8, 8], cell_m: 0.1, bottom: {bed: {slope_deg: 10},
		rocks: [{shape_file: %q, density: 0.3, d_min: 0.3, d_max: 4, alpha: 1}]}}`, path), path
}

func TestLentShapesGiveTheSameRocksWithoutTheFile(t *testing.T) {
	text, path := scannedScene(t)
	lender, err := field.New(t.Context(), parse(t, "{seed: 99, "+text[1:]), field.Options{})
	if err != nil {
		t.Fatal(err)
	}
	want := draw(t, text, drawing{})
	if err := os.WriteFile(path, []byte("no points"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := draw(t, text, drawing{Options: field.Options{Shapes: lender}}); len(got.rocks) == 0 || !slices.Equal(got.height, want.height) {
		t.Errorf("%d rocks of lent shapes give other heights", len(got.rocks))
	}
}

func TestScannedRocksHaveOneGeometryToo(t *testing.T) {
	text, _ := scannedScene(t)
	p := draw(t, text, drawing{meshes: true})
	checkRasterLiesOnMeshes(t, p)
	for _, r := range p.rocks {
		if r.Shape != core.Scanned || math.Abs(float64(r.Width/r.Length)-2.0/3) > 0.05 {
			t.Errorf("rock %d is %v, %v by %v", r.ID, r.Shape, r.Length, r.Width)
		}
	}
}

// clearance is the least and greatest distance of a rock's vertices above the plane z = −tan(25°)·x.
func clearance(p *picture, id uint32) (least, greatest float64) {
	sin, cos := math.Sincos(25 * math.Pi / 180)
	m, least, greatest := p.meshes[id], math.Inf(1), math.Inf(-1)
	for v := range m.X {
		above := (m.Origin[2]+float64(m.Z[v]))*cos + (m.Origin[0]+float64(m.X[v]))*sin
		least, greatest = min(least, above), max(greatest, above)
	}
	return least, greatest
}

func TestRocksOnASlopeNeitherFloatNorDigIn(t *testing.T) {
	// The faintest relief takes the bed off the closed form for planes, and through the fit.
	for _, relief := range []string{"", ", relief_m: 1e-7"} {
		p := draw(t, `{contact: overlap, extent: [-10, -10, 10, 10], bottom: {bed: {slope_deg: 25, slope_heading_deg: 90`+relief+`}, rocks: [
			{shape: platy, d_min: 1, d_max: 3}, {shape: platy, burial_min: 0, burial_max: 1}, {shape: prismatic}]}}`, drawing{meshes: true})
		for _, r := range p.rocks {
			least, greatest := clearance(p, r.ID)
			if r.Shape == core.Prismatic {
				// The base's downhill corner rests on the bed.
				m, gap := p.meshes[r.ID], math.Inf(-1)
				for v, z := range m.Z {
					if z < -0.499*r.Height {
						gap = max(gap, m.Origin[2]+float64(z)+math.Tan(25*math.Pi/180)*(m.Origin[0]+float64(m.X[v])))
					}
				}
				least, greatest = gap, float64(r.ExposedHeight)
			}
			if math.Abs(least+float64(r.Burial*r.Height/2)) > 1e-4 || math.Abs(greatest-float64(r.ExposedHeight)) > 1e-4 {
				t.Errorf("%v %d, %v high and buried by %v, lies from %v to %v above the bed", r.Shape, r.ID, r.Height, r.Burial, least, greatest)
			}
		}
	}
}

func TestLongAxisPointsAlongTheHeading(t *testing.T) {
	p := draw(t, "{extent: [-5, -5, 5, 5], bottom: {rocks: [{at: [{x: 0, y: 0, length: 6, width: 1, heading_deg: 30}]}]}}", drawing{})
	col, row := p.grid.Locate(2.8*0.5, 2.8*math.Sqrt(3)/2)
	if p.ids[p.index(int(col), int(row))] != 1 {
		t.Error("the rock does not reach north-north-east")
	}
}

func TestDatumIsTheMeanBedUnderTheFootprint(t *testing.T) {
	p := draw(t, `{contact: overlap, extent: [0, 0, 30, 30], cell_m: 0.02, bottom: {
		bed: {relief_m: 0.2, relief_scale_m: 8, ripples: {height_m: 0.04, wavelength_m: 0.6, heading_deg: 20}},
		rocks: [{bbox: [3, 3, 27, 27], d_min: 0.3, d_max: 5, alpha: 1}]}}`, drawing{})
	for _, r := range p.rocks {
		sin, cos := math.Sincos(float64(r.Heading) * math.Pi / 180)
		sum, n := 0.0, 0.0
		for i, z := range p.bed {
			x, y := p.centre(i)
			along, across := ((x-r.X)*sin+(y-r.Y)*cos)/float64(r.Length), ((x-r.X)*cos-(y-r.Y)*sin)/float64(r.Width)
			if along*along+across*across < 0.25 {
				sum, n = sum+float64(z), n+1
			}
		}
		if math.Abs(sum/n-r.BedZ) > 0.004 {
			t.Errorf("rock %d of %v m has the datum %v on a bed of mean %v", r.ID, r.Length, r.BedZ, sum/n)
		}
	}
}

func TestExcludedBoxesStayClear(t *testing.T) {
	const text = "{contact: overlap, extent: [0, 0, 20, 20], bottom: {bed: {slope_deg: 20}, rocks: [{preset: talus, source_edge: none%s}]}}"
	box := core.Box{XMin: 5, YMin: 6, XMax: 12, YMax: 11}
	all, rest := draw(t, fmt.Sprintf(text, ""), drawing{}), draw(t, fmt.Sprintf(text, ", exclude: [[5, 6, 12, 11]]"), drawing{})
	for i, id := range rest.ids {
		if id != 0 && box.Contains(rest.centre(i)) {
			t.Fatalf("rock %d reaches into the box", id)
		}
	}
	for _, r := range all.rocks {
		if !box.Grow(0.7*float64(r.Length)).Contains(r.X, r.Y) && !slices.Contains(rest.rocks, r) {
			t.Errorf("rock %d, clear of the box, has gone or moved", r.ID)
		}
	}
}

func TestManySmallExcludedBoxesActAsTheOneThatTheyTile(t *testing.T) {
	const text = "{extent: [0, 0, 12, 12], bottom: {rocks: [{density: 20, d_max: 0.5, exclude: [%s]}]}}"
	var tiles string
	for i := range 40 * 40 {
		x, y := 3+float64(i%40)/8, 4+float64(i/40)/8
		tiles += fmt.Sprintf("[%g, %g, %g, %g], ", x, y, x+0.125, y+0.125)
	}
	one, many := draw(t, fmt.Sprintf(text, "[3, 4, 8, 9]"), drawing{}), draw(t, fmt.Sprintf(text, tiles), drawing{})
	if len(one.rocks) == 0 || !slices.Equal(one.rocks, many.rocks) {
		t.Errorf("one box leaves %d rocks, and its tiles leave %d others", len(one.rocks), len(many.rocks))
	}
}

// halfBed has data only west of x = 5, where it is the plane z = y/10.
type halfBed struct{}

func (b halfBed) NewSampler() bed.Sampler { return b }

func (halfBed) at(x, y float64) float32 {
	if x > 5 {
		return float32(math.NaN())
	}
	return float32(y / 10)
}

func (b halfBed) Fill(dst []float32, stride int, g raster.Grid, cells image.Rectangle) error {
	for i := range cells.Dx() * cells.Dy() {
		col, row := i%cells.Dx(), i/cells.Dx()
		dst[row*stride+col] = b.at(g.World(float64(cells.Min.X+col)+0.5, float64(cells.Min.Y+row)+0.5))
	}
	return nil
}

func (b halfBed) Around(dst []float32, x, y float64, dx, dy []float32) (float64, error) {
	for i := range dst {
		dst[i] = b.at(x+float64(dx[i]), y+float64(dy[i]))
	}
	return 0, nil
}

func TestNodataStaysNodata(t *testing.T) {
	p := draw(t, "{extent: [0, 0, 10, 10], bottom: {rocks: [{density: 2, d_min: 0.5}, {preset: dropstones, density: 0.1}]}}",
		drawing{Options: field.Options{Bed: halfBed{}}, scatterers: true})
	for i, z := range p.height {
		if x, _ := p.centre(i); x > 5 && (math.Float32bits(z) != 0x7fc00000 || p.ids[i] != 0) {
			t.Fatalf("a cell without data has height %v and id %d", z, p.ids[i])
		}
	}
	for _, r := range p.rocks {
		if r.X > 5 || r.ScourDepth > 0 && math.Abs(r.BedZ-r.Y/10) > 1e-5 {
			t.Errorf("rock %d at %v, %v has the datum %v", r.ID, r.X, r.Y, r.BedZ)
		}
	}
	if slices.ContainsFunc(p.scatterers, func(s field.Scatterer) bool { return s.X > 5.000001 }) || len(p.rocks) < 50 {
		t.Errorf("there are scatterers without a bed, or only %d rocks", len(p.rocks))
	}
}

func TestPresetsCoverTheGroundAsDocumented(t *testing.T) {
	for _, c := range []struct {
		preset                    string
		width, depth, cell, cover float64
	}{
		{"glacial_till", 500, 500, 0.5, 0.055}, {"dropstones", 2000, 2000, 2, 0.002}, {"talus", 500, 24, 0.2, 0.30},
		{"rockfall", 2000, 50, 0.5, 0.14}, {"cobble_bed", 30, 30, 0.05, 0.40}, {"slab_field", 500, 500, 0.5, 0.18},
		{"reef_rubble", 250, 250, 0.5, 0.12}, {"basalt_columns", 400, 400, 0.5, 0.19},
	} {
		p := draw(t, fmt.Sprintf("{contact: overlap, extent: [0, 0, %v, %v], cell_m: %v, bottom: {rocks: [{preset: %s}]}}", c.width, c.depth, c.cell, c.preset), drawing{})
		owned := len(slices.DeleteFunc(p.ids, func(id uint32) bool { return id == 0 }))
		if got := float64(owned) / float64(len(p.height)); math.Abs(got/c.cover-1) > 0.12 || p.cover[0] != int64(owned) {
			t.Errorf("%s covers %.4f, want %v; %d cells were counted of %d", c.preset, got, c.cover, p.cover[0], owned)
		}
	}
}

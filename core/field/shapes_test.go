package field_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/shapetest"
)

// The ranges of broken span the means of masonry stones, Apollo samples and quarry blocks: see docs/shapes.md.
func TestNaturalShapesMeasureAsRealStones(t *testing.T) {
	type ranges = [7][2]float64
	broken := ranges{{0.68, 0.78}, {0.57, 0.77}, {0.83, 0.91}, {0.74, 0.83}, {0.36, 0.45}, {0.065, 0.10}, {0.022, 0.040}}
	for _, c := range []struct {
		shape  string
		length float64
		want   ranges
	}{
		{"broken", 0.02, broken},
		{"broken", 1.5, broken},
		{"weathered", 0.8, ranges{{0.68, 0.78}, {0.57, 0.77}, {0.91, 0.97}, {0.82, 0.87}, {0.42, 0.48}, {0.065, 0.09}, {0.01, 0.02}}},
		{"worn", 0.8, ranges{{0.68, 0.78}, {0.63, 0.73}, {0.98, 1}, {0.88, 0.92}, {0.46, 0.52}, {0.052, 0.072}, {0, 0.008}}},
	} {
		t.Run(fmt.Sprint(c.shape, c.length), func(t *testing.T) {
			t.Parallel()
			p := draw(t, fmt.Sprintf("{contact: overlap, extent: [0, 0, 10, 10], cell_m: 1, bottom: {rocks: [{shape: %s, density: 1.5, d_min: %v, d_max: %[2]v}]}}",
				c.shape, c.length), drawing{meshes: true})
			var meshes []*meshtest.File
			for _, r := range p.rocks {
				meshes = append(meshes, shapetest.Of(p.meshes[r.ID]))
			}
			f := shapetest.Mean(t, meshes)
			t.Logf("%+.3f", f)
			for i, got := range []float64{f.WidthRatio, f.HeightRatio, f.Convexity, f.Sphericity, f.Fullness, f.Lopsidedness, f.Roughness} {
				if !(c.want[i][0] <= got && got <= c.want[i][1]) {
					t.Errorf("measure %d of %+.3f is outside %v", i, f, c.want[i])
				}
			}
		})
	}
}

func ringFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "ring.obj")
	if err := os.WriteFile(path, shapetest.OBJ(shapetest.Ring(0.7, 0.3, 14)), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// rings is a scene of tori, tilted and sunk every way, which run through each other.
func rings(t *testing.T) string {
	return fmt.Sprintf(`{contact: overlap, extent: [0, 0, 6, 6], cell_m: 0.04, scatterers_per_m2: 40, bottom: {bed: {slope_deg: 25, slope_heading_deg: 90}, rocks: [
		{mesh_files: [%q], density: 1.5, d_min: 0.6, d_max: 1.5, burial_max: 1.6, tilt_deg: 30}]}}`, ringFile(t))
}

func TestAUsersMeshKeepsItsHollows(t *testing.T) {
	p, cut := draw(t, rings(t), drawing{meshes: true}), draw(t, rings(t), drawing{meshes: true, cut: true})
	checkRasterLiesOnMeshes(t, p)
	pieces := 0
	for _, r := range p.rocks {
		whole, top := shapetest.Of(p.meshes[r.ID]), shapetest.Of(cut.meshes[r.ID])
		if shapetest.Contains(whole, r3.Vec{X: r.X, Y: r.Y, Z: r.Z}) || math.Abs(float64(r.Height/r.Length)-0.29) > 0.02 {
			t.Fatalf("rock %+v is no ring", r)
		}
		// The part above a plane is the sum of the prisms between that plane and its faces.
		sin, cos := math.Sincos(25 * math.Pi / 180)
		above := func(v r3.Vec) float64 { return v.Z*cos + (v.X-3)*sin }
		want := 0.0
		for i := range whole.Triangles {
			want += prismAbove(whole.Triangle(i), r3.Vec{X: sin, Z: cos}, above, 4)
		}
		if err := shapetest.Check(top); err != nil || math.Abs(top.Volume()-want) > 0.01*whole.Volume() {
			t.Errorf("rock %d, cut at the bed, has the volume %v, want %v: %v", r.ID, top.Volume(), want, err)
		}
		pieces = max(pieces, 1+(2*len(top.Vertices)-len(top.Triangles))/4)
	}
	if len(p.rocks) < 30 || pieces < 2 {
		t.Errorf("%d rocks, of which none is cut through its hole", len(p.rocks))
	}
}

// prismAbove is the signed volume between a triangle and a plane, where the triangle is above it.
func prismAbove(c r3.Triangle, up r3.Vec, above func(r3.Vec) float64, halvings int) (volume float64) {
	if halvings == 0 || above(c[0])*above(c[1]) > 0 && above(c[0])*above(c[2]) > 0 {
		return max(above(c.Centroid()), 0) * r3.Dot(c.Normal(), up) / 2
	}
	ab, bc, ca := r3.Scale(0.5, r3.Add(c[0], c[1])), r3.Scale(0.5, r3.Add(c[1], c[2])), r3.Scale(0.5, r3.Add(c[2], c[0]))
	for _, part := range []r3.Triangle{{c[0], ab, ca}, {ab, c[1], bc}, {ca, bc, c[2]}, {ab, bc, ca}} {
		volume += prismAbove(part, up, above, halvings-1)
	}
	return volume
}

func TestScatterersLieInHollowsButNotInRock(t *testing.T) {
	p, inHollows := draw(t, rings(t), drawing{meshes: true, scatterers: true}), 0
	for _, r := range p.rocks {
		solid := shapetest.Of(p.meshes[r.ID])
		for _, s := range p.scatterers {
			at := r3.Vec{X: s.X, Y: s.Y, Z: float64(s.Z)}
			switch distance := r3.Norm(r3.Sub(at, r3.Vec{X: r.X, Y: r.Y, Z: r.Z})); {
			case s.RockID == r.ID || distance > 0.6*float64(r.Length):
			case shapetest.Contains(solid, at):
				t.Fatalf("a scatterer of rock %d lies in rock %d", s.RockID, r.ID)
			case distance < 0.12*float64(r.Length):
				inHollows++
			}
		}
	}
	if inHollows < 5 {
		t.Errorf("only %d of %d scatterers lie in the hole of another ring", inHollows, len(p.scatterers))
	}
}

func TestRatiosTakeThePlaceOfTheShapes(t *testing.T) {
	for _, body := range []string{"shape: angular", "shape: prismatic", "shape: worn", "mesh_files: [../../docs/examples/cone.obj]"} {
		p := draw(t, "{extent: [0, 0, 12, 12], bottom: {rocks: [{"+body+", density: 1, d_min: 0.5, width_ratio: [0.3, 0.4], height_ratio: [2, 2.5]}]}}", drawing{meshes: true})
		var widths, heights []float32
		for _, r := range p.rocks {
			widths, heights = append(widths, r.Width/r.Length), append(heights, r.Height/r.Width)
		}
		for i, got := range []float32{slices.Min(widths) / 0.3, slices.Max(widths) / 0.4, slices.Min(heights) / 2, slices.Max(heights) / 2.5} {
			if inward := (got - 1) * float32(1-2*(i%2)); inward < -0.001 || inward > 0.02 {
				t.Errorf("%s: end %d of the ratios is %v times what was asked", body, i, got)
			}
		}
		checkRasterLiesOnMeshes(t, p)
	}
}

func TestTiltedRocksDipAsAskedAndKeepTheirBurial(t *testing.T) {
	for _, shape := range []core.Shape{core.Platy, core.Worn} {
		text := fmt.Sprintf(`{contact: overlap, extent: [-10, -10, 10, 10], cell_m: 1, bottom: {bed: {slope_deg: %%d, slope_heading_deg: 90}, rocks: [
			{shape: %v, density: 4, d_max: 0.4, burial_max: 1, heading_deg: 60, heading_spread_deg: 80, imbrication_deg: 20, tilt_deg: 8}]}}`, shape)
		p := draw(t, fmt.Sprintf(text, 25), drawing{meshes: true})
		for _, r := range p.rocks {
			least, greatest := clearance(p, r.ID)
			if math.Abs(least+float64(r.Burial)*(greatest-least)/2) > 1e-4 || math.Abs(greatest-float64(r.ExposedHeight)) > 1e-4 {
				t.Fatalf("%v %d, buried by %v, lies from %v to %v above the bed", shape, r.ID, r.Burial, least, greatest)
			}
		}
		p = draw(t, fmt.Sprintf(text, 0), drawing{meshes: true})
		var east, north []float64 // the dip, as a vector
		listed := list(t, fmt.Sprintf(text, 0), field.Request{})
		for _, r := range p.rocks {
			checkTurn(t, r, listed[r.ID].turn, p.meshes[r.ID])
			up := listed[r.ID].turn.Rotate(r3.Vec{Z: 1})
			dip := r3.Scale(math.Acos(up.Z)*180/math.Pi/math.Hypot(up.X, up.Y), up)
			east, north = append(east, dip.X), append(north, dip.Y)
		}
		x, y, sigma := stat.Mean(east, nil), stat.Mean(north, nil), math.Sqrt(stat.Variance(east, nil)+stat.Variance(north, nil))
		if math.Hypot(x-20*math.Sqrt(3)/2, y-10) > 0.6 || math.Abs(sigma-8) > 0.5 {
			t.Errorf("%v dips %.1f° east and %.1f° north, with a σ of %.1f°", shape, x, y, sigma)
		}
	}
}

func TestATiltedRockIsSunkAsItWasMeasured(t *testing.T) {
	for _, shape := range []core.Shape{core.Angular, core.Broken} {
		p := draw(t, fmt.Sprintf(`{extent: [-10, -10, 10, 10], cell_m: 1, bottom: {bed: {slope_deg: 25, slope_heading_deg: 90}, rocks: [{shape: %v, at: [
			{x: -5, y: 0, length: 2, height: 0.5, tilt_along_deg: 40, exposed_height: 0.3},
			{x: 0, y: 0, length: 2, width: 0.5, tilt_along_deg: -50, tilt_across_deg: 20, exposed_height: 0.9},
			{x: 5, y: 0, length: 2, height: 0.5, tilt_across_deg: 60, sink_m: 0.2}]}]}}`, shape), drawing{meshes: true})
		_, first := clearance(p, 1)
		_, second := clearance(p, 2)
		if third, _ := clearance(p, 3); max(math.Abs(first-0.3), math.Abs(second-0.9), math.Abs(third+0.2)) > 1e-3 {
			t.Errorf("%v rocks stand %v and %v m above the bed, and reach %v m", shape, first, second, third)
		}
	}
}

func TestSmallStonesAreAsFineAsLargerOnes(t *testing.T) {
	stone := func(tolerance string, length float64) (fullness float64, vertices int) {
		p := draw(t, fmt.Sprintf("{tolerance_m: %s, extent: [0, 0, 1, 1], bottom: {rocks: [{shape: rounded, at: [{x: 0.5, y: 0.5, length: %v}]}]}}", tolerance, length), drawing{meshes: true})
		r := p.rocks[0]
		exponent := float64(r.Exponent)
		ideal := math.Pow(math.Gamma(1+1/exponent), 3) / math.Gamma(1+3/exponent) * float64(r.Length*r.Width*r.Height)
		return p.meshes[1].Volume() / ideal, len(p.meshes[1].X)
	}
	for _, length := range []float64{0.01, 0.04, 0.3, 0.31, 2} {
		fullness, vertices := stone("Auto", length)
		if _, written := stone("0.006", length); fullness < 0.93 || (vertices == written) != (length >= 0.3) {
			t.Errorf("a stone of %v m has %.3f of its volume, and %d vertices against %d at 6 mm", length, fullness, vertices, written)
		}
	}
}

func TestAPoleScoursByItsGirth(t *testing.T) {
	p := draw(t, `{extent: [0, 0, 8, 8], cell_m: 0.04, bottom: {rocks: [{mesh_files: [../../docs/examples/cone.obj], upright: true, scour: {},
		at: [{x: 4, y: 4, length: 0.6, height: 6}]}]}}`, drawing{})
	if depth := p.rocks[0].ScourDepth; depth != 0.75 {
		t.Errorf("a pole of 0.6 m has a pit of %v m, want 1.25 diameters", depth)
	}
}

func TestAThinBodyIsCutAtTheBedAndAHiddenOneIsGone(t *testing.T) {
	text := "{contact: overlap, extent: [-4, -4, 4, 4], cell_m: 1, bottom: {bed: {slope_deg: 25, slope_heading_deg: 90}, rocks: [{%s, height_ratio: [0.05, 0.05], width_ratio: [0.1, 0.2], count: 40, d_min: 1, %s}]}}"
	for _, body := range []string{"shape: broken", "mesh_files: [../../docs/examples/cone.obj]"} {
		p := draw(t, fmt.Sprintf(text, body, "burial_min: 0.2, burial_max: 1.8"), drawing{meshes: true, cut: true})
		for _, r := range p.rocks {
			if least, _ := clearance(p, r.ID); math.Abs(least) > 0.005*float64(r.Height) {
				t.Errorf("%s: a body %v m thick is cut at %v m", body, r.Height, least)
			}
		}
		for id, m := range draw(t, fmt.Sprintf(text, body, "burial_min: 2, burial_max: 2, tilt_deg: 20"), drawing{meshes: true, cut: true}).meshes {
			if len(m.A) > 0 {
				t.Errorf("%s: hidden rock %d keeps %d triangles", body, id, len(m.A))
			}
		}
	}
}

func TestAHollowBodyScoursAsItsOutlineDoes(t *testing.T) {
	scene := func(body string) string {
		return "{extent: [0, 0, 8, 8], cell_m: 0.04, bottom: {rocks: [{" + body + ", scour: {}, at: [{x: 4, y: 4, length: 2, width: 2, height: 0.6, heading_deg: 0}]}]}}"
	}
	ring, disc := draw(t, scene(fmt.Sprintf("mesh_files: [%q]", ringFile(t))), drawing{}), draw(t, scene("shape: rounded"), drawing{})
	if deep, want := slices.Min(ring.bed), slices.Min(disc.bed); want > -0.1 || math.Abs(float64(deep/want)-1) > 0.1 {
		t.Errorf("a ring's pit reaches %v m, and that of a disc of its size %v m", deep, want)
	}
	if middle := ring.index(100, 100); ring.ids[middle] != 0 || disc.ids[middle] != 1 {
		t.Errorf("rock %d shows in the ring's hole", ring.ids[middle])
	}
}

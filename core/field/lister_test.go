package field_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/mesh"
)

// measured is what a list says of a rock besides its place and size.
type measured struct {
	turn   r3.Rotation
	volume float32
	piled  bool
}

// list draws a scene as one tile, with volumes.
func list(t testing.TB, text string, request field.Request) map[uint32]measured {
	t.Helper()
	rocks := map[uint32]measured{}
	request.Cells, request.Volumes = parse(t, text).Grid().Cells(), true
	request.Rocks = func(r *core.Rocks) error {
		for i, id := range r.ID {
			turn := r3.Rotation{Real: float64(r.QW[i]), Imag: float64(r.QX[i]), Jmag: float64(r.QY[i]), Kmag: float64(r.QZ[i])}
			rocks[id] = measured{turn, r.Volume[i], r.Piled}
		}
		return nil
	}
	if _, err := plan(t, text).NewWorker().Draw(request); err != nil {
		t.Fatal(err)
	}
	return rocks
}

// checkTurn checks that a quaternion turns a box of the rock's extents to just hold its mesh.
func checkTurn(t *testing.T, r rock, turn r3.Rotation, m *mesh.Mesh) {
	t.Helper()
	for k, axis := range []r3.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
		axis, reach := turn.Rotate(axis), 0.0
		for v := range m.X {
			reach = max(reach, r3.Dot(axis, r3.Vec{X: float64(m.X[v]), Y: float64(m.Y[v]), Z: float64(m.Z[v])}))
		}
		if want := float64([]float32{r.Length, r.Width, r.Height}[k]) / 2; !(math.Abs(reach-want) < 2e-5*float64(r.Length)) || turn.Real < 0 {
			t.Fatalf("%v %d, turned by %v, reaches %v along axis %d, want %v", r.Shape, r.ID, turn, reach, k, want)
		}
	}
	if long := turn.Rotate(r3.Vec{X: 1}); math.Abs(math.Remainder(math.Atan2(long.X, long.Y)*180/math.Pi-float64(r.Heading), 360)) > 0.006 || r.Heading >= 360 {
		t.Fatalf("rock %d has the heading %v, and the long axis %v", r.ID, r.Heading, long)
	}
}

func TestVolumesAndQuaternionsAreThoseOfTheMeshes(t *testing.T) {
	_, scan := scannedScene(t)
	bodies := []string{fmt.Sprintf("shape_file: %q", scan)}
	for _, shape := range core.Shapes() {
		bodies = append(bodies, "shape: "+shape.String())
	}
	for _, body := range bodies {
		// A heading of 270° is half a turn from the body's own axes.
		text := fmt.Sprintf(`{contact: overlap, extent: [0, 0, 10, 10], cell_m: 1, scatterers_per_m2: 0.1, bottom: {bed: {slope_deg: 25, slope_heading_deg: 10}, rocks: [
			{%s, density: 4, d_min: 0.001, d_max: 8, alpha: 1, burial_max: 2}, {%[1]s, density: 0.5, heading_deg: 270, heading_spread_deg: 0.02}]}}`, body)
		p, alone := draw(t, text, drawing{meshes: true}), list(t, text, field.Request{})
		meshed := list(t, text, field.Request{
			Rasters: true, MeshCut: true, MeshMinSize: 0.1, Mesh: func(uint32, *mesh.Mesh) error { return nil },
		})
		scattered := list(t, text, field.Request{Scatterers: func([]field.Scatterer) error { return nil }})
		for _, r := range p.rocks {
			got, want := alone[r.ID], p.meshes[r.ID].Volume()
			if !(math.Abs(float64(got.volume)/want-1) < 1e-4) || got != meshed[r.ID] || got != scattered[r.ID] {
				t.Fatalf("%v %d has the volume %v, and is listed as %v, %v and %v", r.Shape, r.ID, want, got, meshed[r.ID], scattered[r.ID])
			}
			checkTurn(t, r, got.turn, p.meshes[r.ID])
		}
		if len(p.rocks) < 300 {
			t.Errorf("only %d rocks", len(p.rocks))
		}
	}
}

func BenchmarkVolumes(b *testing.B) {
	const text = "{contact: overlap, extent: [0, 0, 100, 30], cell_m: 1, bottom: {rocks: [{preset: talus}]}}"
	w, rocks := plan(b, text).NewWorker(), 0
	request := field.Request{Cells: parse(b, text).Grid().Cells(), Volumes: true, Rocks: func(r *core.Rocks) error { rocks += r.Len(); return nil }}
	for b.Loop() {
		if _, err := w.Draw(request); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(rocks), "ns/rock")
}

// tumbled lists rocks of every shape, turned every way, with seated ones among them.
func tumbled() string {
	random, rocks := rand.New(rand.NewPCG(1, 2)), ""
	for i := range 60 {
		pose := fmt.Sprintf("z: %v, qx: %v, qy: %v, qz: %v, qw: %v", 3+random.Float64(), random.NormFloat64(), random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
		if i%4 == 3 {
			pose += ", rests_on: bed"
		}
		rocks += fmt.Sprintf("{x: %d, y: %d, length: %v, shape: %v, %s},", 2+i%10*4, 2+i/10*4, 1+random.Float64(), core.Shapes()[i/4%5], pose)
	}
	return "{cell_m: 0.2, bottom: {bed: {slope_deg: 3, relief_m: 0.1}, rocks: [{burial_min: 0.2, burial_max: 0.5, scour: {}, scour_max_rocks: 15, at: [" + rocks + "]}]}}"
}

func TestListedRocksKeepTheirPoses(t *testing.T) {
	text := tumbled()
	g, p, listed := parse(t, text).Groups[0], draw(t, text, drawing{meshes: true, tile: 7}), list(t, text, field.Request{})
	checkRasterLiesOnMeshes(t, p)
	if len(p.rocks) != len(g.Listed) || len(g.Poses) != 45 {
		t.Fatalf("%d rocks, with %d poses", len(p.rocks), len(g.Poses))
	}
	for i, r := range p.rocks {
		got, m := listed[r.ID], p.meshes[r.ID]
		checkTurn(t, r, got.turn, m)
		if posed := g.Listed[i].Pose > 0; got.piled != posed || r.ScourDepth > 0 == posed || math.Abs(float64(got.volume)/m.Volume()-1) > 1e-4 {
			t.Fatalf("%+v is listed as %+v", r, got)
		} else if !posed {
			continue
		}
		want := g.Poses[g.Listed[i].Pose-1]
		q := r3.Rotation{Real: float64(want.QW), Imag: float64(want.QX), Jmag: float64(want.QY), Kmag: float64(want.QZ)}
		if q.Real < 0 {
			q = r3.Rotation{Real: -q.Real, Imag: -q.Imag, Jmag: -q.Jmag, Kmag: -q.Kmag}
		}
		top := r.Z + float64(slices.Max(m.Z))
		if got.turn != q || math.Abs(r.Z-want.Z) > 5e-5 || r.Burial != 0 || math.Abs(r.BedZ+float64(r.ExposedHeight)-top) > 1e-5 {
			t.Errorf("%+v, turned by %v and with its top at %v, was posed as %v", r, got.turn, top, want)
		}
	}
}

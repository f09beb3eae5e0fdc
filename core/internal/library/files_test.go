package library

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/shapetest"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

func load(t *testing.T, m *meshtest.File, upright bool) (*Library, string, error) {
	path := filepath.Join(t.TempDir(), "mine.obj")
	if err := os.WriteFile(path, shapetest.OBJ(m), 0o644); err != nil {
		t.Fatal(err)
	}
	l, notes, err := Load(t.Context(), []string{path}, Stance{Upright: upright})
	return l, strings.Join(notes, "\n"), err
}

func moved(m *meshtest.File, to func(r3.Vec) r3.Vec) *meshtest.File {
	for i, v := range m.Vertices {
		m.Vertices[i] = to(v)
	}
	return m
}

func TestARingKeepsItsHoleInAnyUnitPlaceAndState(t *testing.T) {
	for name, c := range map[string]struct {
		to    func(r3.Vec) r3.Vec
		steps int
		lost  int
		note  string
	}{
		"as it is":   {func(v r3.Vec) r3.Vec { return v }, 40, 0, ""},
		"fine":       {func(v r3.Vec) r3.Vec { return v }, 150, 0, ""},
		"in UTM":     {func(v r3.Vec) r3.Vec { return r3.Add(r3.Rotate(v, 1, r3.Vec{X: 1, Y: 2}), r3.Vec{X: 5e5, Y: 6e6}) }, 40, 0, ""},
		"vast":       {func(v r3.Vec) r3.Vec { return r3.Scale(1e308, v) }, 40, 0, ""},
		"minute":     {func(v r3.Vec) r3.Vec { return r3.Scale(1e-200, v) }, 40, 0, ""},
		"inside out": {func(v r3.Vec) r3.Vec { return r3.Scale(-1, v) }, 40, 0, "mine.obj: turned faces"},
		"open":       {func(v r3.Vec) r3.Vec { return v }, 40, 7, "mine.obj: closed a hole"},
	} {
		ring := moved(shapetest.Ring(0.7, 0.3, c.steps), c.to)
		ring.Triangles = ring.Triangles[c.lost:]
		l, notes, err := load(t, ring, false)
		if err != nil || !strings.Contains(notes, c.note) || (notes == "") != (c.note == "") {
			t.Fatalf("%s: %q, %v", name, notes, err)
		}
		form, last := l.Pick(7), 0
		if math.Abs(form.WidthRatio-1) > 0.005 || math.Abs(form.HeightRatio-0.3) > 0.005 {
			t.Errorf("%s has the ratios %v and %v", name, form.WidthRatio, form.HeightRatio)
		}
		for _, tolerances := range []float32{20, 60, 200} {
			m := stretched(form.Mesh(tolerances), 2, 2, 0.6)
			furthest := 0.0
			for i := range m.Triangles {
				p := m.Triangle(i).Centroid()
				furthest = max(furthest, math.Abs(math.Hypot(math.Hypot(p.X, p.Y)-0.7, p.Z)-0.3))
			}
			if err := shapetest.Check(m); err != nil || furthest > 2/float64(tolerances) || len(m.Vertices) <= last {
				t.Errorf("%s, at %v tolerances, has %d vertices within %.4f of the ring: %v", name, tolerances, len(m.Vertices), furthest, err)
			}
			last = len(m.Vertices)
		}
	}
}

func TestUprightKeepsTheFilesOwnZ(t *testing.T) {
	wheel := moved(shapetest.Ring(0.7, 0.3, 24), func(v r3.Vec) r3.Vec { return r3.Rotate(r3.Vec{X: v.X, Y: -v.Z, Z: 1.5 * v.Y}, 0.6, r3.Vec{Z: 1}) })
	for upright, want := range map[bool][2]float64{true: {0.3, 5}, false: {2.0 / 3, 0.3}} {
		l, _, err := load(t, wheel, upright)
		if err != nil {
			t.Fatal(err)
		}
		if f := l.Pick(0); math.Abs(f.WidthRatio-want[0]) > 1e-6 || math.Abs(f.HeightRatio-want[1]) > 1e-6 {
			t.Errorf("with upright %v the ratios are %v and %v, want %v", upright, f.WidthRatio, f.HeightRatio, want)
		}
	}
}

// Rounding in the file must not turn a body whose axes are equally good any way round.
func TestTheExampleTargetsKeepTheirSizes(t *testing.T) {
	l, notes, err := Load(t.Context(), []string{"../../../docs/examples/cylinder.obj", "../../../docs/examples/cone.obj"}, Stance{Upright: true})
	if err != nil || notes != nil {
		t.Fatal(notes, err)
	}
	for seed, want := range [][3]float64{{0.25, 1, 2 * math.Pi}, {1, 0.45, 2 * math.Pi * 7 / 12}} {
		f := l.Pick(uint32(seed))
		if volume := float64(f.Mesh(300).Volume); math.Abs(f.WidthRatio-want[0]) > 1e-6 || math.Abs(f.HeightRatio-want[1]) > 1e-6 || math.Abs(volume/want[2]-1) > 0.02 {
			t.Errorf("target %d has the ratios %v and %v and the volume %v, want %v", seed, f.WidthRatio, f.HeightRatio, volume, want)
		}
	}
}

func TestAConeSavedWithYUpStandsOnItsBase(t *testing.T) {
	points, corners, err := pointfile.LoadMesh(t.Context(), "../../../docs/examples/cone.obj")
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range points {
		points[i] = [3]float64{p[0], p[2], -p[1]}
	}
	for _, yUp := range []bool{false, true} {
		f, remarks, err := newForm(t.Context(), slices.Clone(points), corners, Stance{Upright: true, YUp: yUp}, mostInAll)
		if err != nil {
			t.Fatal(err)
		}
		stands := math.Abs(f.HeightRatio-0.45) < 1e-6 && f.Mesh(100).Middle.Z < -0.1
		if said := strings.Join(remarks, ""); stands != yUp || strings.Contains(said, "up_axis: y") == yUp || yUp && said != "" {
			t.Errorf("with YUp %v it has the height ratio %v, and the remarks %q", yUp, f.HeightRatio, remarks)
		}
	}
}

func TestUnusableMeshesAreRefusedByName(t *testing.T) {
	half := shapetest.Ring(0.7, 0.3, 20)
	half.Triangles = half.Triangles[:120]
	for want, m := range map[string]*meshtest.File{
		"has no faces": {},
		"it is open":   half,
		"it is flat":   moved(shapetest.Ring(0.7, 0.3, 20), func(v r3.Vec) r3.Vec { return r3.Vec{X: v.X, Y: v.Y, Z: v.Z / 1e4} }),
		"runs through itself": moved(shapetest.Ring(0.7, 0.3, 30), func(v r3.Vec) r3.Vec { // pinched until its sides cross
			return r3.Vec{X: v.X, Y: v.Y - 0.6*math.Copysign(math.Exp(-9*v.X*v.X), v.Y), Z: v.Z + 0.1*v.Y}
		}),
	} {
		if _, _, err := load(t, m, false); !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.obj") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABodyWithEqualMomentsLiesOnAFace(t *testing.T) {
	box := func(length float64) [][3]float64 {
		return [][3]float64{{0, 0, 0}, {0, 0, 1}, {0, 1, 0}, {0, 1, 1}, {length, 0, 0}, {length, 0, 1}, {length, 1, 0}, {length, 1, 1}}
	}
	for name, c := range map[string]struct {
		corners [][3]float64
		upright bool
		want    [3]float64 // the two ratios, and the share of its box that it fills
	}{
		"cube":         {box(1), false, [3]float64{1, 1, 1}},
		"upright cube": {box(1), true, [3]float64{1, 1, 1}},
		"beam":         {box(3), false, [3]float64{1.0 / 3, 1, 1}},
		"tetrahedron":  {[][3]float64{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}, false, [3]float64{math.Sqrt(3) / 2, math.Sqrt(8) / 3, 1.0 / 6}},
	} {
		solid, err := new(hull.Quickhull).Build(t.Context(), c.corners)
		if err != nil {
			t.Fatal(err)
		}
		for turn := range 20 {
			m, axis := &meshtest.File{Triangles: solid.Triangles}, r3.Vec{X: math.Sin(float64(turn)), Y: math.Cos(float64(3 * turn)), Z: 0.4}
			if c.upright {
				axis = r3.Vec{Z: 1}
			}
			for _, p := range solid.Vertices {
				v := r3.Scale(1e6, r3.Rotate(r3.Vec{X: p[0], Y: p[1], Z: p[2]}, 0.37*float64(turn), axis))
				m.Vertices = append(m.Vertices, r3.Vec{X: math.Round(v.X), Y: math.Round(v.Y), Z: math.Round(v.Z)})
			}
			l, _, err := load(t, m, c.upright)
			if err != nil {
				t.Fatal(err)
			}
			f := l.Pick(0)
			p := f.Mesh(100)
			if got := []float64{f.WidthRatio, f.HeightRatio, float64(p.Volume) / 8}; !floats.EqualApprox(got, c.want[:], 0.012) || p.Middle.Z > 1e-4 {
				t.Errorf("a %s at turn %d has %.4f, want %.4f, and its middle at %v", name, turn, got, c.want, p.Middle)
			}
		}
	}
}

package shapetest

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/remesh"
)

func ball(place func(r3.Vec) r3.Vec) *meshtest.File {
	s, m := remesh.Sphere(24), new(meshtest.File)
	for _, p := range s.Points {
		m.Vertices = append(m.Vertices, place(r3.Vec(p)))
	}
	for t := range s.Triangles() {
		m.Triangles = append(m.Triangles, [3]uint32(s.Corners[3*t:]))
	}
	return m
}

func TestFormsMatchTheirClosedForms(t *testing.T) {
	egg := Measure(t, ball(func(p r3.Vec) r3.Vec {
		return r3.Rotate(r3.Vec{X: 4*p.X + 9, Y: 2 * p.Y, Z: 2 * p.Z}, 1, r3.Vec{X: 1, Y: 2, Z: 3})
	}))
	// The mean square of xyz on the sphere is 1/105, and that of the real part of (x + iy)¹² is 24!!/25!!/2 = 0.1241.
	wavy := Measure(t, ball(func(p r3.Vec) r3.Vec {
		return r3.Scale(1+0.5*p.X*p.Y*p.Z+0.05*math.Pow(math.Hypot(p.X, p.Y), 12)*math.Cos(12*math.Atan2(p.Y, p.X)), p)
	}))
	for name, c := range map[string][3]float64{
		"width": {egg.WidthRatio, 0.5, 0.002}, "height": {egg.HeightRatio, 1, 0.002}, "convexity": {egg.Convexity, 1, 1e-6},
		"sphericity": {egg.Sphericity, 0.9287, 0.001}, "fullness": {egg.Fullness, math.Pi / 6, 0.002}, "an egg's degree 3": {egg.Lopsidedness, 0, 1e-4},
		"degree 3": {wavy.Lopsidedness, 0.5 / math.Sqrt(105), 0.001}, "degree 12": {wavy.Roughness, 0.05 * math.Sqrt(0.1241), 0.001},
	} {
		if !(math.Abs(c[0]-c[1]) < c[2]) {
			t.Errorf("%s is %.4f, want %.4f", name, c[0], c[1])
		}
	}
}

func TestCheckFindsEachFault(t *testing.T) {
	for want, spoil := range map[string]func(*meshtest.File){
		"":           func(*meshtest.File) {},
		"times back": func(m *meshtest.File) { m.Triangles = m.Triangles[1:] },
		"through":    func(m *meshtest.File) { m.Vertices[3] = r3.Vec{X: 0.9, Y: 0.1, Z: -2} },
		"inside out": func(m *meshtest.File) {
			for i := range m.Vertices {
				m.Vertices[i].X *= -1
			}
		},
	} {
		m := Ring(1, 0.3, 12)
		spoil(m)
		if err := Check(m); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

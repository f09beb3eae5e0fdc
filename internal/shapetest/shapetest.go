// Package shapetest measures the form of closed meshes for tests, as the literature on real stones does. It
// shares no code with what makes them.
package shapetest

import (
	"context"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/meshtest"
)

// Form is what is measured. Extents are along the axes of inertia, sorted.
type Form struct {
	WidthRatio, HeightRatio float64 // width over length, and height over width
	Convexity               float64 // volume over its hull's
	Sphericity              float64 // area of the ball of its volume, over its own
	Fullness                float64 // volume over its box's
	// Lopsidedness and Roughness are the rms of the degrees 3, and 9 to 24, of its radius in spherical
	// harmonics, over the mean radius, once it has been stretched so that its inertia is a ball's.
	Lopsidedness, Roughness float64
}

// Mean measures some meshes, and averages their forms.
func Mean(t testing.TB, meshes []*meshtest.File) (mean Form) {
	for _, m := range meshes {
		f := Measure(t, m)
		for i, value := range f.fields() {
			*mean.fields()[i] += *value / float64(len(meshes))
		}
	}
	return mean
}

func (f *Form) fields() []*float64 {
	return []*float64{&f.WidthRatio, &f.HeightRatio, &f.Convexity, &f.Sphericity, &f.Fullness, &f.Lopsidedness, &f.Roughness}
}

// Measure gives the form of one mesh.
func Measure(t testing.TB, m *meshtest.File) Form {
	t.Helper()
	volume, area := m.Volume(), 0.0
	for i := range m.Triangles {
		area += m.Triangle(i).Area()
	}
	round, extents := makeRound(t, m)
	slices.Sort(extents)
	points := make([][3]float64, len(m.Vertices))
	for i, v := range m.Vertices {
		points[i] = [3]float64{v.X, v.Y, v.Z}
	}
	h, err := new(hull.Quickhull).Build(context.Background(), points)
	if err != nil {
		t.Fatal(err)
	}
	power := spectrum(round)
	rough := 0.0
	for _, p := range power[9:] {
		rough += p
	}
	return Form{
		WidthRatio: extents[1] / extents[2], HeightRatio: extents[0] / extents[1], Convexity: volume / h.Volume(),
		Sphericity: math.Cbrt(36*math.Pi*volume*volume) / area, Fullness: volume / (extents[0] * extents[1] * extents[2]),
		Lopsidedness: math.Sqrt(power[3] / power[0]), Roughness: math.Sqrt(rough / power[0]),
	}
}

// makeRound centres a mesh and stretches it along its axes of inertia, along which it also gives the extents.
func makeRound(t testing.TB, m *meshtest.File) (round *meshtest.File, extents []float64) {
	var centre r3.Vec
	for i := range m.Triangles {
		c := m.Triangle(i)
		centre = r3.Add(centre, r3.Scale(r3.Dot(c[0], r3.Cross(c[1], c[2]))/24, r3.Add(c[0], r3.Add(c[1], c[2]))))
	}
	centre = r3.Scale(1/m.Volume(), centre)
	second := mat.NewSymDense(3, nil)
	for i := range m.Triangles {
		c := m.Triangle(i)
		a, b, d := r3.Sub(c[0], centre), r3.Sub(c[1], centre), r3.Sub(c[2], centre)
		for _, v := range []r3.Vec{a, b, d, r3.Add(a, r3.Add(b, d))} {
			second.SymRankOne(second, r3.Dot(a, r3.Cross(b, d)), mat.NewVecDense(3, []float64{v.X, v.Y, v.Z}))
		}
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(second, true) {
		t.Fatal("the mesh has no axes of inertia")
	}
	var axes mat.Dense
	eigen.VectorsTo(&axes)
	var along [3][]float64
	for k, value := range eigen.Values(nil) {
		for _, v := range m.Vertices {
			along[k] = append(along[k], r3.Dot(r3.Sub(v, centre), r3.Vec{X: axes.At(0, k), Y: axes.At(1, k), Z: axes.At(2, k)})/math.Sqrt(value))
		}
		extents = append(extents, (slices.Max(along[k])-slices.Min(along[k]))*math.Sqrt(value))
	}
	round = &meshtest.File{Triangles: m.Triangles}
	for i := range m.Vertices {
		round.Vertices = append(round.Vertices, r3.Vec{X: along[0][i], Y: along[1][i], Z: along[2][i]})
	}
	return round, extents
}

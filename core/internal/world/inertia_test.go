package world

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

func TestATurnedBoxHasTheInertiaOfItsFormula(t *testing.T) {
	const mass, a, b, c = 7.0, 3.0, 2.0, 1.0
	rapid.Check(t, func(t *rapid.T) {
		part := rapid.Float64Range(-1, 1)
		turn := r3.NewRotation(math.Pi*part.Draw(t, "angle"), r3.Vec{X: part.Draw(t, "x"), Y: part.Draw(t, "y"), Z: 0.3})
		centre := r3.Vec{X: 0.1, Y: -0.2, Z: 0.3}
		m := &mesh.Mesh{A: []uint32{0, 0, 4, 4, 0, 0, 2, 2, 0, 0, 1, 1}, B: []uint32{1, 3, 6, 7, 4, 5, 3, 7, 2, 6, 5, 7}, C: []uint32{3, 2, 7, 5, 5, 1, 7, 6, 6, 4, 7, 3}}
		for v := range 8 {
			p := r3.Add(centre, turn.Rotate(r3.Vec{X: a * (float64(v>>2) - 0.5), Y: b * (float64(v>>1&1) - 0.5), Z: c * (float64(v&1) - 0.5)}))
			m.X, m.Y, m.Z = append(m.X, float32(p.X)), append(m.Y, float32(p.Y)), append(m.Z, float32(p.Z))
		}
		got := InertiaOf(m, mass)
		back := r3.Rotation{Real: got.Axes.W, Imag: -got.Axes.X, Jmag: -got.Axes.Y, Kmag: -got.Axes.Z}
		for side, want := range map[r3.Vec]float64{{X: 1}: b*b + c*c, {Y: 1}: a*a + c*c, {Z: 1}: a*a + b*b} {
			d := back.Rotate(turn.Rotate(side))
			if moment := got.Moments.Dot(space.Vec{X: d.X * d.X, Y: d.Y * d.Y, Z: d.Z * d.Z}); math.Abs(moment-mass*want/12) > 1e-4 || r3.Norm(r3.Sub(r3.Vec(got.Centre), centre)) > 1e-6 {
				t.Fatalf("%+v has the moment %g about %v, want %g", got, moment, side, mass*want/12)
			}
		}
	})
}

func TestEveryTurnComesBackFromItsAxes(t *testing.T) {
	for _, q := range []Quaternion{{0.1, 0.2, 0.3, 1}, {1, 0.1, -0.2, 0}, {0.1, 1, 0.2, -0.3}, {-0.3, 0.2, 1, 0.1}} {
		q = q.Unit()
		turned := func(v r3.Vec) space.Vec {
			return space.Vec(r3.Rotation{Real: q.W, Imag: q.X, Jmag: q.Y, Kmag: q.Z}.Rotate(v))
		}
		got := quaternionOf([3]space.Vec{turned(r3.Vec{X: 1}), turned(r3.Vec{Y: 1}), turned(r3.Vec{Z: 1})})
		if math.Abs(got.X*q.X+got.Y*q.Y+got.Z*q.Z+got.W*q.W) < 1-1e-12 {
			t.Errorf("%v comes back as %v", q, got)
		}
	}
}

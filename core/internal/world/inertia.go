package world

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Inertia says how a rock's mass lies, along the rock's own axes.
type Inertia struct {
	Centre  space.Vec  // of mass
	Axes    Quaternion // turns x, y and z to the principal axes
	Moments space.Vec  // about those, in kg·m²
}

// InertiaOf gives that of a closed mesh that a mass fills evenly.
func InertiaOf(m *mesh.Mesh, mass float64) Inertia {
	corner := func(v uint32) space.Vec { return space.Widen(m.Vertex(v)) }
	var moments space.Moments
	for t, a := range m.A {
		moments.Add(corner(a), corner(m.B[t]), corner(m.C[t]))
	}
	c := moments.Covariance()
	axes := space.FrameAlong([]space.Vec{{}}, space.Eigenvectors(c), false).Axes
	variance := func(d space.Vec) float64 { return space.Between(c, d, d) }
	x, y, z := variance(axes[0]), variance(axes[1]), variance(axes[2])
	return Inertia{moments.Centre(), quaternionOf(axes), space.Vec{X: y + z, Y: z + x, Z: x + y}.Scale(mass)}
}

// Quaternion is a turn. W is its real part.
type Quaternion struct{ X, Y, Z, W float64 }

// Unit is the same turn, with the length 1.
func (q Quaternion) Unit() Quaternion {
	v := space.Vec{X: q.X, Y: q.Y, Z: q.Z}
	length := math.Sqrt(v.Dot(v) + float64(q.W*q.W))
	return Quaternion{q.X / length, q.Y / length, q.Z / length, q.W / length}
}

// quaternionOf gives the turn that takes x, y and z to some right-handed unit axes. Each of the candidates is that
// quaternion times one of its own parts, and the one with the largest part is the most exact.
func quaternionOf(axes [3]space.Vec) Quaternion {
	x, y, z := axes[0], axes[1], axes[2]
	switch max(x.X+y.Y+z.Z, x.X, y.Y, z.Z) {
	case x.X:
		return Quaternion{1 + x.X - y.Y - z.Z, x.Y + y.X, x.Z + z.X, y.Z - z.Y}.Unit()
	case y.Y:
		return Quaternion{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z}.Unit()
	case z.Z:
		return Quaternion{x.Z + z.X, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X}.Unit()
	}
	return Quaternion{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + x.X + y.Y + z.Z}.Unit()
}

package world

import (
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

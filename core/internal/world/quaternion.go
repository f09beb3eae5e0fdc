package world

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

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

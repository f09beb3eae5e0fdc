// Package space is vector arithmetic in float64. Unlike gonum's r3 it rounds every product, so that
// no architecture fuses one into a sum and results have the same bits everywhere.
package space

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// Of converts a triple of coordinates.
func Of(p [3]float64) Vec { return Vec{p[0], p[1], p[2]} }

// Widen converts a vector of the kernels.
func Widen(v simd.Vec) Vec { return Vec{float64(v.X), float64(v.Y), float64(v.Z)} }

// Narrow is the inverse of Widen.
func (v Vec) Narrow() simd.Vec { return simd.Vec{X: float32(v.X), Y: float32(v.Y), Z: float32(v.Z)} }

// Array is the inverse of Of.
func (v Vec) Array() [3]float64 { return [3]float64{v.X, v.Y, v.Z} }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub is v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale is k·v.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k), float64(v.Z * k)} }

// Dot is the scalar product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) + float64(v.Z*w.Z) }

// Cross is the vector product.
func (v Vec) Cross(w Vec) Vec {
	return Vec{
		float64(v.Y*w.Z) - float64(v.Z*w.Y),
		float64(v.Z*w.X) - float64(v.X*w.Z),
		float64(v.X*w.Y) - float64(v.Y*w.X),
	}
}

// Length is the Euclidean norm.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Unit is the vector of length 1 in v's direction.
func (v Vec) Unit() Vec { return v.Scale(1 / v.Length()) }

// Perpendicular is some unit vector at right angles to v.
func (v Vec) Perpendicular() Vec {
	if math.Abs(v.X) > math.Abs(v.Z) {
		return Vec{-v.Y, v.X, 0}.Unit()
	}
	return Vec{0, -v.Z, v.Y}.Unit()
}

// Min is the lesser of each coordinate.
func (v Vec) Min(w Vec) Vec { return Vec{min(v.X, w.X), min(v.Y, w.Y), min(v.Z, w.Z)} }

// Max is the greater of each coordinate.
func (v Vec) Max(w Vec) Vec { return Vec{max(v.X, w.X), max(v.Y, w.Y), max(v.Z, w.Z)} }

// Within reports whether v lies in the box from lo to hi. A NaN lies in none.
func (v Vec) Within(lo, hi Vec) bool {
	return lo.X <= v.X && v.X <= hi.X && lo.Y <= v.Y && v.Y <= hi.Y && lo.Z <= v.Z && v.Z <= hi.Z
}

// Normal points out of the anticlockwise triangle abc, and is twice as long as its area.
func Normal(a, b, c Vec) Vec { return b.Sub(a).Cross(c.Sub(a)) }

package settle

import (
	"math"

	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// rotation is a unit quaternion.
type rotation struct {
	axis space.Vec // times the sine of half the angle
	cos  float64   // of half the angle
}

// flatAlong is the rotation that lays a body flat, with its long axis over the one given.
func flatAlong(long simd.Vec) rotation {
	along := space.Vec{X: float64(long.X), Y: float64(long.Y)}.Unit()
	sin := math.Copysign(math.Sqrt(max(1-along.X, 0)/2), along.Y)
	return rotation{space.Vec{Z: sin}, math.Sqrt(max(1+along.X, 0) / 2)}
}

// turned goes on by a small angle about an axis of the world, both given by one vector.
func (r rotation) turned(by space.Vec) rotation {
	half := by.Scale(0.5)
	axis, cos := r.axis.Add(half.Scale(r.cos)).Add(half.Cross(r.axis)), r.cos-half.Dot(r.axis)
	k := 1 / math.Sqrt(axis.Dot(axis)+float64(cos*cos))
	return rotation{axis.Scale(k), cos * k}
}

func (r rotation) apply(v space.Vec) space.Vec {
	twice := r.axis.Cross(v).Scale(2)
	return v.Add(twice.Scale(r.cos)).Add(r.axis.Cross(twice))
}

// rounded has the digits of rocks.csv, and a W that is not negative.
func (r rotation) rounded() simd.Quaternion {
	steps := math.Copysign(precision.QuaternionSteps, r.cos)
	round := func(x float64) float32 { return float32(math.RoundToEven(x*steps) / precision.QuaternionSteps) }
	return simd.Quaternion{X: round(r.axis.X), Y: round(r.axis.Y), Z: round(r.axis.Z), W: round(r.cos)}
}

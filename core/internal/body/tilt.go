package body

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// Tilted reports whether rock i dips from the bed.
func (b *Batch) Tilted(i int) bool { return b.TiltAlong[i] != 0 || b.TiltAcross[i] != 0 }

// Tilt poses a rock that is [Batch.Tilted], given the unit axes that it would have flat on the bed. It returns how far the
// rock then reaches from its centre across the bed.
func (b *Batch) Tilt(i int, flat *simd.Pose, m *Mesher) (below, above float32) {
	along, across := float64(b.TiltAlong[i]), float64(b.TiltAcross[i])
	angle := math.Sqrt(float64(along*along) + float64(across*across))
	sin, cos := exact.SincosDeg(angle)
	up := simd.Vec{X: float32(sin * along / angle), Y: float32(sin * across / angle), Z: float32(cos)}
	ahead := simd.Vec{X: up.Z, Z: -up.X} // which keeps the heading
	x, z := flat.Apply(ahead.Scale(1/ahead.Length())), flat.Apply(up)
	b.Poses.Set(i, simd.Pose{X: x.Scale(b.Length[i] / 2), Y: z.Cross(x).Scale(b.Width[i] / 2), Z: z.Scale(b.Height[i] / 2)})
	return b.Body(i).Span(m, flat.Z)
}

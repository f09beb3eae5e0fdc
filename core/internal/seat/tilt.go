package seat

import (
	"math"

	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// tilt turns rock i from the bed plane that it leans with, and sets it on that plane again. Its burial then counts in
// halves of its thickness across the bed.
func (s *Seater) tilt(b *body.Batch, i int) {
	var level simd.Pose
	b.Poses.Load(&level, i)
	unit := func(v simd.Vec) simd.Vec { return v.Scale(1 / v.Length()) }
	level = simd.Pose{X: unit(level.X), Y: unit(level.Y), Z: unit(level.Z)}

	along, across := float64(b.TiltAlong[i]), float64(b.TiltAcross[i])
	angle := math.Sqrt(float64(along*along) + float64(across*across))
	sin, cos := exact.SincosDeg(angle)
	up := simd.Vec{X: float32(sin * along / angle), Y: float32(sin * across / angle), Z: float32(cos)}
	x, z := level.Apply(unit(simd.Vec{X: up.Z, Z: -up.X})), level.Apply(up) // which keeps the heading
	b.Poses.Set(i, simd.Pose{X: x.Scale(b.Length[i] / 2), Y: z.Cross(x).Scale(b.Width[i] / 2), Z: z.Scale(b.Height[i] / 2)})

	below, above := b.Body(i).Span(&s.mesher, level.Z)
	sunk := float32((below + above) * b.Burial[i] / 2)
	b.Rise[i], b.ExposedHeight[i] = (below-sunk)/level.Z.Z, max(below+above-sunk, 0)
}

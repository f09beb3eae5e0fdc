package seat

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/simd"
)

// tilt turns rock i from the bed plane that it leans with, and sets it on that plane again. Its burial then counts in
// halves of its thickness across the bed.
func (s *Seater) tilt(b *body.Batch, i int) {
	var flat simd.Pose
	b.Poses.Load(&flat, i)
	unit := func(v simd.Vec) simd.Vec { return v.Scale(1 / v.Length()) }
	flat = simd.Pose{X: unit(flat.X), Y: unit(flat.Y), Z: unit(flat.Z)}
	below, above := b.Tilt(i, &flat, &s.mesher)
	sunk := float32((below + above) * b.Burial[i] / 2)
	b.Rise[i], b.ExposedHeight[i] = (below-sunk)/flat.Z.Z, max(below+above-sunk, 0)
}

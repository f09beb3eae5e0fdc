package pixelart

import (
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// familyBody makes the body of a boulder one metre long, exactly as a field would, but for any hollows.
func (m *maker) familyBody(rng *random.Stream) {
	r, s := &m.rock, &m.stone
	r.Shape = m.Look.family
	r.Resize(1)
	r.BodySeed[0], r.Length[0], r.Width[0], r.Height[0] = uint32(rng.Key()), 1, 0, 0
	r.RandomForms(body.Models{Tolerance: tolerance / float32(m.Width)}.Of(r.Shape))
	s.polytope = r.Body(0).Hull(s.polytope.Planes)
	s.exponent, s.sharpness = r.Exponent[0], float32(rng.Range(45, 70))

	tilt, roll, yaw := rng.Range(-8, 14), rng.Range(-14, 14), rng.Range(-40, 40)
	if r.Model.Upright {
		tilt, roll = 0, 0
	}
	height := max(r.Height[0], 2/float32(m.Width)) // a slab of less than two pixels would slip between the rays
	s.pose = stretchAndTurn(simd.Vec{X: 1, Y: r.Width[0], Z: height}, tilt, roll, yaw)
}

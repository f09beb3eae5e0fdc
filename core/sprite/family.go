package sprite

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// familyBody draws a boulder one metre long, exactly as a field would.
func (m *maker) familyBody(draws *random.Stream) {
	r, s := &m.rock, &m.stone
	r.Shape = m.Look.Shape.family
	r.ID, r.BodySeed, r.Planes = one(r.ID, 0), one(r.BodySeed, uint32(draws.Key())), one(r.Planes, 0)
	r.Length, r.Width, r.Height, r.Exponent = one(r.Length, 1), one(r.Width, 0), one(r.Height, 0), one(r.Exponent, 0)
	body.Draw(r, nil)
	m.bodies.Build(r, nil, tolerance/float32(m.Width))
	solid := m.bodies.Polytope(0)
	s.polytope = polytope.Polytope{Shell: solid.Shell, Planes: append(s.polytope.Planes[:0], solid.Planes...)}
	s.exponent, s.sharpness = r.Exponent[0], float32(draws.Range(45, 70))

	tilt, roll, yaw := draws.Range(-8, 14), draws.Range(-14, 14), draws.Range(-40, 40)
	if r.Shape == core.Prismatic { // columns stay upright
		tilt, roll = 0, 0
	}
	height := max(r.Height[0], 2/float32(m.Width)) // a slab of less than two pixels would slip between the rays
	s.pose = lay(simd.Vec{X: 1, Y: r.Width[0], Z: height}, tilt, roll, yaw)
}

func one[T any](s []T, value T) []T {
	s = simd.Resize(s, 1)
	s[0] = value
	return s
}

package pixelart

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

// familyBody makes the body of a boulder one metre long, exactly as a field would.
func (m *maker) familyBody(rng *random.Stream) {
	r, s := &m.rock, &m.stone
	r.Shape = m.Look.family
	r.ID, r.BodySeed, r.Planes = single(r.ID, 0), single(r.BodySeed, uint32(rng.Key())), single(r.Planes, 0)
	r.Length, r.Width, r.Height, r.Exponent = single(r.Length, 1), single(r.Width, 0), single(r.Height, 0), single(r.Exponent, 0)
	body.Draw(r, nil)
	m.bodies.Build(r, nil, tolerance/float32(m.Width))
	solid := m.bodies.Polytope(0)
	s.polytope = polytope.Polytope{Shell: solid.Shell, Planes: append(s.polytope.Planes[:0], solid.Planes...)}
	s.exponent, s.sharpness = r.Exponent[0], float32(rng.Range(45, 70))

	tilt, roll, yaw := rng.Range(-8, 14), rng.Range(-14, 14), rng.Range(-40, 40)
	if r.Shape == core.Prismatic { // columns stay upright
		tilt, roll = 0, 0
	}
	height := max(r.Height[0], 2/float32(m.Width)) // a slab of less than two pixels would slip between the rays
	s.pose = stretchAndTurn(simd.Vec{X: 1, Y: r.Width[0], Z: height}, tilt, roll, yaw)
}

func single[T any](s []T, value T) []T {
	s = simd.Resize(s, 1)
	s[0] = value
	return s
}

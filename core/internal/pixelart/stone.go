package pixelart

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// stone is a body posed in the world, in pixels, with its centre at the origin.
type stone struct {
	polytope   polytope.Polytope
	exponent   float32 // of the shell
	sharpness  float32 // how tightly the shading turns round an edge
	pose, dual simd.Pose

	screen    box
	low, high float32  // the least and the greatest Z
	corner    simd.Vec // X and Y are how far right and up the sprite's top left corner appears
}

// box bounds a stone on the screen, with top above bottom.
type box struct{ left, right, bottom, top float32 }

func (b box) width() float32  { return b.right - b.left }
func (b box) height() float32 { return b.top - b.bottom }

// shape makes the key's body, and poses it so that it is the key's width on the screen.
func (m *maker) shape() {
	s, rng := &m.stone, m.seed.With(forBody).Stream()
	tallest := float32(math.Inf(1))
	if m.Look.river {
		tallest = m.riverBody(&rng)
	} else {
		m.familyBody(&rng)
	}
	corners := m.corners()

	// Proportions are measured at the default pitch, so that a stone keeps them when the camera moves.
	const sin35, cos35 = 0.573576, 0.819152
	usual, low, high := measure(corners, sin35, cos35)
	across := float32(m.Width) / usual.width()
	other := across * min(1, tallest*usual.width()/usual.height())
	if s.screen = usual; m.Look.Pitch != defaultPitch {
		s.screen, _, _ = measure(corners, m.sinPitch, m.cosPitch)
	}
	s.screen = box{
		float32(s.screen.left * across), float32(s.screen.right * across),
		float32(s.screen.bottom * other), float32(s.screen.top * other),
	}
	s.low, s.high = float32(low*other), float32(high*other)
	for _, axis := range []*simd.Vec{&s.pose.X, &s.pose.Y, &s.pose.Z} {
		*axis = simd.Vec{X: float32(axis.X * across), Y: float32(axis.Y * other), Z: float32(axis.Z * other)}
	}
	s.dual = s.pose.Dual()
}

// corners gives the vertices of the stone as it is posed.
func (m *maker) corners() *simd.Vecs {
	m.mesher.Start(&m.stone.polytope, &m.stone.pose)
	return m.mesher.Vertices()
}

// measure gives the box of some points on the screen, and their least and greatest Z.
func measure(corners *simd.Vecs, sinPitch, cosPitch float32) (b box, low, high float32) {
	for i, x := range corners.X {
		z := corners.Z[i]
		up := float32(corners.Y[i]*sinPitch) + float32(z*cosPitch)
		widen(&b.left, &b.right, x)
		widen(&b.bottom, &b.top, up)
		widen(&low, &high, z)
	}
	return b, low, high
}

// widen is quicker than min and max, which spend most of their time on NaN and −0.
func widen(lo, hi *float32, v float32) {
	if v < *lo {
		*lo = v
	}
	if v > *hi {
		*hi = v
	}
}

// rays turns a grid of parallel rays from the world's coordinates into the body's own. The first
// ray passes through the point first.
func (s *stone) rays(first, col, row, direction simd.Vec) polytope.Rays {
	local := s.dual.Project
	return polytope.Rays{Origin: local(first), Col: local(col), Row: local(row), Direction: local(direction)}
}

// tolerance is how far, in pixels, a shell may lie from its superellipsoid.
const tolerance = 0.75

// stretchAndTurn stretches a body, tilts it about X, rolls it about Y and yaws it about Z. Angles are degrees.
func stretchAndTurn(stretch simd.Vec, tilt, roll, yaw float64) simd.Pose {
	axes := [3]simd.Vec{{X: stretch.X}, {Y: stretch.Y}, {Z: stretch.Z}}
	for _, degrees := range [3]float64{tilt, roll, yaw} {
		sin64, cos64 := exact.SincosDeg(degrees)
		sin, cos := float32(sin64), float32(cos64)
		for i, v := range axes { // turn about X, then bring the next axis round to be X
			axes[i] = simd.Vec{X: float32(v.Y*cos) - float32(v.Z*sin), Y: float32(v.Y*sin) + float32(v.Z*cos), Z: v.X}
		}
	}
	return simd.Pose{X: axes[0], Y: axes[1], Z: axes[2]}
}

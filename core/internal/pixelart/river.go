package pixelart

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/random"
	"github.com/clast-rocks/clast/internal/simd"
)

type interval = core.Range

// habit is one way for a river stone to look: a superellipsoid, worn flat on top and on some sides.
type habit struct {
	share                float64
	exponent             interval
	sides                int      // at least so many side planes, and at most two more
	top, side            interval // how far out the planes stand, as parts of the body's extent
	sharpness            interval
	elongation, flatness interval
	roll                 float64 // the most that either end is raised, in degrees
}

// habits were tuned by eye on the default bar. With less sharpness than this, stones look like eggs.
var habits = [...]habit{
	{ // cobble
		share: 0.44, exponent: interval{Min: 2.3, Max: 3.0}, sides: 4, roll: 14,
		top: interval{Min: 0.56, Max: 0.76}, side: interval{Min: 0.62, Max: 0.84}, sharpness: interval{Min: 22, Max: 48},
		elongation: interval{Min: 1.15, Max: 1.6}, flatness: interval{Min: 0.5, Max: 0.75},
	},
	{ // well rolled
		share: 0.10, exponent: interval{Min: 2.2, Max: 2.6}, sides: 3, roll: 12,
		top: interval{Min: 0.70, Max: 0.86}, side: interval{Min: 0.76, Max: 0.92}, sharpness: interval{Min: 12, Max: 22},
		elongation: interval{Min: 1.15, Max: 1.5}, flatness: interval{Min: 0.58, Max: 0.75},
	},
	{ // freshly broken
		share: 0.23, exponent: interval{Min: 2.5, Max: 3.2}, sides: 5, roll: 16,
		top: interval{Min: 0.52, Max: 0.70}, side: interval{Min: 0.54, Max: 0.74}, sharpness: interval{Min: 40, Max: 70},
		elongation: interval{Min: 1.15, Max: 1.5}, flatness: interval{Min: 0.65, Max: 0.85},
	},
	{ // disc
		share: 0.14, exponent: interval{Min: 2.3, Max: 2.8}, sides: 3, roll: 20,
		top: interval{Min: 0.45, Max: 0.60}, side: interval{Min: 0.72, Max: 0.90}, sharpness: interval{Min: 20, Max: 40},
		elongation: interval{Min: 1.1, Max: 1.35}, flatness: interval{Min: 0.38, Max: 0.5},
	},
	{ // roller
		share: 0.09, exponent: interval{Min: 2.2, Max: 2.7}, sides: 4, roll: 16,
		top: interval{Min: 0.66, Max: 0.82}, side: interval{Min: 0.68, Max: 0.88}, sharpness: interval{Min: 16, Max: 36},
		elongation: interval{Min: 1.7, Max: 2.0}, flatness: interval{Min: 0.7, Max: 0.85},
	},
}

// riverBody makes the body of a worn stone. It returns a cap on the ratio of the stone's height to
// its width on the screen.
func (m *maker) riverBody(rng *random.Stream) (tallest float32) {
	h := &habits[0]
	for i, u := 1, rng.Float()-h.share; u > 0 && i < len(habits); i++ {
		h = &habits[i]
		u -= h.share
	}
	within := func(r interval) float64 { return rng.Range(r.Min, r.Max) }
	s, exponent := &m.stone, within(h.exponent)
	s.exponent, s.sharpness = float32(exponent), float32(within(h.sharpness))
	m.shells.Reset()
	m.shells.Add(s.exponent, polytope.Meridians(float32(m.Width), tolerance))
	m.shells.Build()
	s.polytope = polytope.Polytope{Shell: m.shells.Profile(0), Planes: s.polytope.Planes[:0]}

	// The extent along a unit normal runs from 1, for a ball, to the sum of its parts, for a cube.
	cubic := (exact.Pow(2, 1-1/exponent) - math.Sqrt2) / (2 - math.Sqrt2)
	cut := func(x, y, z, fraction float64) {
		n := unit(vec(x, y, z))
		extent := 1 + float64(cubic*(math.Abs(float64(n.X))+math.Abs(float64(n.Y))+math.Abs(float64(n.Z))-1))
		s.polytope.Planes = append(s.polytope.Planes, simd.Plane{Normal: n, Offset: float32(fraction * extent)})
	}
	cut(rng.Range(-0.35, 0.35), rng.Range(-0.35, 0.35), 1, within(h.top))
	sides, start := h.sides+rng.Int(3), rng.Range(0, 360)
	if m.Width < 9 { // more facets would be less than a pixel each
		sides = 3 + sides%2
	}
	for i := range sides {
		sin, cos := exact.SincosDeg(start + 360*(float64(i)+rng.Range(-0.3, 0.3))/float64(sides))
		cut(cos, sin, rng.Range(-0.05, 0.75), within(h.side))
	}

	// A stone of a few pixels that is long, flat or aslant reads as a dash, so the smaller it is,
	// the nearer its proportions are kept to plain, plump ones.
	character := min(float64(m.Width-2)/10, 1)
	temper := func(plain, v float64) float64 { return plain + float64(character*(v-plain)) }
	elongation := temper(1.2, within(h.elongation))
	stretch := vec(1, 1/elongation, 1.2*temper(0.68, within(h.flatness))/elongation)
	s.pose = stretchAndTurn(stretch, rng.Range(-8, 14), temper(0, rng.Range(-h.roll, h.roll)), rng.Range(-40, 40))
	return float32(rng.Range(0.66, 0.76))
}

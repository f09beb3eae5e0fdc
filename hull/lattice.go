package hull

// Points are snapped to a lattice as fine as a float64 allows. Differences of coordinates are then
// exact, and an orientation test that floating point cannot settle is settled in integers: the static
// filter of Fortune and Van Wyk (1996), "Static analysis yields efficient exact integer arithmetic
// for computational geometry".

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/clast-rocks/clast/internal/space"
)

const (
	latticeBits = 52
	// latticeNoise bounds, in lattice steps, the error of a distance worked out in floating point.
	latticeNoise = 16
	// maxCoordinate and minSpread keep a hull within the range of a float32 mesh.
	maxCoordinate = 1e30
	minSpread     = 1e-30
)

// lattice maps a cloud to whole numbers within ±2^latticeBits.
type lattice struct {
	centre space.Vec
	scale  float64   // steps per unit, a power of two
	half   space.Vec // of the cloud's box, in steps
	// inputNoise is, in steps, how thick a flat cloud can seem from the rounding of its coordinates.
	inputNoise float64
	// slack bounds the error of a height worked out in floating point.
	slack float64
}

func (l *lattice) fit(points [][3]float64) error {
	lo := space.Vec{X: maxCoordinate, Y: maxCoordinate, Z: maxCoordinate}
	hi := lo.Scale(-1)
	for i := range points {
		p := space.Vec{X: points[i][0], Y: points[i][1], Z: points[i][2]}
		if p.Within(lo, hi) {
			continue
		}
		if !(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= maxCoordinate) {
			return fmt.Errorf("%w or is beyond ±%g: remove point %d, %v", ErrNonFinite, maxCoordinate, i+1, points[i])
		}
		lo, hi = lo.Min(p), hi.Max(p)
	}
	l.centre = lo.Add(hi).Scale(0.5)
	half := hi.Sub(l.centre).Max(l.centre.Sub(lo))
	_, exponent := math.Frexp(max(half.X, half.Y, half.Z, minSpread))
	l.scale = math.Ldexp(1, latticeBits-exponent)
	l.half = half.Scale(l.scale)

	largest := hi.Max(lo.Scale(-1))
	l.inputNoise = max(max(0x1p-49*(largest.X+largest.Y+largest.Z), minSpread)*l.scale, latticeNoise)
	// The errors add up to 36 roundings of the box's volume, each 2^-53 of it.
	l.slack = 64 * 0x1p-53 * 8 * (l.half.X + 1) * (l.half.Y + 1) * (l.half.Z + 1)
	return nil
}

// site is an input point, snapped to the lattice.
type site struct {
	space.Vec
	point int32 // its index in the input
	mark  int32 // scratch
}

func (q *Quickhull) addSite(points [][3]float64, i int) {
	p := space.Vec{X: points[i][0], Y: points[i][1], Z: points[i][2]}.Sub(q.lattice.centre).Scale(q.lattice.scale)
	snapped := space.Vec{X: math.RoundToEven(p.X), Y: math.RoundToEven(p.Y), Z: math.RoundToEven(p.Z)}
	q.sites = append(q.sites, site{Vec: snapped, point: int32(i)})
}

// height is how far s lies above the plane of f, times the length of its normal. The sign is exact.
func (q *Quickhull) height(f *facet, s *site) float64 {
	h := f.roughHeight(s.Vec)
	if h*h > q.lattice.slack*q.lattice.slack {
		return h
	}
	return q.exactHeight(f, s)
}

// exactHeight is height for a site whose rough height is within the slack. That is below 2^113, so
// arithmetic modulo 2^128 gives the true value, though its terms are far larger.
func (q *Quickhull) exactHeight(f *facet, s *site) float64 {
	a := q.sites[f.vertex[0]].Vec
	u, v, w := q.sites[f.vertex[1]].Sub(a), q.sites[f.vertex[2]].Sub(a), s.Sub(a)
	ux, uy, uz := int64(u.X), int64(u.Y), int64(u.Z)
	vx, vy, vz := int64(v.X), int64(v.Y), int64(v.Z)
	x := widen(uy).times(vz).plus(widen(-uz).times(vy)).times(int64(w.X))
	y := widen(uz).times(vx).plus(widen(-ux).times(vz)).times(int64(w.Y))
	z := widen(ux).times(vy).plus(widen(-uy).times(vx)).times(int64(w.Z))
	return x.plus(y).plus(z).float()
}

// int128 is a two's complement integer that wraps.
type int128 struct{ hi, lo uint64 }

func widen(n int64) int128 { return int128{uint64(n >> 63), uint64(n)} }

func (a int128) plus(b int128) int128 {
	lo, carry := bits.Add64(a.lo, b.lo, 0)
	return int128{a.hi + b.hi + carry, lo}
}

func (a int128) times(n int64) int128 {
	hi, lo := bits.Mul64(a.lo, uint64(n))
	return int128{hi + a.hi*uint64(n) + a.lo*uint64(n>>63), lo}
}

func (a int128) float() float64 {
	// With the low word read as signed, a small negative number loses nothing to cancellation.
	return float64(float64(int64(a.hi+a.lo>>63))*0x1p64) + float64(int64(a.lo))
}

package generated

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// Lattice takes the scene's metres to the coordinates of a lattice of random nodes. Those are linear in
// position and add exactly, so a cell's are the sum of its column's and its row's, wherever its tile begins.
type Lattice struct{ uPerX, uPerY, vPerX, vPerY float64 }

// NewLattice gives a lattice whose cells are some metres long toward a heading, and some wide.
func NewLattice(length, width, heading float64) Lattice {
	east, north := exact.SincosDeg(heading)
	u, v := (1<<simd.LatticeBits)/width, (1<<simd.LatticeBits)/length
	return Lattice{north * u, -east * u, east * v, north * v}
}

// At gives the coordinates of a point, or of an offset.
func (l *Lattice) At(x, y float64) (u, v uint32) {
	return uint32(int64(float64(x*l.uPerX) + float64(y*l.uPerY))), uint32(int64(float64(x*l.vPerX) + float64(y*l.vPerY)))
}

// points are where a sampler reads the bed: a row of offsets, from an origin that may change.
type points struct {
	n      int
	x, y   []float64 // the offsets of a grid's columns,
	dx, dy []float32 // or, if not nil, any offsets
}

// setColumns takes n columns of a grid, which are step apart.
func (p *points) setColumns(g raster.Grid, first, step, n int) {
	*p = points{n: n, x: simd.Resize(p.x, n), y: simd.Resize(p.y, n)}
	for i := range p.x {
		col := float64(first+i*step) + 0.5
		p.x[i], p.y[i] = col*g.ColX, col*g.ColY
	}
}

// coordinates gives those of the offsets.
func (p *points) coordinates(dst *simd.Coordinates, l *Lattice) {
	dst.U, dst.V = simd.Resize(dst.U, p.n), simd.Resize(dst.V, p.n)
	if p.dx != nil {
		const wrap = 1 << 32
		simd.OffsetCoordinates(dst, p.dx, p.dy,
			&simd.Linear{PerX: float32(l.uPerX / wrap), PerY: float32(l.uPerY / wrap)}, &simd.Linear{PerX: float32(l.vPerX / wrap), PerY: float32(l.vPerY / wrap)})
		return
	}
	for i, x := range p.x {
		dst.U[i], dst.V[i] = l.At(x, p.y[i])
	}
}

// slope is a linear function that is zero at the origin.
type slope struct{ perX, perY float64 }

func (s slope) at(x, y float64) float64 { return float64(s.perX*x) + float64(s.perY*y) }

// values gives a function at the offsets, in dst's storage. If it is periodic, whole numbers may be dropped.
func (p *points) values(dst []float32, s slope, periodic bool) []float32 {
	dst = simd.Resize(dst, p.n)
	if p.dx != nil {
		simd.PlaneHeights(dst, p.dx, p.dy, &simd.Linear{PerX: float32(s.perX), PerY: float32(s.perY)})
		return dst
	}
	for i, x := range p.x {
		if v := s.at(x, p.y[i]); periodic {
			dst[i] = fraction(v)
		} else {
			dst[i] = float32(v)
		}
	}
	return dst
}

func fraction(turns float64) float32 { return float32(turns - math.Floor(turns)) }

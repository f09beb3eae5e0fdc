package polytope

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// Outliner finds the convex polygon that points cover when seen from above. The method is Andrew's (1979),
// "Another efficient algorithm for convex hulls in two dimensions". The zero value is ready for one goroutine.
type Outliner struct {
	fence      simd.Fence
	keyX, keyY []uint32
	sorted     []sortable
	chain      []simd.Vec
}

// Outline runs anticlockwise from its westmost corner, at Z = 0. It is valid until the next call.
func (o *Outliner) Outline(x, y []float32) []simd.Vec {
	if o.fence.X == nil {
		o.fence = newFence()
	}
	n := len(x)
	x, y, o.keyX, o.keyY = simd.Resize(x, n), simd.Resize(y, n), simd.Resize(o.keyX, n), simd.Resize(o.keyY, n)
	simd.BuildFence(&o.fence, x, y)
	o.sorted = simd.Resize(o.sorted, simd.PackUnfenced(o.keyX, o.keyY, x, y, &o.fence))
	for i := range o.sorted {
		o.sorted[i] = sortable(o.keyX[i])<<32 | sortable(o.keyY[i])
	}
	slices.Sort(o.sorted)
	o.chain = appendLeftTurns(o.chain[:0], o.sorted)
	slices.Reverse(o.sorted)
	o.chain = appendLeftTurns(o.chain, o.sorted)
	return o.chain
}

func newFence() (f simd.Fence) {
	for _, list := range []*[]float32{&f.TowardX, &f.TowardY, &f.X, &f.Y, &f.PerX, &f.PerY, &f.Constant} {
		*list = simd.Table(make([]float32, simd.Lanes))
	}
	for i := range f.TowardX {
		sin, cos := exact.SincosDeg(float64(360*i) / simd.Lanes)
		f.TowardX[i], f.TowardY[i] = float32(cos), float32(sin)
	}
	return f
}

// sortable is a point in one word, which sorts by x and then by y.
type sortable uint64

func (s sortable) point() simd.Vec {
	return simd.Vec{X: fromSortKey(uint32(s >> 32)), Y: fromSortKey(uint32(s))}
}

func fromSortKey(key uint32) float32 {
	return math.Float32frombits(key ^ (uint32(int32(^key)>>31) | 1<<31))
}

// appendLeftTurns appends the chain through sorted points that only turns left, without its last point.
func appendLeftTurns(chain []simd.Vec, points []sortable) []simd.Vec {
	first := len(chain)
	for _, next := range points {
		p := next.point()
		for n := len(chain); n >= first+2 && chain[n-1].Sub(chain[n-2]).Cross(p.Sub(chain[n-1])).Z <= 0; n-- {
			chain = chain[:n-1]
		}
		chain = append(chain, p)
	}
	return chain[:max(len(chain)-1, first)]
}

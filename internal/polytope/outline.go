package polytope

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// AppendOutline appends the convex polygon that a mesh covers when seen from above, anticlockwise and at Z = 0.
// The method is Andrew's (1979), "Another efficient algorithm for convex hulls in two dimensions".
func AppendOutline(dst []simd.Vec, m *mesh.Mesh) []simd.Vec {
	points := appendRim(make([]sortable, 0, 128), m)
	slices.Sort(points)
	chain := appendLeftTurns(dst, points)
	slices.Reverse(points)
	return appendLeftTurns(chain, points)
}

// appendRim appends the vertices that may be on the outline. That leaves out those which have faces all
// round them that clearly look up, or clearly down.
func appendRim(dst []sortable, m *mesh.Mesh) []sortable {
	// A vertex has one word, so that a face adds to it in one step. Its two low quarters count the faces that do not clearly
	// look up, and down. Its high half sums each face's next corner less its last, which cancels round a closed fan.
	const notUp, notDown, turn = 1, 1 << 16, 1 << 32
	fans := append(make([]uint64, 0, 256), make([]uint64, len(m.X))...)
	x, y, seconds, thirds := m.X[:len(fans)], m.Y[:len(fans)], m.B[:len(m.A)], m.C[:len(m.A)]
	for t, first := range m.A {
		a, b, c := uint64(first), uint64(seconds[t]), uint64(thirds[t])
		left, right := float32((x[b]-x[a])*(y[c]-y[a])), float32((y[b]-y[a])*(x[c]-x[a]))
		// Signs take the place of branches, which could not be predicted.
		unclear := float32(1e-3*math.Float32frombits(math.Float32bits(left+right)&^(1<<31))) + 1e-20
		looks := uint64(math.Float32bits(left-right-unclear)>>31*notUp | math.Float32bits(right-left-unclear)>>31*notDown)
		fans[a] += looks + (b-c)*turn
		fans[b] += looks + (c-a)*turn
		fans[c] += looks + (a-b)*turn
	}
	for v, fan := range fans {
		if uint16(fan/notUp) != 0 && uint16(fan/notDown) != 0 || fan >= turn {
			dst = append(dst, sortable(orderedBits(m.X[v]))<<32|sortable(orderedBits(m.Y[v])))
		}
	}
	return dst
}

// sortable is a point in one word, which sorts by x and then by y.
type sortable uint64

func (s sortable) point() simd.Vec {
	return simd.Vec{X: fromOrderedBits(uint32(s >> 32)), Y: fromOrderedBits(uint32(s))}
}

func orderedBits(x float32) uint32 {
	bits := math.Float32bits(x + 0) // which makes −0 into 0
	return bits ^ (uint32(int32(bits)>>31) | 1<<31)
}

func fromOrderedBits(bits uint32) float32 {
	return math.Float32frombits(bits ^ (uint32(int32(^bits)>>31) | 1<<31))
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

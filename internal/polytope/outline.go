package polytope

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Outline is the convex polygon that a mesh covers when seen from above, anticlockwise and at Z = 0.
// The method is Andrew's (1979), "Another efficient algorithm for convex hulls in two dimensions".
func Outline(m *mesh.Mesh) []simd.Vec {
	if len(m.X) == 0 {
		return nil
	}
	points := outerPoints(make([]sortable, 0, 128), m.X, m.Y)
	slices.Sort(points)
	chain := appendLeftTurns(make([]simd.Vec, 0, 32), points)
	slices.Reverse(points)
	return appendLeftTurns(chain, points)
}

// outerPoints appends the points that are not well inside the octagon of the furthest ones.
func outerPoints(dst []sortable, xs, ys []float32) []sortable {
	ys = ys[:len(xs)]
	var corners [8]int // anticlockwise from the east
	furthest := [8]float32{-Miss, -Miss, -Miss, -Miss, Miss, Miss, Miss, Miss}
	for i, x := range xs {
		for k, along := range [4]float32{x, x + ys[i], ys[i], ys[i] - x} {
			if along > furthest[k] {
				furthest[k], corners[k] = along, i
			}
			if along < furthest[k+4] {
				furthest[k+4], corners[k+4] = along, i
			}
		}
	}
	size := max(furthest[0], furthest[2], -furthest[4], -furthest[6])
	sides := make([]simd.Plane, 0, len(corners))
	for k, i := range corners {
		from, next := simd.Vec{X: xs[i], Y: ys[i]}, corners[(k+1)%len(corners)]
		if outward := (simd.Vec{X: ys[next] - from.Y, Y: from.X - xs[next]}); outward != (simd.Vec{}) {
			sides = append(sides, simd.Plane{Normal: outward, Offset: outward.Dot(from) - float32(1e-4*size*size)})
		}
	}
	for i, x := range xs {
		var signs uint32 // take the place of branches, which could not be predicted
		for k := range sides {
			side := &sides[k]
			signs |= math.Float32bits(side.Offset - float32(side.Normal.X*x) - float32(side.Normal.Y*ys[i]))
		}
		if signs>>31 != 0 {
			dst = append(dst, sortable(orderedBits(x))<<32|sortable(orderedBits(ys[i])))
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

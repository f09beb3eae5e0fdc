package polytope

import (
	"cmp"
	"slices"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// Outline is the convex polygon that a mesh covers when seen from above, anticlockwise and at Z = 0.
// The method is Andrew's (1979), "Another efficient algorithm for convex hulls in two dimensions".
func Outline(m *mesh.Mesh) []simd.Vec {
	points := make([]simd.Vec, len(m.X))
	for i := range points {
		points[i] = simd.Vec{X: m.X[i], Y: m.Y[i]}
	}
	slices.SortFunc(points, func(a, b simd.Vec) int {
		if a.X != b.X {
			return cmp.Compare(a.X, b.X)
		}
		return cmp.Compare(a.Y, b.Y)
	})
	lower := leftTurns(points)
	slices.Reverse(points)
	return slices.Concat(lower, leftTurns(points))
}

// leftTurns is the chain through sorted points that only turns left, without its last point.
func leftTurns(points []simd.Vec) []simd.Vec {
	var chain []simd.Vec
	for _, p := range points {
		for n := len(chain); n >= 2 && chain[n-1].Sub(chain[n-2]).Cross(p.Sub(chain[n-1])).Z <= 0; n-- {
			chain = chain[:n-1]
		}
		chain = append(chain, p)
	}
	return chain[:max(len(chain)-1, 0)]
}

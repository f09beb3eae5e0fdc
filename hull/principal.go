package hull

import (
	"cmp"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/space"
)

// alongPrincipalAxes turns a hull's vertices so that its longest extent lies along x and its shortest
// along z, and centres their box, of which it also returns half the size.
func alongPrincipalAxes(h *Hull) (turned [][3]float64, half space.Vec) {
	type axis struct {
		direction    space.Vec
		middle, half float64
	}
	origin := space.Of(h.Vertices[0])
	var axes [3]axis
	for i, direction := range eigenvectors(covariance(h, origin)) {
		var lo, hi float64
		for _, p := range h.Vertices {
			along := space.Of(p).Sub(origin).Dot(direction)
			lo, hi = min(lo, along), max(hi, along)
		}
		axes[i] = axis{direction, float64((lo + hi) / 2), float64((hi - lo) / 2)}
	}
	slices.SortStableFunc(axes[:], func(a, b axis) int { return cmp.Compare(b.half, a.half) })
	flip := func(a *axis) { a.direction, a.middle = a.direction.Scale(-1), -a.middle }
	// A rock that was scanned lying flat stays the right way up, and none becomes its mirror image.
	if axes[2].direction.Z < 0 {
		flip(&axes[2])
	}
	if axes[0].direction.Cross(axes[1].direction).Dot(axes[2].direction) < 0 {
		flip(&axes[1])
	}
	turned = make([][3]float64, len(h.Vertices))
	for i, p := range h.Vertices {
		for k, a := range axes {
			turned[i][k] = space.Of(p).Sub(origin).Dot(a.direction) - a.middle
		}
	}
	return turned, space.Vec{X: axes[0].half, Y: axes[1].half, Z: axes[2].half}
}

// covariance is that of the solid hull, so it does not matter where a scanner sampled densely. It
// sums tetrahedra that share the origin.
func covariance(h *Hull, origin space.Vec) (m [3][3]float64) {
	var volume float64
	var moment space.Vec
	for _, t := range h.Triangles {
		a, b, c := h.corners(t)
		a, b, c = a.Sub(origin), b.Sub(origin), c.Sub(origin)
		weight, sum := a.Cross(b).Dot(c), a.Add(b).Add(c)
		volume, moment = volume+weight, moment.Add(sum.Scale(weight))
		for _, v := range [][3]float64{a.Array(), b.Array(), c.Array(), sum.Array()} {
			for i := range m {
				for j := range m {
					m[i][j] += float64(v[i] * v[j] * weight)
				}
			}
		}
	}
	mean := moment.Scale(0.25 / volume).Array()
	for i := range m {
		for j := range m {
			m[i][j] = m[i][j]/(20*volume) - float64(mean[i]*mean[j])
		}
	}
	return m
}

// eigenvectors diagonalises a symmetric matrix by Jacobi's rotations. gonum's solver would not give
// the same bits on every architecture.
func eigenvectors(m [3][3]float64) [3]space.Vec {
	const sweeps = 8 // convergence is quadratic, and five reach the last bit
	vectors := [3][3]float64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	for step := range 3 * sweeps {
		p, q := step%3, (step+1)%3
		// Rounding error must not turn a cube or a column, whose axes are equally good any way round.
		if math.Abs(m[p][q]) <= 1e-12*(m[p][p]+m[q][q]) {
			continue
		}
		theta := (m[q][q] - m[p][p]) / (2 * m[p][q])
		tan := math.Copysign(1, theta) / (math.Abs(theta) + math.Sqrt(float64(theta*theta)+1))
		cos := 1 / math.Sqrt(float64(tan*tan)+1)
		sin := tan * cos
		rotate := func(a, b *float64) {
			*a, *b = float64(cos**a)-float64(sin**b), float64(sin**a)+float64(cos**b)
		}
		for k := range m {
			rotate(&m[p][k], &m[q][k])
			rotate(&vectors[p][k], &vectors[q][k])
		}
		for k := range m {
			rotate(&m[k][p], &m[k][q])
		}
	}
	return [3]space.Vec{space.Of(vectors[0]), space.Of(vectors[1]), space.Of(vectors[2])}
}

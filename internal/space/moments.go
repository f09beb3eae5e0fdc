package space

import "math"

// Moments sums those of a solid over the triangles that bound it, as tetrahedra that share the origin.
// So it does not matter where a scanner sampled densely.
type Moments struct {
	volume float64 // times 6
	first  Vec
	second [3][3]float64
}

// Add takes a triangle that is anticlockwise when seen from outside.
func (m *Moments) Add(a, b, c Vec) {
	weight, sum := a.Cross(b).Dot(c), a.Add(b).Add(c)
	m.volume, m.first = m.volume+weight, m.first.Add(sum.Scale(weight))
	for _, v := range [...][3]float64{a.Array(), b.Array(), c.Array(), sum.Array()} {
		for i := range v {
			for j := range v {
				m.second[i][j] += float64(v[i] * v[j] * weight)
			}
		}
	}
}

// Volume is negative if the triangles are wound inward.
func (m *Moments) Volume() float64 { return m.volume / 6 }

// Centre is the centre of mass.
func (m *Moments) Centre() Vec { return m.first.Scale(0.25 / m.volume) }

// Covariance is that of the solid's points. Its eigenvectors are the axes of inertia.
func (m *Moments) Covariance() (c [3][3]float64) {
	mean := m.Centre().Array()
	for i := range c {
		for j := range c {
			c[i][j] = m.second[i][j]/(20*m.volume) - float64(mean[i]*mean[j])
		}
	}
	return c
}

// Between is the covariance of a solid's coordinates along two directions, given that along x, y and z.
func Between(covariance [3][3]float64, a, b Vec) float64 {
	return a.Dot(Vec{b.Dot(Of(covariance[0])), b.Dot(Of(covariance[1])), b.Dot(Of(covariance[2]))})
}

// Eigenvectors diagonalises a symmetric matrix by Jacobi's rotations. gonum's solver would not give
// the same bits on every architecture.
func Eigenvectors(m [3][3]float64) [3]Vec {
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
	return [3]Vec{Of(vectors[0]), Of(vectors[1]), Of(vectors[2])}
}

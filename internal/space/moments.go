package space

import (
	"cmp"
	"math"
	"slices"
)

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

// Frame is a turned box: three right-handed axes, with the box's middle and half its size along each.
type Frame struct {
	Axes         [3]Vec
	Middle, Half Vec
}

// Local gives a point along the frame's axes, from the middle of its box.
func (f *Frame) Local(p Vec) Vec {
	return Vec{p.Dot(f.Axes[0]), p.Dot(f.Axes[1]), p.Dot(f.Axes[2])}.Sub(f.Middle)
}

// FrameAlong is the box round some points along three unit vectors at right angles, with its longest
// side first and its shortest last. With upright, the last stays so whatever its side.
func FrameAlong(points []Vec, directions [3]Vec, upright bool) Frame {
	type axis struct {
		direction    Vec
		middle, half float64
	}
	var axes [3]axis
	free := axes[:]
	if upright {
		free = axes[:2]
	}
	for i, direction := range directions {
		lo, hi := math.Inf(1), math.Inf(-1)
		for _, p := range points {
			along := p.Dot(direction)
			lo, hi = min(lo, along), max(hi, along)
		}
		axes[i] = axis{direction, float64((lo + hi) / 2), float64((hi - lo) / 2)}
	}
	slices.SortStableFunc(free, func(a, b axis) int { return cmp.Compare(b.half, a.half) })
	flip := func(a *axis) { a.direction, a.middle = a.direction.Scale(-1), -a.middle }
	// A rock that was scanned lying flat stays the right way up, and none becomes its mirror image.
	x, y, z := &axes[0], &axes[1], &axes[2]
	if z.direction.Z < 0 {
		flip(z)
	}
	if x.direction.Cross(y.direction).Dot(z.direction) < 0 {
		flip(y)
	}
	return Frame{[3]Vec{x.direction, y.direction, z.direction}, Vec{x.middle, y.middle, z.middle}, Vec{x.half, y.half, z.half}}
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

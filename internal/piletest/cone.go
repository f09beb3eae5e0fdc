package piletest

import (
	"math"
	"slices"
)

// vec6 is a force with its torque, or a point with a weight.
type vec6 [6]float64

func (a vec6) dot(b vec6) float64 {
	return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] + a[4]*b[4] + a[5]*b[5]
}

func (a vec6) norm() float64 { return math.Sqrt(a.dot(a)) }

// plus is a + k·b.
func (a vec6) plus(k float64, b vec6) vec6 {
	for i := range a {
		a[i] += k * b[i]
	}
	return a
}

// shortfall is what remains of a target after the sum of generators, with no negative weight, that comes
// nearest to it. best gives the generator that reaches farthest in a direction, so there may be any number
// of them. All are about 1 long. The method is that of Lawson and Hanson (1974).
func shortfall(target vec6, best func(direction vec6) vec6) vec6 {
	const negligible, maxSteps = 1e-8, 500
	var active []vec6
	var weights []float64
	rest := target
	for step := 0; step < maxSteps && rest.norm() > negligible && len(active) < len(target); step++ {
		next := best(rest)
		if next.dot(rest) <= negligible*rest.norm() {
			break
		}
		active, weights = append(active, next), append(weights, 0)
		for {
			var wanted vec6
			wanted, rest = leastSquares(active, target)
			// Go toward the wanted weights until one reaches zero, and drop its generator.
			share, blocking := 1.0, -1
			for i, w := range weights {
				if wanted[i] < 0 && w/(w-wanted[i]) <= share {
					share, blocking = w/(w-wanted[i]), i
				}
			}
			for i, w := range weights {
				weights[i] = max(0, w+share*(wanted[i]-w))
			}
			if blocking < 0 {
				break
			}
			active, weights = slices.Delete(active, blocking, blocking+1), slices.Delete(weights, blocking, blocking+1)
		}
	}
	return rest
}

// leastSquares fits independent columns to a target, by Gram-Schmidt. Every projection is made twice, so
// that a tiny remainder still points the right way.
func leastSquares(columns []vec6, target vec6) (weights, rest vec6) {
	var basis, coordinates [6]vec6
	project := func(v vec6, n int) (along, across vec6) {
		for range 2 {
			for i, q := range basis[:n] {
				d := q.dot(v)
				along[i], v = along[i]+d, v.plus(-d, q)
			}
		}
		return along, v
	}
	for i, column := range columns {
		coordinates[i], column = project(column, i)
		coordinates[i][i] = column.norm()
		basis[i] = vec6{}.plus(1/coordinates[i][i], column)
	}
	along, rest := project(target, len(columns))
	for i := len(columns) - 1; i >= 0; i-- {
		weights[i] = along[i] / coordinates[i][i]
		along = along.plus(-weights[i], coordinates[i])
	}
	return weights, rest
}

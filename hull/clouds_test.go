package hull_test

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/spatial/r3"
)

type cloud [][3]float64

func vecOf(p [3]float64) r3.Vec { return r3.Vec{X: p[0], Y: p[1], Z: p[2]} }

func drawCloud(n int, draw func(*rand.Rand) r3.Vec) cloud {
	rng := rand.New(rand.NewPCG(uint64(n), 1))
	return make(cloud, n).mapped(func(r3.Vec) r3.Vec { return draw(rng) })
}

func gaussian(rng *rand.Rand) r3.Vec {
	return r3.Vec{X: rng.NormFloat64(), Y: rng.NormFloat64(), Z: rng.NormFloat64()}
}
func onSphere(rng *rand.Rand) r3.Vec { return r3.Unit(gaussian(rng)) }
func inBall(rng *rand.Rand) r3.Vec   { return r3.Scale(math.Cbrt(rng.Float64()), onSphere(rng)) }
func inCube(rng *rand.Rand) r3.Vec {
	return r3.Vec{X: rng.Float64(), Y: rng.Float64(), Z: rng.Float64()}
}

// gridCloud has n points a side, one apart.
func gridCloud(n int) (c cloud) {
	for i := range n * n * n {
		c = append(c, [3]float64{float64(i % n), float64(i / n % n), float64(i / n / n)})
	}
	return c
}

// cylinderCloud has rings of n points with radius 1, one apart, and the points of their axis.
func cylinderCloud(n, rings int) (c cloud) {
	for z := range rings {
		c = append(c, [3]float64{0, 0, float64(z)})
		for i := range n {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			c = append(c, [3]float64{cos, sin, float64(z)})
		}
	}
	return c
}

func (c cloud) mapped(f func(r3.Vec) r3.Vec) cloud {
	out := make(cloud, len(c))
	for i, p := range c {
		v := f(vecOf(p))
		out[i] = [3]float64{v.X, v.Y, v.Z}
	}
	return out
}

func (c cloud) scaled(x, y, z float64) cloud {
	return c.mapped(func(v r3.Vec) r3.Vec { return r3.Vec{X: v.X * x, Y: v.Y * y, Z: v.Z * z} })
}

func (c cloud) moved(by r3.Vec) cloud {
	return c.mapped(func(v r3.Vec) r3.Vec { return r3.Add(v, by) })
}

func (c cloud) turned() cloud {
	return c.mapped(r3.NewRotation(0.7, r3.Vec{X: 1, Y: 2, Z: 3}).Rotate)
}

var utm = r3.Vec{X: 500000, Y: 5400000, Z: -30}

// awkwardClouds are the kinds that break hull builders.
func awkwardClouds() map[string]cloud {
	sphere, ball := drawCloud(500, onSphere), drawCloud(5000, inBall)
	return map[string]cloud{
		"sphere":            sphere,
		"ball":              ball,
		"cube":              drawCloud(5000, inCube),
		"gaussian":          drawCloud(5000, gaussian),
		"lopsided":          ball.mapped(func(v r3.Vec) r3.Vec { return r3.Vec{X: math.Exp(5 * v.X), Y: math.Exp(5 * v.Y), Z: math.Exp(5 * v.Z)} }),
		"lattice":           gridCloud(15),
		"decimal lattice":   gridCloud(9).scaled(0.1, 0.3, 0.7),
		"turned lattice":    gridCloud(15).turned(),
		"voxel ball":        ball.scaled(9, 9, 9).mapped(func(v r3.Vec) r3.Vec { return r3.Vec{X: math.Round(v.X), Y: math.Round(v.Y), Z: math.Round(v.Z)} }),
		"repeated":          append(append(sphere[:100:100], sphere[:100]...), sphere[:100]...),
		"nearly repeated":   append(sphere.scaled(1+1e-15, 1, 1-1e-15), sphere...),
		"cylinder":          cylinderCloud(200, 5),
		"turned cylinder":   cylinderCloud(200, 5).turned(),
		"cone":              append(cylinderCloud(300, 1), [3]float64{0, 0, 2}).turned(),
		"wafer":             ball.scaled(1, 1, 1e-8),
		"turned wafer":      ball.scaled(1, 1, 1e-7).turned(),
		"turned needle":     sphere.scaled(1, 1e-4, 1e-4).turned(),
		"cobble at UTM":     ball.scaled(0.03, 0.02, 0.01).moved(utm),
		"lattice at UTM":    gridCloud(9).scaled(0.1, 0.1, 0.1).turned().moved(utm),
		"thin slab at UTM":  ball.scaled(1, 1, 1e-6).moved(utm),
		"microscopic":       sphere.scaled(1e-20, 1e-20, 1e-20),
		"astronomical ball": ball.scaled(1e20, 1e20, 1e20),
	}
}

package silhouette

import (
	"math"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// torus lies level, with the radii 1 and 0.4. A point is moved by bend.
func torus(around, across uint32, bend func(x, y, z float64) (float64, float64, float64)) *mesh.Mesh {
	m := new(mesh.Mesh)
	at := func(i, k uint32) uint32 { return i%around*across + k%across }
	for i := range around {
		for k := range across {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(around))
			up, out := math.Sincos(2 * math.Pi * float64(k) / float64(across))
			x, y, z := bend((1+0.4*out)*cos, (1+0.4*out)*sin, 0.4*up)
			m.X, m.Y, m.Z = append(m.X, float32(x)), append(m.Y, float32(y)), append(m.Z, float32(z))
			m.A, m.B, m.C = append(m.A, at(i, k), at(i, k)), append(m.B, at(i+1, k), at(i+1, k+1)), append(m.C, at(i+1, k+1), at(i, k+1))
		}
	}
	return m
}

func over(m *mesh.Mesh, ground func(x, y float64) float64) (clearance []float32) {
	for v, z := range m.Z {
		clearance = append(clearance, z-float32(ground(float64(m.X[v]), float64(m.Y[v]))))
	}
	return clearance
}

func TestARingHasAHoleAndMayBeCutInTwo(t *testing.T) {
	m := torus(64, 32, func(x, y, z float64) (float64, float64, float64) { return x, y, z })
	var tracer Tracer
	for _, tc := range []struct {
		name   string
		ground func(x, y float64) float64
		rings  []int
		area   float64
	}{
		{"clear", func(_, _ float64) float64 { return -1 }, []int{2}, 4 * math.Pi * 0.4},
		{"sunk", func(_, _ float64) float64 { return 0.2 }, []int{2}, 4 * math.Pi * math.Sqrt(0.12)},
		{"under a ridge", func(x, _ float64) float64 { return 1 - 4*math.Abs(x) }, []int{1, 1}, math.NaN()},
		{"buried", func(_, _ float64) float64 { return 1 }, nil, 0},
	} {
		shape := tracer.Trace(m, over(m, tc.ground))
		var rings []int
		for _, polygon := range shape {
			if rings = append(rings, len(polygon)); polygon[0].Orientation() != orb.CCW || !polygon[0].Closed() {
				t.Errorf("%s: an outer ring is open or clockwise", tc.name)
			}
		}
		if area := planar.Area(shape); !slices.Equal(rings, tc.rings) || math.Abs(area-tc.area) > 0.01*tc.area {
			t.Errorf("%s: rings %v with an area of %g, want %v and %g", tc.name, rings, area, tc.rings, tc.area)
		}
	}
}

// covered reports whether a ray down through a point meets the mesh above the ground.
func covered(m *mesh.Mesh, clearance []float32, p orb.Point) bool {
	at := func(v uint32) orb.Point { return orb.Point{float64(m.X[v]), float64(m.Y[v])} }
	for i, a := range m.A {
		b, c := m.B[i], m.C[i]
		area := space.Turn(at(a), at(b), at(c))
		u, v, w := space.Turn(p, at(b), at(c))/area, space.Turn(at(a), p, at(c))/area, space.Turn(at(a), at(b), p)/area
		if min(u, v, w) >= 0 && u*float64(clearance[a])+v*float64(clearance[b])+w*float64(clearance[c]) > 0 {
			return true
		}
	}
	return false
}

func TestTheOutlineHoldsThePointsWhereRaysMeetTheMesh(t *testing.T) {
	var tracer Tracer
	rapid.Check(t, func(t *rapid.T) {
		// Six sides across give upright faces, and so does a quarter turn.
		sin, cos := math.Sincos(math.Pi / 16 * float64(rapid.IntRange(0, 8).Draw(t, "tilt")))
		wave, level := float64(rapid.IntRange(0, 2).Draw(t, "wave")), rapid.Float64Range(-1.5, 0.5).Draw(t, "level")
		m := torus(rapid.Uint32Range(3, 16).Draw(t, "around"), rapid.Uint32Range(3, 8).Draw(t, "across"), func(x, y, z float64) (float64, float64, float64) {
			z += 0.3 * wave * math.Sin(3*x)
			return x, y*cos - z*sin, y*sin + z*cos
		})
		clearance := over(m, func(x, y float64) float64 { return level + 0.2*wave*math.Cos(4*x+y) })
		shape, wrong := tracer.Trace(m, clearance), 0
		for i := range 400 {
			p := orb.Point{float64(i%20)*0.15 - 1.4321, float64(i/20)*0.15 - 1.4123}
			if planar.MultiPolygonContains(shape, p) != covered(m, clearance, p) && planar.DistanceFrom(shape, p) > 1e-3 {
				wrong++
			}
		}
		if wrong > 0 {
			t.Fatalf("%d points are on the wrong side of %v", wrong, shape)
		}
	})
}

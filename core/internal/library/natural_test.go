package library

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polyhedron"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/shapetest"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

var naturalShapes = []core.Shape{core.Broken, core.Weathered, core.Worn}

func stretched(p *polyhedron.Polyhedron, length, width, height float32) *meshtest.File {
	pose := simd.Quaternion{W: 1}.Pose(length, width, height)
	return shapetest.Of(new(polyhedron.Mesher).Start(p, &pose))
}

// A closed mesh cannot run through itself if all its faces turn away from one point. The block's own origin is such a point, but
// the test does not take that on trust.
func TestEveryNaturalMeshIsSound(t *testing.T) {
	for _, shape := range naturalShapes {
		t.Run(shape.String(), func(t *testing.T) {
			t.Parallel()
			for i, form := range Natural(shape).Forms {
				for k, vertices := range levelVertices {
					if k > 3 && i%(1<<k) != k { // the fine ones are slow
						continue
					}
					p := form.levels[k].mesh()
					m := stretched(p, 1, 0.9, 0.8)
					if err := shapetest.Check(m); err != nil || p.Vertices() != vertices {
						t.Fatalf("form %d has %d of %d vertices: %v", i, p.Vertices(), vertices, err)
					}
					if i%16 != k {
						continue
					}
					if f := shapetest.Measure(t, m); math.Abs(f.WidthRatio-0.9) > 1e-4 || math.Abs(f.HeightRatio-0.8/0.9) > 1e-4 {
						t.Errorf("along its axes of inertia, form %d of %d vertices has the ratios %v and %v", i, vertices, f.WidthRatio, f.HeightRatio)
					}
				}
			}
		})
	}
}

// At the longest rock that a level serves, most of its area is within the tolerance of the block. docs/shapes.md has the figures.
func TestLevelsKeepTheirTolerance(t *testing.T) {
	for _, c := range []struct {
		name        string
		wear        wear
		level       int
		near, about float64 // the least shares within 1 and 2.5 tolerances
	}{
		{"broken", broken, 3, 0.93, 0.99}, {"broken", broken, 5, 0.85, 0.99}, {"broken", broken, 8, 0.6, 0.92},
		{"weathered", weathered, 8, 0.8, 0.99}, {"worn", worn, 8, 0.99, 0.999},
	} {
		t.Run(fmt.Sprint(c.name, levelVertices[c.level]), func(t *testing.T) {
			t.Parallel()
			var near, about, all float64
			for i := range 12 {
				for area, off := range departures(c.wear.block(20*i), c.level) {
					if all += area; off <= 1 {
						near += area
					}
					if off <= 2.5 {
						about += area
					}
				}
			}
			t.Logf("%.3f is within the tolerance, and %.3f within 2.5", near/all, about/all)
			if near < c.near*all || about < c.about*all || near == all {
				t.Errorf("want at least %v and %v, and not all within the tolerance", c.near, c.about)
			}
		})
	}
}

// departures yields the area of each triangle of a level, and how many tolerances a random point of it lies from the block.
func departures(b *simd.Block, level int) iter.Seq2[float64, float64] {
	return func(yield func(area, off float64) bool) {
		s, random := simplified(b, level), rand.New(rand.NewPCG(1, 2))
		lo, hi := s.Bounds()
		tolerance := max(hi.X-lo.X, hi.Y-lo.Y) / float64(naturalUpTo(levelVertices[level]))
		var ideal simd.Vecs
		ideal.Resize(1)
		for t := range s.Triangles() {
			u, v, w := s.Triangle(t)
			out, across, normal := math.Sqrt(random.Float64()), random.Float64(), space.Normal(u, v, w)
			p := u.Scale(1 - out).Add(v.Scale(out * across)).Add(w.Scale(out * (1 - across)))
			ideal.Set(0, p.Scale(1/space.Vec{X: p.X / typical.X, Y: p.Y / typical.Y, Z: p.Z / typical.Z}.Length()).Narrow())
			simd.BlockSurface(&ideal, b)
			if !yield(normal.Length()/2, math.Abs(space.Widen(ideal.At(0)).Sub(p).Dot(normal.Unit()))/tolerance) {
				return
			}
		}
	}
}

// Tables that users keep name these bodies by their seeds.
func TestGoldenNaturalMeshes(t *testing.T) {
	hash := sha256.New()
	for _, shape := range naturalShapes {
		for seed := range uint32(6) {
			m := stretched(Natural(shape).Pick(seed*51).Mesh(float32(int(8)<<seed)), 2, 2, 2)
			if err := binary.Write(hash, binary.LittleEndian, m.Vertices); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "d697f42f6a5712ae"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkLevel(b *testing.B) {
	for _, k := range []int{3, 5} {
		b.Run(fmt.Sprint(levelVertices[k]), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				polyhedron.New(naturalSurface(broken.block(i%naturalForms), k))
			}
		})
	}
}

package library

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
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

// At the longest rock that a level serves, most of it is within the tolerance of the block.
func TestLevelsKeepTheirTolerance(t *testing.T) {
	for _, w := range []wear{broken, worn} {
		for k, vertices := range levelVertices[:7] {
			var errors []float64
			for i := range 6 {
				b := w.block(i)
				s := simplified(b, k)
				lo, hi := s.Bounds()
				var ideal simd.Vecs
				ideal.Resize(1)
				for t := range s.Triangles() {
					u, v, w := s.Triangle(t)
					middle := u.Add(v).Add(w).Scale(1.0 / 3)
					ideal.Set(0, middle.Scale(1/space.Vec{X: middle.X / typical.X, Y: middle.Y / typical.Y, Z: middle.Z / typical.Z}.Length()).Narrow())
					simd.BlockSurface(&ideal, b)
					off := space.Widen(ideal.At(0)).Sub(middle).Dot(space.Normal(u, v, w).Unit())
					errors = append(errors, math.Abs(off)/max(hi.X-lo.X, hi.Y-lo.Y)*float64(naturalUpTo(vertices)))
				}
			}
			slices.Sort(errors)
			if most, nearlyAll := errors[len(errors)*2/3], errors[len(errors)*19/20]; most > 1 || nearlyAll > 2.5 || most < 0.1 {
				t.Errorf("with %d vertices, two thirds are within %.2f tolerances, and 95%% within %.2f", vertices, most, nearlyAll)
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

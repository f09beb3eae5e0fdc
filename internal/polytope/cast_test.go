package polytope_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

func ExampleCaster() {
	// A cube with one upper edge planed off, seen from above.
	body := polytope.Polytope{Planes: []simd.Plane{{Normal: simd.Vec{X: 1, Z: 1}, Offset: 1}}}
	rays := polytope.Rays{Origin: simd.Vec{Z: 2}, Col: simd.Vec{X: 0.75}, Row: simd.Vec{Y: 0.75}, Direction: simd.Vec{Z: -1}}
	depth := make([]float32, 4)
	var caster polytope.Caster
	caster.Cast(depth, &body, &rays, image.Rect(-1, 0, 3, 1))
	fmt.Println(depth[:3], depth[3] == polytope.Miss)
	// Output: [1 1 1.75] true
}

func profile(exponent float64, steps int) polytope.Profile {
	p := make(polytope.Profile, steps+1)
	for k := range steps {
		p[k] = float32(math.Pow(math.Cos(math.Pi/2*float64(k)/float64(steps)), 2/exponent))
	}
	return p
}

func TestFineShellIsASphere(t *testing.T) {
	rays := polytope.Rays{Col: simd.Vec{X: 0.024, Z: 0.032}, Row: simd.Vec{Y: 0.04}, Direction: simd.Vec{X: 0.8, Z: -0.6}}
	cells := image.Rect(-30, -30, 30, 30)
	depth := make([]float32, 60*60)
	var caster polytope.Caster
	caster.Cast(depth, &polytope.Polytope{Shell: profile(2, 64)}, &rays, cells)
	for i, d := range depth {
		off := 0.04 * math.Hypot(float64(i%60-30), float64(i/60-30))
		if radius := math.Hypot(off, float64(d)); off < 0.999 && (d > 0 || math.Abs(radius-1) > 2e-4) || off > 1.001 && d != polytope.Miss {
			t.Fatalf("the ray %v from the centre enters at %v", off, d)
		}
	}
}

func TestDepthDoesNotDependOnTheRectangle(t *testing.T) {
	var caster polytope.Caster
	rapid.Check(t, func(t *rapid.T) {
		var body polytope.Polytope
		if steps := rapid.IntRange(1, 20).Draw(t, "steps"); steps > 1 {
			body.Shell = profile(rapid.Float64Range(2, 4).Draw(t, "exponent"), steps)
		}
		for k := range rapid.SampledFrom([]int{0, 5, 300}).Draw(t, "planes") {
			sin, cos := math.Sincos(2.4 * float64(k))
			z, level := math.Sincos(0.7 * float64(k))
			body.Planes = append(body.Planes, simd.Plane{Normal: simd.Vec{X: float32(level * cos), Y: float32(level * sin), Z: float32(z)}, Offset: 0.9})
		}
		lean := rapid.Float32Range(-1, 1).Draw(t, "lean")
		rays := polytope.Rays{Col: simd.Vec{X: 0.03}, Row: simd.Vec{Y: 0.03}, Direction: simd.Vec{X: lean, Z: -1}}
		at := rapid.IntRange(-40, 40)
		part := image.Rect(at.Draw(t, "x0"), at.Draw(t, "y0"), at.Draw(t, "x1"), at.Draw(t, "y1"))
		whole, piece := make([]float32, 80*80), make([]float32, part.Dx()*part.Dy())
		caster.Cast(whole, &body, &rays, image.Rect(-40, -40, 40, 40))
		caster.Cast(piece, &body, &rays, part)
		for i, d := range piece {
			if col, row := part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx(); d != whole[(row+40)*80+col+40] {
				t.Fatalf("cell %d, %d differs", col, row)
			}
		}
	})
}

package body_test

import (
	"image"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// A rock that is listed at a cell's centre misses it by a rounding error, and so does its summit.
func TestNoRayPassesBetweenTheFacesRoundASummit(t *testing.T) {
	octahedron, err := hull.NewScan(t.Context(), [][3]float64{{3, 0, 0}, {-3, 0, 0}, {0, 2, 0}, {0, -2, 0}, {0, 0, 1}, {0, 0, -1}}, 1, 0.006)
	if err != nil {
		t.Fatal(err)
	}
	rounded := sample(core.Rounded, 2)
	var rasteriser polytope.Rasteriser
	depth, misses := make([]float32, 1), []float32{0, 1e-16, -1e-16, 3e-11, -3e-11, 1e-8, -1e-8}
	for name, p := range map[string]*polytope.Polytope{"octahedron": {Surface: &octahedron.Mesh, AlwaysPaint: true}, "shell": rounded.Body(0).Polytope} {
		for heading := range 360 {
			sin, cos := math.Sincos(float64(heading) * math.Pi / 180)
			along := simd.Vec{X: float32(sin), Y: float32(cos)}
			pose := simd.Pose{X: along, Y: simd.Vec{X: -along.Y, Y: along.X}.Scale(0.7), Z: simd.Vec{Z: 0.5}}
			for i := range len(misses) * len(misses) {
				rays := polytope.Rays{
					Origin: simd.Vec{X: misses[i%len(misses)], Y: misses[i/len(misses)]},
					Col:    simd.Vec{X: 0.01}, Row: simd.Vec{Y: -0.01}, Direction: simd.Vec{Z: -1},
				}
				if rasteriser.Cast(depth, p, &pose, &rays, image.Rect(0, 0, 1, 1)); !(math.Abs(float64(depth[0]+0.5)) < 1e-5) {
					t.Fatalf("%s, heading %d: the ray at %v has the depth %v, want -0.5", name, heading, rays.Origin, depth[0])
				}
			}
		}
	}
}

// Casting rays and painting faces share no code, so each checks the other.
func TestPaintingAgreesWithCasting(t *testing.T) {
	var mesher polytope.Mesher
	var caster polytope.Caster
	var painter polytope.Painter
	cube := simd.Pose{X: simd.Vec{X: 1}, Y: simd.Vec{Y: 1}, Z: simd.Vec{Z: 1}}
	cells, part := image.Rect(-90, -90, 90, 90), image.Rect(-7, -31, 60, 2)
	cast, painted, piece := make([]float32, 180*180), make([]float32, 180*180), make([]float32, part.Dx()*part.Dy())
	for _, rays := range []polytope.Rays{
		{Col: simd.Vec{X: 0.021}, Row: simd.Vec{Y: -0.021}, Direction: simd.Vec{Z: -1}}, // through vertices and along edges
		{Origin: simd.Vec{X: 0.0013, Y: 0.0007}, Col: simd.Vec{X: 0.012, Y: 0.016}, Row: simd.Vec{X: -0.016, Y: 0.012}, Direction: simd.Vec{X: 0.3, Z: -1}},
	} {
		for _, shape := range convexShapes {
			rocks := sample(shape, 6)
			for i := range rocks.Len() {
				caster.Cast(cast, rocks.Body(i).Polytope, &rays, cells)
				mesher.Start(rocks.Body(i).Polytope, &cube)
				painter.Paint(painted, mesher.Polygons(), rays, cells)
				grazing := 0
				for c, want := range cast {
					if math.Abs(float64(painted[c]-want)) <= 1e-3 {
						continue
					}
					if grazing++; max(cast[c-1], cast[c+1], cast[c-180], cast[c+180]) != polytope.Miss {
						t.Errorf("%v %d: cell %d, within the outline, has the depth %v, want %v", shape, i, c, painted[c], want)
					}
				}
				if grazing > 3 {
					t.Errorf("%v %d: %d cells differ", shape, i, grazing)
				}
				painter.Paint(piece, mesher.Polygons(), rays, part)
				for c, depth := range piece {
					if depth != painted[(part.Min.Y+90+c/part.Dx())*180+part.Min.X+90+c%part.Dx()] {
						t.Fatalf("%v %d: a depth depends on the rectangle", shape, i)
					}
				}
			}
		}
	}
}

package bench

import (
	"context"
	"fmt"
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/precision"
	"github.com/clast-rocks/clast/internal/simd"
)

// kernelWorkloads runs each job on every back end. The one named generic is the pure-Go twin.
func kernelWorkloads() (list []Workload) {
	for _, w := range []Workload{footprints(0.05, 1024, 8), footprints(0.01, 128, 4), footprints(0.001, 8, 1), randomDraws()} {
		name, iterations := w.Name, w.Iterations
		for _, backEnd := range simd.Available() {
			w.Name, w.backEnd, w.Iterations = name+"/simd="+backEnd, backEnd, iterations
			if backEnd != "generic" {
				w.Iterations *= 8 // so that it runs for about as long as its twin
			}
			list = append(list, w)
		}
	}
	return list
}

// roundedFamily has the ranges of the shape "rounded".
var roundedFamily = simd.Family{
	WidthRatio: simd.Range{Min: 0.65, Max: 1}, HeightRatio: simd.Range{Min: 0.55, Max: 1}, Exponent: simd.Range{Min: 2, Max: 2.6},
	PlaneCount: simd.Range{Max: 1}, LengthSteps: precision.LengthSteps, ExponentSteps: precision.ExponentSteps,
}

func floats(n int) []float32 { return simd.Resize([]float32(nil), n) }

func newForms(n int) *simd.Forms {
	words := func() []uint32 { return simd.Resize([]uint32(nil), n) }
	return &simd.Forms{Seed: words(), PlaneCount: words(), Length: floats(n), Width: floats(n), Height: floats(n), Exponent: floats(n)}
}

// footprints finds the top of n rounded 0.3 m rocks in every cell of the square round each.
func footprints(cell float32, n, iterations int) Workload {
	const length, tolerance = 0.3, 0.006
	name := fmt.Sprintf("Footprint/cell=%v", cell)
	return Workload{Name: name, Iterations: iterations, steady: true, prepare: func(context.Context, string) (operation, error) {
		rocks := newForms(n)
		for i := range n {
			rocks.Seed[i], rocks.Length[i] = uint32(i), length
		}
		simd.RandomForms(rocks, &roundedFamily)
		var shells polytope.Shells
		for _, exponent := range rocks.Exponent {
			shells.Add(exponent, polytope.Meridians(length, tolerance))
		}
		shells.Build()

		side := int(math.Round(float64(length / cell)))
		poses := make([]simd.Pose, n)
		for i := range poses {
			poses[i] = onSlope(rocks, i)
		}
		corner := cell * float32(side-1) / 2
		rays := polytope.Rays{Origin: simd.Vec{X: -corner, Y: corner}, Col: simd.Vec{X: cell}, Row: simd.Vec{Y: -cell}, Direction: simd.Vec{Z: -1}}
		var rasteriser polytope.Rasteriser
		depth := floats(side * side)
		return func(context.Context) (work, error) {
			for i := range poses {
				rasteriser.Cast(depth, &polytope.Polytope{Shell: shells.Profile(i)}, &poses[i], &rays, image.Rect(0, 0, side, side))
			}
			return work{rocks: int64(n), cells: int64(n * side * side)}, nil
		}, nil
	}}
}

// onSlope poses rock i with a heading of its own.
func onSlope(r *simd.Forms, i int) simd.Pose {
	const sinLean, cosLean = 0.139173, 0.990268 // 8°
	s, c := exact.Sincos(float64(i))
	sin, cos := float32(s), float32(c)
	return simd.Pose{
		X: simd.Vec{X: cos * cosLean, Y: sin, Z: cos * sinLean}.Scale(r.Length[i] / 2),
		Y: simd.Vec{X: -sin * cosLean, Y: cos, Z: -sin * sinLean}.Scale(r.Width[i] / 2),
		Z: simd.Vec{X: -sinLean, Z: cosLean}.Scale(r.Height[i] / 2),
	}
}

// randomDraws gives a batch of rocks their seeds, places in a cluster, sizes, postures and forms.
func randomDraws() Workload {
	const n = 512
	return Workload{Name: "Random", Iterations: 500, steady: true, prepare: func(context.Context, string) (operation, error) {
		rocks, u, v, heading, burial := newForms(n), floats(n), floats(n), floats(n), floats(n)
		till := simd.SizeLaw{
			Length: simd.Range{Min: 0.1, Max: 3}, Ratio: 0.002194, Power: -1 / 1.8,
			Steps: precision.LengthSteps, Share: simd.Range{Max: 1},
		}
		posture := simd.Posture{
			Sweep: 360, Burial: simd.Range{Min: 0.3, Max: 0.7},
			HeadingSteps: precision.HeadingSteps, BurialSteps: precision.BurialSteps,
		}
		undrawn := make([]float32, n)
		for i := range undrawn {
			undrawn[i] = -1
		}
		var key uint32
		return func(context.Context) (work, error) {
			key++
			simd.RandomSites(rocks.Seed, u, v, rocks.Length, 0, key)
			simd.WarpNormal(u, 0, 1)
			simd.WarpNormal(v, 0, 1)
			simd.RandomLengths(rocks.Length, u, &till)
			copy(heading, undrawn)
			copy(burial, undrawn)
			simd.RandomPostures(heading, burial, rocks.Seed, &posture)
			clear(rocks.Width)
			clear(rocks.Height)
			simd.RandomForms(rocks, &roundedFamily)
			return work{rocks: n}, nil
		}, nil
	}}
}

package bench

import (
	"context"
	"fmt"
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/body"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/polytope"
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

// footprints finds the top of n rounded 0.3 m rocks in every cell of the square round each.
func footprints(cell float32, n, iterations int) Workload {
	const length, tolerance = 0.3, 0.006
	name := fmt.Sprintf("Footprint/cell=%v", cell)
	return Workload{Name: name, Iterations: iterations, steady: true, prepare: func(context.Context, string) (operation, error) {
		rocks := &core.Rocks{Shape: core.Rounded}
		rocks.Resize(n)
		for i := range n {
			rocks.BodySeed[i], rocks.Length[i] = uint32(i), length
		}
		body.Draw(rocks, nil)
		var bodies body.Batch
		bodies.Build(rocks, nil, tolerance)

		side := int(math.Round(float64(length / cell)))
		poses := make([]simd.Pose, n)
		for i := range poses {
			poses[i] = onSlope(rocks, i)
		}
		corner := cell * float32(side-1) / 2
		rays := polytope.Rays{Origin: simd.Vec{X: -corner, Y: corner}, Col: simd.Vec{X: cell}, Row: simd.Vec{Y: -cell}, Direction: simd.Vec{Z: -1}}
		var rasteriser polytope.Rasteriser
		depth := simd.Resize([]float32(nil), side*side)
		return func(context.Context) (work, error) {
			for i := range poses {
				rasteriser.Cast(depth, bodies.Polytope(i), &poses[i], rays, image.Rect(0, 0, side, side))
			}
			return work{rocks: int64(n), cells: int64(n * side * side)}, nil
		}, nil
	}}
}

// onSlope poses rock i with a heading of its own.
func onSlope(r *core.Rocks, i int) simd.Pose {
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
		rocks := &core.Rocks{Shape: core.Rounded}
		rocks.Resize(n)
		u, v := simd.Resize([]float32(nil), n), simd.Resize([]float32(nil), n)
		till := simd.SizeLaw{
			Length: simd.Range{Min: 0.1, Max: 3}, Ratio: 0.002194, Power: -1 / 1.8,
			Steps: core.LengthSteps, Share: simd.Range{Max: 1},
		}
		posture := simd.Posture{
			Sweep: 360, Burial: simd.Range{Min: 0.3, Max: 0.7},
			HeadingSteps: core.HeadingSteps, BurialSteps: core.BurialSteps,
		}
		undrawn := make([]float32, n)
		for i := range undrawn {
			undrawn[i] = -1
		}
		var key uint32
		return func(context.Context) (work, error) {
			key++
			simd.DrawSites(rocks.BodySeed, u, v, rocks.Length, 0, key)
			simd.WarpNormal(u, 0, 1)
			simd.WarpNormal(v, 0, 1)
			simd.DrawLengths(rocks.Length, u, &till)
			copy(rocks.Heading, undrawn)
			copy(rocks.Burial, undrawn)
			simd.DrawPostures(rocks.Heading, rocks.Burial, rocks.BodySeed, &posture)
			clear(rocks.Width)
			clear(rocks.Height)
			body.Draw(rocks, nil)
			return work{rocks: n}, nil
		}, nil
	}}
}

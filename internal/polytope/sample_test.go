package polytope_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/mesh"
)

// strip is the rectangle from (0, 0) to (4, 1), in triangles of very different sizes.
func strip() *polytope.Surface {
	return &polytope.Surface{Mesh: mesh.Mesh{
		X: []float32{0, 0.001, 4, 4, 0}, Y: []float32{0, 0, 0, 1, 1}, Z: make([]float32, 5),
		A: []uint32{0, 1, 1}, B: []uint32{1, 2, 3}, C: []uint32{4, 3, 4},
	}}
}

func ExampleSampler() {
	var sampler polytope.Sampler
	points := 0
	for batch := range sampler.Sample(strip(), polytope.Sampling{Density: 1000, Seed: 1}) {
		points += len(batch.X)
	}
	fmt.Println(points, "points on", strip().Area(), "m²")
	// Output: 4000 points on 4 m²
}

func TestSamplesAreEvenAndRough(t *testing.T) {
	var sampler polytope.Sampler
	var heights []float64
	counts, expected := make([]float64, 64), make([]float64, 64)
	for batch := range sampler.Sample(strip(), polytope.Sampling{Density: 10000, Roughness: 0.01, Seed: 2}) {
		for i, z := range batch.Z {
			counts[4*int(4*batch.X[i])+int(4*batch.Y[i])]++
			heights = append(heights, float64(z))
			if batch.NX[i] != 0 || batch.NY[i] != 0 || math.Abs(float64(batch.NZ[i])-1) > 1e-6 {
				t.Fatalf("normal %v, %v, %v", batch.NX[i], batch.NY[i], batch.NZ[i])
			}
		}
	}
	for i := range expected {
		expected[i] = 10000.0 / 16
	}
	if chi := stat.ChiSquare(counts, expected); chi > 110 { // 63 degrees of freedom, p < 0.001
		t.Errorf("χ² of the counts is %v", chi)
	}
	if mean, sd := stat.MeanStdDev(heights, nil); math.Abs(mean) > 2e-4 || math.Abs(sd-0.01) > 2e-4 {
		t.Errorf("heights have mean %v and σ %v", mean, sd)
	}
}

func TestMeshesSmallerThanOnePointGetTheirShare(t *testing.T) {
	var sampler polytope.Sampler
	points := 0
	for seed := range uint64(10000) {
		for batch := range sampler.Sample(strip(), polytope.Sampling{Density: 0.05, Seed: seed}) {
			points += len(batch.X)
		}
	}
	if math.Abs(float64(points)-2000) > 160 {
		t.Errorf("%d points, want about 2000", points)
	}
}

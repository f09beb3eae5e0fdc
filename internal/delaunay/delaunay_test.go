package delaunay

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

type region struct {
	points []Point
	rings  []Edge
}

// add appends a ring that is star-shaped about (x, 0), and clockwise if it is a hole.
func (r *region) add(x float64, radii []float64, hole bool) {
	first, n := uint32(len(r.points)), uint32(len(radii))
	for i, radius := range radii {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		e := Edge{first + uint32(i), first + (uint32(i)+1)%n}
		if hole {
			e = Edge{e.To, e.From}
		}
		r.points, r.rings = append(r.points, Point{float64(float32(x + radius*cos)), float64(float32(radius * sin))}), append(r.rings, e)
	}
}

// fill checks that the triangles close the rings, and gives the least of their areas and how far their sum is from the shoelace formula's.
func (r *region) fill(t rapid.TB) (least, excess float64) {
	open := map[Edge]int{}
	for _, e := range r.rings {
		open[Edge{e.To, e.From}]++
		excess -= r.points[e.From].X*r.points[e.To].Y - r.points[e.From].Y*r.points[e.To].X
	}
	least = math.Inf(1)
	for c := new(Triangulator).Fill(nil, r.points, r.rings); len(c) > 0; c = c[3:] {
		area := turn(r.points[c[0]], r.points[c[1]], r.points[c[2]])
		least, excess = min(least, area), excess+math.Abs(area)
		for k := range 3 {
			open[Edge{c[k], c[(k+1)%3]}]++
		}
	}
	for e, n := range open {
		if open[Edge{e.To, e.From}] != n {
			t.Fatalf("the edge %v is left open", e)
		}
	}
	return least, excess
}

func TestTrianglesTileTheRegion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r region
		for part := range rapid.IntRange(1, 2).Draw(t, "parts") {
			// Rings within rings: a part, a hole in it, and an island in that.
			for depth, size := range []float64{100, 10, 1}[:rapid.IntRange(1, 3).Draw(t, "rings")] {
				radius := rapid.OneOf(rapid.Just(size), rapid.Float64Range(0.3*size, size))
				r.add(201*float64(part), rapid.SliceOfN(radius, 3, 40).Draw(t, "radii"), depth == 1)
			}
		}
		if least, excess := r.fill(t); least <= 0 || math.Abs(excess) > 1e-6 {
			t.Fatalf("the least area is %g, and the sum is %g over", least, excess)
		}
	})
}

func TestCornersInLineAreKept(t *testing.T) {
	r := region{points: []Point{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}}}
	for i := range uint32(len(r.points)) {
		r.rings = append(r.rings, Edge{i, (i + 1) % 8})
	}
	if least, excess := r.fill(t); least != 1 || excess != 0 {
		t.Errorf("the least area is %g, and the sum is %g over", least, excess)
	}
}

func TestTangledRingsStillClose(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r region
		for range rapid.IntRange(1, 3).Draw(t, "rings") {
			r.add(0, rapid.SliceOfN(rapid.SampledFrom([]float64{-1, 0, 0.5, 1}), 3, 12).Draw(t, "radii"), rapid.Bool().Draw(t, "hole"))
		}
		r.fill(t)
	})
}

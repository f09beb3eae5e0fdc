package hull_test

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/hull"
)

func ExampleQuickhull() {
	var q hull.Quickhull
	h, err := q.Build(context.Background(), [][3]float64{{0, 0, 0}, {3, 0, 0}, {0, 2, 0}, {0, 0, 1}, {0.1, 0.1, 0.1}})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(len(h.Vertices), "vertices, volume", h.Volume())
	// Output: 4 vertices, volume 1
}

func triangleOf(h *hull.Hull, t [3]uint32) r3.Triangle {
	return r3.Triangle{vecOf(h.Vertices[t[0]]), vecOf(h.Vertices[t[1]]), vecOf(h.Vertices[t[2]])}
}

// closedError checks that the triangles make one closed surface through all the vertices.
func closedError(h *hull.Hull) error {
	uses := map[[2]uint32]int{}
	for _, t := range h.Triangles {
		for i, v := range t {
			uses[[2]uint32{v, t[(i+1)%3]}]++
		}
	}
	for e, n := range uses {
		if n != 1 || uses[[2]uint32{e[1], e[0]}] != 1 {
			return fmt.Errorf("edge %v is not shared by two triangles", e)
		}
	}
	if len(h.Triangles) != 2*len(h.Vertices)-4 {
		return fmt.Errorf("%d triangles join %d vertices", len(h.Triangles), len(h.Vertices))
	}
	return nil
}

// distanceTo is how far p lies outside the hull, by brute force.
func distanceTo(h *hull.Hull, p r3.Vec) float64 {
	if !slices.ContainsFunc(h.Triangles, func(t [3]uint32) bool {
		tri := triangleOf(h, t)
		// A sliver's normal is all rounding error.
		noise := 1e-14 * r3.Norm(r3.Sub(tri[1], tri[0])) * r3.Norm(r3.Sub(tri[2], tri[1])) * r3.Norm(r3.Sub(p, tri[0]))
		return r3.Dot(tri.Normal(), r3.Sub(p, tri[0])) > noise
	}) {
		return 0
	}
	least := math.Inf(1)
	for _, t := range h.Triangles {
		tri, over := triangleOf(h, t), true
		normal := r3.Unit(tri.Normal())
		for i, a := range tri {
			side, toP := r3.Sub(tri[(i+1)%3], a), r3.Sub(p, a)
			along := min(max(r3.Dot(toP, side)/r3.Norm2(side), 0), 1)
			least = min(least, r3.Norm(r3.Sub(toP, r3.Scale(along, side))))
			over = over && r3.Dot(r3.Cross(side, toP), normal) >= 0
		}
		if over {
			least = min(least, math.Abs(r3.Dot(normal, r3.Sub(p, tri[0]))))
		}
	}
	return least
}

func TestAwkwardCloudsAreEnclosed(t *testing.T) {
	var q hull.Quickhull
	for name, points := range awkwardClouds() {
		h, err := q.Build(t.Context(), points)
		if err == nil {
			err = closedError(h)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		size := math.Sqrt(h.Area())
		for _, p := range points {
			if d := distanceTo(h, vecOf(p)); d > 1e-9*size {
				t.Errorf("%s: %v lies %g outside", name, p, d)
				break
			}
		}
	}
}

func TestHullMeasuresMatchClosedForms(t *testing.T) {
	const n = 360
	base, side := n/2*math.Sin(2*math.Pi/n), 2*n*math.Sin(math.Pi/n)
	for _, tc := range []struct {
		name         string
		points       cloud
		vertices     int
		volume, area float64
	}{
		{"lattice", gridCloud(21), 8, 20 * 20 * 20, 6 * 20 * 20},
		{"lattice at UTM", gridCloud(5).scaled(0.25, 0.25, 0.25).moved(utm), 8, 1, 6},
		{"cylinder", cylinderCloud(n, 4), 2 * n, 3 * base, 2*base + 3*side},
	} {
		h, err := new(hull.Quickhull).Build(t.Context(), tc.points)
		if err != nil {
			t.Fatal(tc.name, err)
		}
		if len(h.Vertices) != tc.vertices || math.Abs(h.Volume()/tc.volume-1) > 1e-12 || math.Abs(h.Area()/tc.area-1) > 1e-12 {
			t.Errorf("%s: %d vertices, volume %g, area %g; want %d, %g, %g",
				tc.name, len(h.Vertices), h.Volume(), h.Area(), tc.vertices, tc.volume, tc.area)
		}
	}
}

// exactSide is the sign of p's height above a triangle, for whole coordinates.
func exactSide(tri r3.Triangle, p r3.Vec) int {
	var rows [3][3]*big.Int
	for i, v := range []r3.Vec{tri[1], tri[2], p} {
		d := r3.Sub(v, tri[0])
		rows[i] = [3]*big.Int{big.NewInt(int64(d.X)), big.NewInt(int64(d.Y)), big.NewInt(int64(d.Z))}
	}
	sum := new(big.Int)
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		minor := new(big.Int).Mul(rows[0][j], rows[1][k])
		minor.Sub(minor, new(big.Int).Mul(rows[0][k], rows[1][j]))
		sum.Add(sum, minor.Mul(minor, rows[2][i]))
	}
	return sum.Sign()
}

// Points of a coarse lattice, sheared to fill 46 bits and then nudged, are all within rounding error
// of each other's planes.
func TestNearlyCoplanarPointsGiveAnExactlyConvexHull(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var shear [3][3]int64
		for i := range 9 {
			shear[i/3][i%3] = rapid.Int64Range(-1<<42, 1<<42).Draw(t, "shear")
		}
		nudge := rapid.Int64Range(0, 1).Draw(t, "nudge")
		points := make(cloud, rapid.IntRange(4, 60).Draw(t, "n"))
		for i := range points {
			at := rapid.SliceOfN(rapid.Int64Range(0, 3), 6, 6).Draw(t, "at")
			for k, row := range shear {
				points[i][k] = float64(row[0]*at[0] + row[1]*at[1] + row[2]*at[2] + nudge*at[3+k])
			}
		}
		h, err := new(hull.Quickhull).Build(t.Context(), points)
		if errors.Is(err, core.ErrBadInput) {
			t.Skip(err)
		}
		if err := closedError(h); err != nil {
			t.Fatal(err)
		}
		for _, tri := range h.Triangles {
			for _, p := range h.Vertices {
				if exactSide(triangleOf(h, tri), vecOf(p)) > 0 {
					t.Fatalf("%v lies above triangle %v", p, tri)
				}
			}
		}
	})
}

func TestEveryVertexIsACorner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := gridCloud(5)
		points := rapid.SliceOfN(rapid.SampledFrom(all), 12, 80).Draw(t, "points")
		h, err := new(hull.Quickhull).Build(t.Context(), points)
		if errors.Is(err, core.ErrBadInput) {
			t.Skip(err)
		}
		for i, p := range h.Vertices {
			rest, err := new(hull.Quickhull).Build(t.Context(), slices.Delete(slices.Clone(h.Vertices), i, i+1))
			if err == nil && rest.Volume() >= h.Volume() {
				t.Fatalf("vertex %v adds no volume", p)
			}
		}
	})
}

func TestToleranceBoundsWhatIsLeftOut(t *testing.T) {
	const tolerance = 0.01
	sphere := drawCloud(2000, onSphere)
	// The rim of the lens lies within the tolerance of planes that are far from it.
	for name, points := range map[string]cloud{"sphere": sphere, "lens": sphere.scaled(1, 1, 0.02).turned()} {
		h, err := (&hull.Quickhull{Tolerance: tolerance}).Build(t.Context(), points)
		if err != nil {
			t.Fatal(name, err)
		}
		worst := 0.0
		for _, p := range points {
			worst = max(worst, distanceTo(h, vecOf(p)))
		}
		if worst > tolerance || worst < tolerance/2 || len(h.Vertices) > len(points)/3 {
			t.Errorf("%s: %d vertices leave a point %g outside", name, len(h.Vertices), worst)
		}
	}
}

func TestDegenerateCloudsAreNamed(t *testing.T) {
	ball := drawCloud(3000, inBall)
	with := func(x float64) cloud { return append(ball[:9:9], [3]float64{0, x, 0}) }
	for _, tc := range []struct {
		name      string
		points    cloud
		tolerance float64
		want      error
	}{
		{"none", nil, 0, hull.ErrTooFew},
		{"three", ball[:3], 0, hull.ErrTooFew},
		{"NaN", with(math.NaN()), 0, hull.ErrNonFinite},
		{"infinity", with(math.Inf(-1)), 0, hull.ErrNonFinite},
		{"nodata marker", with(-math.MaxFloat32), 0, hull.ErrNonFinite},
		{"origin", ball.scaled(0, 0, 0), 0, hull.ErrCoincident},
		{"speck at UTM", ball.scaled(1e-9, 1e-9, 1e-9).moved(utm), 0, hull.ErrCoincident},
		{"line", ball.scaled(1, 0, 0), 0, hull.ErrCollinear},
		{"turned line at UTM", ball.scaled(1, 0, 0).turned().moved(utm), 0, hull.ErrCollinear},
		{"plane", ball.scaled(1, 0, 1), 0, hull.ErrFlat},
		{"turned plane", ball.scaled(1, 1, 0).turned(), 0, hull.ErrFlat},
		{"turned plane at UTM", ball.scaled(1, 1, 0).turned().moved(utm), 0, hull.ErrFlat},
		{"thinner than the tolerance", ball.scaled(1, 1, 1e-4), 1e-3, hull.ErrFlat},
		{"negative tolerance", ball, -1, core.ErrBadInput},
	} {
		_, err := (&hull.Quickhull{Tolerance: tc.tolerance}).Build(t.Context(), tc.points)
		if !errors.Is(err, tc.want) || !errors.Is(err, core.ErrBadInput) {
			t.Errorf("%s: got %v, want %v", tc.name, err, tc.want)
		}
	}
}

func TestQuickhullReusesItsBuffers(t *testing.T) {
	var q hull.Quickhull
	ball, grid := drawCloud(5000, inBall), gridCloud(6)
	if n := testing.AllocsPerRun(3, func() {
		_, err1 := q.Build(t.Context(), ball)
		_, err2 := q.Build(t.Context(), grid)
		if err1 != nil || err2 != nil {
			t.Fatal(err1, err2)
		}
	}); n != 0 {
		t.Errorf("%g allocations", n)
	}
}

// FuzzQuickhull reads its bytes both as raw coordinates and as a small sheared lattice, which is
// where degenerate cases live.
func FuzzQuickhull(f *testing.F) {
	f.Add([]byte("the quick brown fox jumps over the lazy dog, and then once more over the lazy dog, and then sleeps"), 0.1, 0.0, 0.0)
	f.Add([]byte{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 2, 0, 0, 1, 1, 0}, 1e-15, 5.4e6, 0.5)
	f.Fuzz(func(t *testing.T, data []byte, shear, shift, tolerance float64) {
		raw, coarse := make(cloud, len(data)/24), make(cloud, len(data)/3)
		if _, err := binary.Decode(data, binary.LittleEndian, [][3]float64(raw)); err != nil {
			t.Fatal(err)
		}
		for i := range coarse {
			x, y, z := float64(data[3*i]%8), float64(data[3*i+1]%8), float64(data[3*i+2]%8)
			coarse[i] = [3]float64{x + shear*y + shift, y + shear*z, shear*(x+z) + y}
		}
		q := hull.Quickhull{Tolerance: tolerance}
		for _, points := range []cloud{raw, coarse} {
			h, err := q.Build(t.Context(), points)
			if err == nil {
				err = closedError(h)
			}
			if err != nil && !errors.Is(err, core.ErrBadInput) {
				t.Fatal(err)
			}
		}
	})
}

// Package bench times spheres and balls; these are the clouds with many coplanar points.
func BenchmarkQuickhull(b *testing.B) {
	for _, tc := range []struct {
		name   string
		points cloud
	}{
		{"cube/1e6", drawCloud(1e6, inCube)},
		{"lattice/1e6", gridCloud(100).turned()},
		{"cylinder/1e5", cylinderCloud(5e4, 2)},
	} {
		b.Run(tc.name, func(b *testing.B) {
			var q hull.Quickhull
			for b.Loop() {
				if _, err := q.Build(b.Context(), tc.points); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestQuickhullStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := new(hull.Quickhull).Build(ctx, drawCloud(3000, inBall)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

package hull_test

import (
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/mesh"
)

func newScan(t *testing.T, points cloud, length, tolerance float64) *hull.Scan {
	t.Helper()
	s, err := hull.NewScan(t.Context(), points, length, tolerance)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Mesh.Check(1e-12); err != nil {
		t.Error(err)
	}
	if lo, hi := s.Mesh.Bounds(); lo != (mesh.Vec{X: -1, Y: -1, Z: -1}) || hi != (mesh.Vec{X: 1, Y: 1, Z: 1}) {
		t.Errorf("the body reaches from %v to %v", lo, hi)
	}
	return s
}

// scanHull is the body at a length of 2.
func scanHull(s *hull.Scan) *hull.Hull {
	var h hull.Hull
	for i, x := range s.Mesh.X {
		h.Vertices = append(h.Vertices, [3]float64{float64(x), float64(s.Mesh.Y[i]) * s.WidthRatio, float64(s.Mesh.Z[i]) * s.HeightRatio})
	}
	for i, a := range s.Mesh.A {
		h.Triangles = append(h.Triangles, [3]uint32{a, s.Mesh.B[i], s.Mesh.C[i]})
	}
	return &h
}

func TestScanFindsTheAxesOfATurnedBrick(t *testing.T) {
	// A dense patch in one corner would pull the axes of the points themselves.
	brick := append(gridCloud(2), drawCloud(500, inCube).scaled(0.1, 0.1, 0.1)...)
	s := newScan(t, brick.scaled(1, 4, 2).turned().moved(utm), 1, 0.006)
	if math.Abs(s.WidthRatio-0.5) > 1e-6 || math.Abs(s.HeightRatio-0.25) > 1e-6 || math.Abs(s.Mesh.Volume()-8) > 1e-5 {
		t.Errorf("ratios %g and %g, volume %g", s.WidthRatio, s.HeightRatio, s.Mesh.Volume())
	}
}

func TestScanHoldsItsToleranceWithFewVertices(t *testing.T) {
	const length, tolerance = 0.5, 0.006
	points := drawCloud(1500, onSphere).scaled(30, 50, 20).turned()
	coarse, fine := scanHull(newScan(t, points, length, tolerance)), scanHull(newScan(t, points, length, 1e-9))
	if len(fine.Vertices) != len(points) || len(coarse.Vertices) > len(points)/8 {
		t.Errorf("%d and %d vertices from %d points", len(coarse.Vertices), len(fine.Vertices), len(points))
	}
	for _, p := range fine.Vertices {
		if d := distanceTo(coarse, vecOf(p)) * length / 2; d > tolerance {
			t.Fatalf("%v lies %g outside", p, d)
		}
	}
}

func TestScanUsesItsVertexBudget(t *testing.T) {
	s := newScan(t, drawCloud(20000, onSphere).scaled(3, 2, 1), 50, 0.001)
	if n := len(s.Mesh.X); n > 2048 || n < 1500 {
		t.Errorf("%d vertices", n)
	}
}

func TestScanIsNeverMirrored(t *testing.T) {
	corner := cloud{{0, 0, 0}, {4, 0, 0}, {0, 2, 0}, {0, 0, 1}}
	for angle := range 12 {
		h := scanHull(newScan(t, corner.mapped(r3.NewRotation(float64(angle), r3.Vec{X: 3, Y: -1, Z: 2}).Rotate), 0.01, 0.006))
		// The vertices keep their order, so the sign of this volume is the body's handedness.
		if base := triangleOf(h, [3]uint32{0, 1, 2}); r3.Dot(base.Normal(), r3.Sub(vecOf(h.Vertices[3]), base[0])) <= 0 {
			t.Errorf("mirrored at %d radians", angle)
		}
	}
}

func TestScanRefusesASheet(t *testing.T) {
	if _, err := hull.NewScan(t.Context(), drawCloud(100, inBall).scaled(1, 1, 1e-5).turned(), 1, 0.006); !errors.Is(err, hull.ErrFlat) {
		t.Errorf("got %v", err)
	}
}

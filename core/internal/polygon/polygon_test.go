package polygon_test

import (
	"math"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/polygon"
)

const east, north = 556_440, 5_394_932

// star winds once round a point, either way, at radii within a range.
func star(t *rapid.T, least, most float64) (line polygon.Line) {
	n, way := rapid.IntRange(8, 200).Draw(t, "vertices"), rapid.SampledFrom([]float64{-1, 1}).Draw(t, "way")
	for i := range n {
		sin, cos := math.Sincos(way * 2 * math.Pi * float64(i) / float64(n))
		radius := rapid.Float64Range(least, most).Draw(t, "radius")
		line = append(line, [2]float64{east + radius*cos, north + radius*sin})
	}
	return line
}

func ringOf(line polygon.Line) (ring orb.Ring) {
	for _, p := range append(line, line[0]) {
		ring = append(ring, p)
	}
	return ring
}

// twoParts gives a polygon with a hole and an island in that, as this package and as orb have it.
func twoParts(t *rapid.T) (*polygon.Shape, orb.MultiPolygon) {
	outer, hole, island := star(t, 6, 10), star(t, 3, 5), star(t, 1, 2)
	return polygon.New([][]polygon.Line{{outer, hole}, {island}}), orb.MultiPolygon{{ringOf(outer), ringOf(hole)}, {ringOf(island)}}
}

func somePoint(t *rapid.T) orb.Point {
	return orb.Point{east + rapid.Float64Range(-11, 11).Draw(t, "x") + 1e-3, north + rapid.Float64Range(-11, 11).Draw(t, "y") + 2e-3}
}

func TestAPolygonAgreesWithOrb(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape, oracle := twoParts(t)
		area := 0.0
		for piece := range shape.Pieces(shape.Bounds(), 1024) {
			area += piece.Area()
		}
		if want := planar.Area(oracle); math.Abs(area/want-1) > 1e-6 {
			t.Fatalf("the area is %v, want %v", area, want)
		}
		for range 20 {
			p, radius := somePoint(t), rapid.Float64Range(0.01, 2).Draw(t, "radius")
			inside, distance := planar.MultiPolygonContains(oracle, p), planar.DistanceFrom(oracle, p)
			if shape.Contains(p[0], p[1]) != inside {
				t.Fatalf("%v is inside: %v", p, inside)
			}
			if shape.Meets(p[0], p[1], radius, func(float64, float64) float64 { return radius }) != (inside || distance <= radius) {
				t.Fatalf("a disc of %v at %v is %v from the edge", radius, p, distance)
			}
			switch got := shape.Overlap(core.Around(p[0], p[1], radius)); {
			case got == polygon.Partly && distance > 1.5*radius, got != polygon.Partly && (distance < radius || inside != (got == polygon.Inside)):
				t.Fatalf("a square of %v at %v, %v from the edge, has the overlap %v", radius, p, distance, got)
			}
		}
	})
}

func TestAPathHoldsWhatIsWithinHalfItsWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line, width := star(t, 2, 10), rapid.Float64Range(0.1, 3).Draw(t, "width")
		path, oracle := polygon.NewPath([]polygon.Line{line}, width), orb.LineString(ringOf(line)[:len(line)])
		for range 20 {
			p := somePoint(t)
			inside := planar.DistanceFrom(oracle, p) <= width/2
			if path.Contains(p[0], p[1]) != inside || inside && path.Overlap(core.Around(p[0], p[1], 1e-3)) == polygon.Outside {
				t.Fatalf("%v is inside: %v", p, inside)
			}
		}
	})
}

func TestPartsThatOverlapCountOnce(t *testing.T) {
	square := func(x float64) []polygon.Line { return []polygon.Line{{{x, 0}, {x + 2, 0}, {x + 2, 2}, {x, 2}}} }
	shape, area := polygon.New([][]polygon.Line{square(0), square(1)}), 0.0
	for piece := range shape.Pieces(shape.Bounds(), 4) {
		area += piece.Area()
	}
	if area != 6 || !shape.Contains(1.5, 1) {
		t.Errorf("the area is %v, and the shared part is inside: %v", area, shape.Contains(1.5, 1))
	}
}

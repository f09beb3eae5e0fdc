package coverage

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"
	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/internal/space"
)

// survey is some ground in a box at UTM coordinates, with its area in closed form.
type survey struct {
	width, height, area float64
	holds               func(x, y float64) bool
	parts, holes        int // 0 parts for a box
}

const east, north = 500_000, 5_400_000

var surveys = map[string]survey{
	"box":  {1000, 700, 7e5, func(_, _ float64) bool { return true }, 0, 0},
	"disc": {1000, 1000, math.Pi * 25e4, func(x, y float64) bool { return math.Hypot(x-500, y-500) < 500 }, 1, 0},
	"ring": {1000, 1000, math.Pi * (25e4 - 62500), func(x, y float64) bool { return math.Abs(math.Hypot(x-500, y-500)-375) < 125 }, 1, 1},
	"two":  {2000, 500, 6e5, func(x, _ float64) bool { return x < 500 || x > 1300 }, 2, 0},
	"wave": {4000, 1400, 4000 * 160, func(x, y float64) bool { return math.Abs(y-700-550*math.Sin(x/400)) < 80 }, 1, 0},
}

// pick scatters about n places, in clusters of some number with a σ.
func (s survey) pick(r *rand.Rand, n, perCluster int, sigma float64) (places [][2]float64) {
	for len(places) < n {
		x, y := (s.width+8*sigma)*r.Float64()-4*sigma, (s.height+8*sigma)*r.Float64()-4*sigma
		for range perCluster {
			if x, y := x+sigma*r.NormFloat64(), y+sigma*r.NormFloat64(); x > 0 && y > 0 && x < s.width && y < s.height && s.holds(x, y) {
				places = append(places, [2]float64{east + x, north + y})
			}
		}
	}
	r.Shuffle(len(places), func(i, k int) { places[i], places[k] = places[k], places[i] })
	return places
}

func TestTheGroundIsFound(t *testing.T) {
	for name, s := range surveys {
		for _, c := range []struct {
			perCluster    int
			sigma, within float64
		}{{1, 0, 0.03}, {15, 10, 0.1}} {
			r := rand.New(rand.NewPCG(1, 2))
			places := append(s.pick(r, 5000, c.perCluster, c.sigma), [2]float64{east - 9000, north}, [2]float64{east, 100 * north}) // and two strays
			g, err := Find(t.Context(), places)
			holes := 0
			for _, rings := range g.Parts {
				holes += len(rings) - 1
			}
			if err != nil || math.Abs(g.Area()/s.area-1) > c.within || len(g.Parts) != s.parts || holes != s.holes {
				t.Errorf("%s, %d to a cluster: %.3f of the area, in %d parts with %d holes", name, c.perCluster, g.Area()/s.area, len(g.Parts), holes)
			}
		}
	}
}

func TestALineHasNoGround(t *testing.T) {
	for name, step := range map[string][2]float64{"east": {1, 0}, "aslant": {0.3, 0.7}, "one spot": {0, 0}} {
		var places [][2]float64
		for i := range 100 {
			places = append(places, [2]float64{east + float64(i)*step[0], north + float64(i)*step[1]})
		}
		if g, err := Find(t.Context(), places); !errors.Is(err, ErrNoWidth) {
			t.Errorf("%s has %g m²", name, g.Area())
		}
	}
}

// At a short reach the triangles are ragged, and rings often touch.
func TestOutlinesAreSimpleRingsRoundTheTriangles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		m, err := newMesh(t.Context(), surveys["box"].pick(r, 200, 1, 0))
		if err != nil {
			t.Fatal(err)
		}
		reach, area := rapid.Float64Range(60, 200).Draw(t, "reach"), 0.0
		for _, rings := range m.outlines(reach) {
			var part orb.Polygon
			for i, ring := range rings {
				if (space.RingArea(ring) > 0) != (i == 0) {
					t.Fatalf("ring %d runs the wrong way", i)
				}
				part = append(part, closed(t, ring))
			}
			area += planar.Area(part)
		}
		if want := m.within(reach).area; math.Abs(area-want) > 1e-3 {
			t.Fatalf("the outlines hold %g m², and the triangles %g", area, want)
		}
	})
}

func closed(t *rapid.T, line polygon.Line) (ring orb.Ring) {
	seen := map[[2]float64]bool{}
	for _, p := range line {
		if seen[p] {
			t.Fatalf("a ring passes %v twice", p)
		}
		ring, seen[p] = append(ring, p), true
	}
	return append(ring, ring[0])
}

// Small lattices make the places that coincide, or share a line or a circle.
func TestEveryTrianglesCircleIsEmpty(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coordinate := rapid.IntRange(0, rapid.SampledFrom([]int{0, 1, 3, 7, 1000}).Draw(t, "side"))
		places, distinct := make([][2]float64, rapid.IntRange(1, 30).Draw(t, "places")), map[[2]float64]bool{}
		for i := range places {
			places[i] = [2]float64{east + float64(coordinate.Draw(t, "x")), north + float64(coordinate.Draw(t, "y"))}
			distinct[places[i]] = true
		}
		m, err := newMesh(t.Context(), places)
		if err != nil || len(m.places) != len(distinct)+frameCorners {
			t.Fatalf("the mesh of %d places is %+v: %v", len(distinct), m, err)
		}
		for e := range m.halfEdges() {
			if m.twin[m.twin[e]] != e || m.from[m.twin[e]] != m.from[next(e)] {
				t.Fatalf("half-edge %d does not match its twin", e)
			}
			if math.IsInf(m.span(e), 1) {
				continue
			}
			a, b, c := m.places[m.from[e]], m.places[m.from[next(e)]], m.places[m.from[next(next(e))]]
			for _, p := range places {
				lift := func(q [2]float64) float64 { return (q[0]-p[0])*(q[0]-p[0]) + (q[1]-p[1])*(q[1]-p[1]) }
				if space.Turn(a, b, c) <= 0 || lift(a)*space.Turn(p, b, c)+lift(b)*space.Turn(p, c, a)+lift(c)*space.Turn(p, a, b) > 0 {
					t.Fatalf("%v %v %v is flat or clockwise, or has %v in its circle", a, b, c, p)
				}
			}
		}
	})
}

package remesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/shapetest"
	"github.com/clast-rocks/clast/internal/space"
)

// checkClosed holds a surface to its own definition, and to Euler's formula for so many tunnels.
func checkClosed(t rapid.TB, s *Surface, tunnels int) {
	t.Helper()
	for h := range uint32(len(s.Corners)) {
		if twin := s.twins[h]; s.twins[twin] != h || s.Corners[twin] != s.Corners[next(h)] || s.Corners[h] == s.Corners[next(h)] {
			t.Fatalf("half-edge %d has no proper twin", h)
		}
	}
	if got := 2*len(s.Points) - s.Triangles(); got != 4-4*tunnels {
		t.Fatalf("%d points and %d triangles are no surface with %d tunnels", len(s.Points), s.Triangles(), tunnels)
	}
}

// ring is a torus of the radii 0.7 and 0.3.
func ring(n int) (points []space.Vec, corners []uint32) {
	m := shapetest.Ring(0.7, 0.3, n)
	for _, v := range m.Vertices {
		points = append(points, space.Vec(v))
	}
	for _, t := range m.Triangles {
		corners = append(corners, t[:]...)
	}
	return points, corners
}

func TestSpheresHaveTheBallsMoments(t *testing.T) {
	s := Sphere(20)
	checkClosed(t, s, 0)
	m := s.Moments()
	if c := m.Covariance(); len(s.Points) != 4002 || math.Abs(m.Volume()/(4*math.Pi/3)-1) > 0.002 || math.Abs(c[1][1]-0.2) > 0.001 || m.Centre().Length() > 1e-9 {
		t.Errorf("%d points enclose %g about %v, with the covariance %v", len(s.Points), m.Volume(), m.Centre(), c)
	}
}

// However a file orders, winds, repeats and unwelds a surface's triangles, and if it loses a few, the surface comes back.
func TestMendingUndoesWhatFilesDo(t *testing.T) {
	ball := Sphere(6)
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		lost, turned := rapid.IntRange(0, 3).Draw(t, "lost"), rapid.SampledFrom([]float64{0, 0.5, 1}).Draw(t, "turned")
		var points []space.Vec
		var corners []uint32
		for _, i := range random.Perm(ball.Triangles())[lost:] {
			a, b, c := ball.Triangle(i)
			if random.Float64() < turned {
				b, c = c, b
			}
			n := uint32(len(points))
			points, corners = append(points, a, b, c), append(corners, n, n+1, n+2)
			if random.IntN(50) == 0 {
				corners = append(corners, n+1, n+2, n, n, n, n+1)
			}
		}
		s, repairs, err := Mend(points, corners)
		if err != nil {
			t.Fatal(err)
		}
		checkClosed(t, s, 0)
		said := strings.Join(repairs, ", ")
		if math.Abs(s.Moments().Volume()/ball.Moments().Volume()-1) > 1e-3 || s.CrossesItself() ||
			strings.Contains(said, "closed") != (lost > 0) || strings.Contains(said, "turned") != (turned > 0) {
			t.Fatalf("a volume of %g, after %q", s.Moments().Volume(), said)
		}
	})
}

// Programs that turn a profile about an axis write the points at 0 and at 2π twice, and a pole once for each meridian.
func TestSeamsThatRoundingOpenedAreSewn(t *testing.T) {
	const steps = 16
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		rounding, tunnels := rapid.SampledFrom([]float64{0, 1e-7, 1e-6}).Draw(t, "rounding"), rapid.IntRange(0, 1).Draw(t, "tunnels")
		var points []space.Vec
		var corners []uint32
		for row := range uint32(steps + 1) {
			out, down := math.Sincos(math.Pi * float64(1+tunnels) * float64(row) / steps)
			for col := range uint32(steps + 1) {
				sin, cos := math.Sincos(2 * math.Pi * float64(col) / steps)
				radius, noise := 0.7*float64(tunnels)+0.3*out, space.Vec{X: random.Float64(), Y: random.Float64(), Z: random.Float64()}
				points = append(points, space.Vec{X: radius * cos, Y: radius * sin, Z: -0.3 * down}.Add(noise.Scale(rounding)))
				if v := row*(steps+1) + col; row < steps && col < steps {
					corners = append(corners, v, v+1, v+steps+2, v, v+steps+2, v+steps+1)
				}
			}
		}
		s, repairs, err := Mend(points, corners)
		if err != nil || repairs != nil {
			t.Fatal(repairs, err)
		}
		checkClosed(t, s, tunnels)
	})
}

func TestWhatCannotBeMendedIsNamed(t *testing.T) {
	ball := Sphere(4)
	beside := func(scale float64) ([]space.Vec, []uint32) {
		points, corners := slices.Clone(ball.Points), slices.Clone(ball.Corners)
		for _, p := range ball.Points {
			points = append(points, p.Scale(scale).Add(space.Vec{X: 3}))
		}
		for _, v := range ball.Corners {
			corners = append(corners, v+uint32(len(ball.Points)))
		}
		return points, corners
	}
	if s, repairs, err := Mend(beside(0.1)); err != nil || len(s.Points) != len(ball.Points) || repairs[0] != "dropped a stray piece" {
		t.Errorf("a speck beside a ball gives %q, %v", repairs, err)
	}
	twoPoints, twoCorners := beside(0.9)
	for want, corners := range map[string][]uint32{
		"2 separate pieces": twoCorners,
		"it is open":        ball.Corners[:len(ball.Corners)/2],
		"meet at an edge":   append(slices.Clone(ball.Corners), ball.Corners[0], ball.Corners[1], uint32(len(ball.Points))),
		"different corners": {0, 0, 1},
		"twisted":           {0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 0, 4, 0, 1}, // Möbius's band
	} {
		if _, _, err := Mend(twoPoints, corners); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSimplifyingKeepsATunnelAndKnowsItsError(t *testing.T) {
	s, _, err := Mend(ring(60))
	if err != nil {
		t.Fatal(err)
	}
	simplifier := NewSimplifier(s)
	for _, n := range []int{1000, 200, 60} {
		simplifier.Reduce(n)
		s := simplifier.Surface()
		checkClosed(t, s, 1)
		furthest := 0.0
		for i := range s.Triangles() {
			a, b, c := s.Triangle(i)
			for _, p := range []space.Vec{a, a.Add(b).Scale(0.5), a.Add(b).Add(c).Scale(1.0 / 3)} {
				furthest = max(furthest, math.Abs(math.Hypot(math.Hypot(p.X, p.Y)-0.7, p.Z)-0.3))
			}
		}
		if ratio := furthest / simplifier.Error(); len(s.Points) != n || s.CrossesItself() || ratio < 1 || ratio > 3 || furthest > 7/float64(n) {
			t.Errorf("%d of %d points lie within %g of the ring, and the error is said to be %g", len(s.Points), n, furthest, simplifier.Error())
		}
	}
	if simplifier.Reduce(4); simplifier.Points() < 7 { // the fewest that a ring can have
		t.Errorf("%d points are left", simplifier.Points())
	}
}

func TestACrossingIsFound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, depth := Sphere(3), rapid.SampledFrom([]float64{0.2, -0.5, -1.2, -3}).Draw(t, "depth")
		p := &s.Points[rapid.IntRange(0, len(s.Points)-1).Draw(t, "point")]
		if *p = p.Scale(depth); s.CrossesItself() != (depth < -1) {
			t.Fatalf("a dent to %g of the radius: crosses itself is %v", depth, s.CrossesItself())
		}
	})
}

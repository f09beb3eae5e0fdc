package piletest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
)

var east, north, up = r3.Vec{X: 1}, r3.Vec{Y: 1}, r3.Vec{Z: 1}

// utm is where the closed forms stand.
var utm = r3.Vec{X: 500_000, Y: 7_000_000, Z: -3000}

func cube(side, x, y, z float64) Rock {
	r := Rock{Length: side, Centre: r3.Add(utm, r3.Vec{X: x, Y: y, Z: z})}
	for i := range 8 {
		r.Vertices = append(r.Vertices, r3.Scale(side, r3.Vec{X: float64(i&1) - 0.5, Y: float64(i>>1&1) - 0.5, Z: float64(i>>2) - 0.5}))
	}
	for _, q := range [][4]uint32{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
		r.Triangles = append(r.Triangles, [3]uint32{q[0], q[1], q[2]}, [3]uint32{q[0], q[2], q[3]})
	}
	return r
}

// tetrahedron has its lowest and highest edges 1 from its centre, level and at right angles.
func tetrahedron(x, z float64) Rock {
	return Rock{
		Length: 2, Centre: r3.Add(utm, r3.Vec{X: x, Z: z}),
		Vertices:  []r3.Vec{{X: 1, Y: 1, Z: 1}, {X: -1, Y: -1, Z: 1}, {X: 1, Y: -1, Z: -1}, {X: -1, Y: 1, Z: -1}},
		Triangles: [][3]uint32{{0, 1, 2}, {1, 0, 3}, {0, 2, 3}, {1, 3, 2}},
	}
}

func (r Rock) turned(degrees float64, axis r3.Vec) Rock {
	r.Vertices = slices.Clone(r.Vertices)
	for i, v := range r.Vertices {
		r.Vertices[i] = r3.Rotate(v, degrees*math.Pi/180, axis)
	}
	return r
}

func (r Rock) seated() Rock {
	r.Seated = true
	return r
}

// pileOf numbers rocks from 1, and lays a flat bed 20 m wide under them.
func pileOf(rocks ...Rock) *Pile {
	for i := range rocks {
		rocks[i].ID = uint32(i + 1)
	}
	return &Pile{Rocks: rocks, Extent: core.Around(utm.X, utm.Y, 10), Bed: func(_, _ float64) float64 { return utm.Z }}
}

func drawn(t *testing.T, text string) *Pile {
	t.Helper()
	s, err := scene.Parse([]byte(text), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Draw(t, s, field.Options{})
}

func TestSeparationOfClosedForms(t *testing.T) {
	unit, ridge := cube(1, 0, 0, 0), cube(1, 0, 0, 0).turned(45, east)
	for name, c := range map[string]struct {
		a, b   Rock
		gap    float64
		normal r3.Vec // or zero if several would do
	}{
		"faces apart":             {cube(1, 0.2, 0.1, 1.25), unit, 0.25, up},
		"faces touching":          {cube(1, 0, 0, 1), unit, 0, up},
		"faces overlapping":       {cube(1, 0.9, 0.2, 0), unit, -0.1, east},
		"corners apart":           {cube(1, 2, 2, 2), unit, math.Sqrt(3), r3.Unit(r3.Vec{X: 1, Y: 1, Z: 1})},
		"the same cube":           {unit, unit, -1, r3.Vec{}},
		"one inside the other":    {cube(0.1, 0, 0.2, 0), unit, -0.35, north},
		"edge into face":          {cube(1, 0, 0, 1.2).turned(45, east), unit, 0.7 - math.Sqrt2/2, up},
		"crossed edges apart":     {cube(1, 0, 0, 1.5).turned(45, north), ridge, 1.5 - math.Sqrt2, up},
		"crossed edges overlap":   {cube(1, 0, 0, 1.4).turned(45, north), ridge, 1.4 - math.Sqrt2, up},
		"tetrahedra apart":        {tetrahedron(0.1, 2.001), tetrahedron(0, 0), 0.001, up},
		"tetrahedra edge in edge": {tetrahedron(0.1, 1.99), tetrahedron(0, 0), -0.01, up},
	} {
		gap, normal := separation(&c.a, &c.b)
		if right := math.Abs(gap-c.gap) < 1e-8 && (c.normal == r3.Vec{} || r3.Dot(normal, c.normal) > 1-1e-9); !right {
			t.Errorf("%s: the gap is %v along %v, want %v along %v", name, gap, normal, c.gap, c.normal)
		}
	}
}

// widestGap tries every axis that the separating-axis theorem names. That gives the depth of an overlap,
// and a lower bound on a distance.
func widestGap(a, b *Rock) float64 {
	var axes []r3.Vec
	var edges [2][]r3.Vec
	for k, r := range []*Rock{a, b} {
		for i, corners := range r.Triangles {
			t := r.triangle(i)
			axes = append(axes, t.Normal())
			for j := range t {
				if corners[j] < corners[(j+1)%3] {
					edges[k] = append(edges[k], r3.Sub(t[j], t[(j+1)%3]))
				}
			}
		}
	}
	for _, e := range edges[0] {
		for _, f := range edges[1] {
			axes = append(axes, r3.Cross(e, f))
		}
	}
	widest := math.Inf(-1)
	for _, axis := range axes {
		for _, n := range []r3.Vec{r3.Unit(axis), r3.Scale(-1, r3.Unit(axis))} {
			if gap := r3.Dot(n, r3.Add(r3.Sub(a.Centre, b.Centre), r3.Sub(a.farthest(r3.Scale(-1, n)), b.farthest(n)))); gap > widest {
				widest = gap
			}
		}
	}
	return widest
}

func TestSeparationAgreesWithEveryAxis(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	direction := func() r3.Vec {
		return r3.Unit(r3.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()})
	}
	shapes := append(drawn(t, `
contact: overlap
extent: [0, 0, 3, 3]
tolerance_m: 0.1
bottom: {rocks: [{shape: angular, density: 1, d_min: 0.5, d_max: 1}, {shape: rounded, density: 1, d_min: 0.5, d_max: 1}]}
`).Rocks, cube(1, 0, 0, 0), cube(0.2, 0, 0, 0), tetrahedron(0, 0))
	overlapping := 0
	for i := range 150 {
		a, b := shapes[random.IntN(len(shapes))], shapes[random.IntN(len(shapes))]
		if i%3 > 0 { // the rest keep their parallel faces
			a = a.turned(360*random.Float64(), direction())
		}
		a.Centre = r3.Add(b.Centre, r3.Scale(random.Float64(), direction()))
		gap, normal := separation(&a, &b)
		want := widestGap(&a, &b)
		if want < 0 {
			overlapping++
		}
		if right := gap > want-1e-7 && (want > 0 || gap < want+1e-7); !right {
			t.Errorf("case %d: the gap is %v, and the best axis gives %v", i, gap, want)
		}
		a.Centre = r3.Sub(a.Centre, r3.Scale(gap, normal))
		if gap, _ := separation(&a, &b); !(math.Abs(gap) < 1e-6) {
			t.Errorf("case %d: closing the gap leaves one of %v", i, gap)
		}
	}
	if overlapping < 40 || overlapping > 110 {
		t.Errorf("%d of the 150 pairs overlap, which leaves one kind barely tested", overlapping)
	}
}

func TestOverlapsHeedTheTolerance(t *testing.T) {
	for _, c := range []struct {
		side, depth float64
		want        int
	}{{0.5, 0.0024, 0}, {0.5, 0.0026, 1}, {0.01, 0.00019, 0}, {0.01, 0.00021, 1}} {
		if got := pileOf(cube(1, 0, 0, 0), cube(c.side, 0.5+c.side/2-c.depth, 0, 0)).Overlaps(); len(got) != c.want {
			t.Errorf("a cube of %v m that is %v m inside another gives %v", c.side, c.depth, got)
		}
	}
}

func TestIndependentTalusOverlaps(t *testing.T) {
	p := drawn(t, "contact: overlap\nextent: [500000, 7000000, 500010, 7000030]\nbottom: {rocks: [{preset: talus, density: 2.5}]}")
	involved := map[uint32]bool{}
	for _, o := range p.Overlaps() {
		involved[o.A], involved[o.B] = true, true
	}
	if share := float64(len(involved)) / float64(len(p.Rocks)); !(share > 0.7 && share < 0.9) {
		t.Errorf("%d of %d rocks overlap another, want about four in five", len(involved), len(p.Rocks))
	}
}

func TestFloatingAndSunk(t *testing.T) {
	base := cube(1, 0, 0, 0.3).seated()
	bump := pileOf(cube(1, 0, 0, 0.6))
	bump.Bed = func(x, y float64) float64 { return utm.Z + max(0, 0.1-math.Hypot(x-utm.X, y-utm.Y)/4) }
	for name, c := range map[string]struct {
		*Pile
		floating, sunk []uint32
	}{
		"near the bed":    {Pile: pileOf(cube(1, 0, 0, 0.509))},
		"over the bed":    {Pile: pileOf(cube(1, 0, 0, 0.511)), floating: []uint32{1}},
		"in the bed":      {Pile: pileOf(cube(1, 0, 0, 0.496), cube(1, 3, 0, 0.494)), sunk: []uint32{2}},
		"face on a bump":  {Pile: bump},
		"a tower":         {Pile: pileOf(cube(1, 0, 0, 2.318), cube(1, 0, 0, 1.309), base)},
		"by its own size": {Pile: pileOf(base, cube(0.5, 0, 0, 1.056)), floating: []uint32{2}},
		"beside a wall":   {Pile: pileOf(base, cube(1, 1, 0, 1)), floating: []uint32{2}},
		"under a roof":    {Pile: pileOf(cube(1, 0, 0, 3).seated(), cube(1, 0, 0, 2)), floating: []uint32{2}},
		"two in the air":  {Pile: pileOf(cube(1, 0, 0, 2), cube(1, 0, 0, 3)), floating: []uint32{1, 2}},
	} {
		if floating, sunk := c.Floating(), c.Sunk(); !slices.Equal(floating, c.floating) || !slices.Equal(sunk, c.sunk) {
			t.Errorf("%s: %v float and %v are sunk, want %v and %v", name, floating, sunk, c.floating, c.sunk)
		}
	}
}

func TestBalance(t *testing.T) {
	// onSlope lays a cube at x on a bed that rises to the east or, with a slab, on a rock that does.
	onSlope := func(degrees, x float64, slab bool) *Pile {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if slab {
			return pileOf(cube(1, -2.5*sin, 0, 5+2.5*cos).turned(-degrees, north), cube(4, 0, 0, 5).turned(-degrees, north).seated())
		}
		p := pileOf(cube(1, x, 0, (x*sin+0.5)/cos).turned(-degrees, north))
		p.Bed = func(x, _ float64) float64 { return utm.Z + (x-utm.X)*sin/cos }
		return p
	}
	base := cube(1, 0, 0, 0.5).seated()
	tilted := cube(1, 0, 0, (math.Sqrt(3)+1)/4).turned(30, north)
	for name, c := range map[string]struct {
		*Pile
		stands bool
	}{
		"on the bed":               {pileOf(cube(1, 0, 0, 0.5)), true},
		"in the air":               {pileOf(cube(1, 0, 0, 2)), false},
		"on one edge":              {pileOf(tilted), false},
		"short of the brink":       {pileOf(base, cube(1, 0.48, 0.3, 1.5)), true},
		"past the brink":           {pileOf(base, cube(1, 0.52, 0.3, 1.5)), false},
		"where only edges cross":   {pileOf(base, cube(1, 0.02, 0, 1.5).turned(45, up)), true},
		"as a bridge":              {pileOf(base, cube(1, 1.6, 0, 0.5).seated(), cube(1, 0.8, 0, 1.5)), true},
		"on a bed of 34°":          {onSlope(34, 0, false), true}, // the friction angle is 35°
		"on a bed of 36°":          {onSlope(36, 0, false), false},
		"on a rock of 34°":         {onSlope(34, 0, true), true},
		"on a rock of 36°":         {onSlope(36, 0, true), false},
		"against the lower side":   {onSlope(40, -10, false), true},
		"away from the upper side": {onSlope(40, 10, false), false},
	} {
		if got := c.Unbalanced(); (len(got) == 0) != c.stands {
			t.Errorf("%s: the unbalanced are %v", name, got)
		}
	}
}

func TestPacking(t *testing.T) {
	// Unit cubes stand on every other square, half buried, with a second in the same place, and another 1 m above.
	var rocks []Rock
	for x := -10; x < 10; x++ {
		for y := -10 + x&1; y < 10; y += 2 {
			at := func(z float64) Rock { return cube(1, float64(x)+0.5, float64(y)+0.5, z) }
			rocks = append(rocks, at(0), at(0), at(2))
		}
	}
	got, want := pileOf(rocks...).Packing(), Packing{MeanTop: 1.25, Fraction: 0.75 / 1.25, FractionBelow: 0.25 / 1.25}
	if off := math.Abs(got.MeanTop-want.MeanTop) + math.Abs(got.Fraction-want.Fraction) + math.Abs(got.FractionBelow-want.FractionBelow); !(off < 1e-9) {
		t.Errorf("cubes give %+v, want %+v", got, want)
	}
	got = pileOf(tetrahedron(0, 2).turned(20, r3.Vec{X: 1, Y: 2})).Packing()
	if volume := got.Fraction * got.MeanTop * 14 * 14; !(math.Abs(volume/(8.0/3)-1) < 0.01) {
		t.Errorf("a tetrahedron has a volume of %v, want 8/3", volume)
	}
}

// A listed rock without burial touches the plane that it is seated on, and one with a pit lies in it.
func TestDrawGivesTheBedUnderTheRocks(t *testing.T) {
	const head = "extent: [500000, 7000000, 500020, 7000020]\nbottom:\n  bed: {z_m: -30, slope_deg: 25, slope_heading_deg: 70}\n"
	const rock = "  rocks: [{at: [{x: 500014, y: 7000005, length: 1, width: 0.8, height: 0.6, burial: 0}], shape: rounded, "
	p := drawn(t, head+rock+"scour: {enabled: false}}]")
	p.Rocks[0].Seated = false
	if floating, sunk := p.Floating(), p.Sunk(); floating != nil || sunk != nil {
		t.Errorf("%v float and %v are sunk", floating, sunk)
	}
	scoured := drawn(t, head+rock+"scour: {enabled: true}}]")
	if depth := p.Bed(500002, 7000017) - scoured.Bed(500002, 7000017); !(math.Abs(depth) < 1e-4) {
		t.Errorf("far from the rock, the scoured bed is %v m lower", depth)
	}
	if depth := p.Bed(500014.5, 7000005) - scoured.Bed(500014.5, 7000005); !(depth > 0.01) {
		t.Errorf("beside the rock, the scoured bed is %v m lower", depth)
	}
}

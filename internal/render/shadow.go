package render

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// shadowMap has, for a grid of the sun's rays, how high toward the sun the shadow on each begins:
// Williams (1978), "Casting curved shadows on curved surfaces".
type shadowMap struct {
	side int
	// A point's place on the map is its offset from origin along each of the axes. Heights count from
	// the lowest that matters, so that 0 is no shadow.
	origin, across, down, sun space.Vec
	texel                     float64 // the longer side of one
	heights                   []float32

	points []point
	spans  []span
}

func newShadowMap(s *Setting) shadowMap {
	across := unit(s.Camera.Forward.Cross(s.Sun))
	down := across.Cross(s.Sun)
	m := shadowMap{side: s.Width * 5 / 4, across: across, down: down, sun: s.Sun}
	hi := space.Vec{X: math.Inf(-1), Y: math.Inf(-1), Z: math.Inf(-1)}
	lo := hi.Scale(-1)
	for _, p := range s.Shadowed {
		at := m.place(p)
		p = space.Vec{X: at.x, Y: at.y, Z: at.z}
		lo, hi = lo.Min(p), hi.Max(p)
	}
	texel := hi.Sub(lo).Scale(1 / float64(m.side))
	m.origin = across.Scale(lo.X).Add(down.Scale(lo.Y)).Add(s.Sun.Scale(lo.Z - s.Scale))
	m.across, m.down, m.texel = across.Scale(1/texel.X), down.Scale(1/texel.Y), max(texel.X, texel.Y)
	m.heights = make([]float32, m.side*m.side)
	return m
}

func (m *shadowMap) place(p space.Vec) point {
	p = p.Sub(m.origin)
	return point{p.Dot(m.across), p.Dot(m.down), p.Dot(m.sun)}
}

func (m *shadowMap) add(surface *mesh.Mesh, vertices []space.Vec) {
	m.points = simd.Resize(m.points, len(vertices))
	for i, v := range vertices {
		m.points[i] = m.place(v)
	}
	for i, a := range surface.A {
		if t := newTriangle(m.points[a], m.points[surface.B[i]], m.points[surface.C[i]]); t.area > 0 {
			if m.spans = t.spans(m.spans[:0], m.side, m.side); len(m.spans) > 0 {
				m.fill(t.ramp(t.a.z, t.b.z, t.c.z))
			}
		}
	}
}

// fill lowers a face by what it rises across the texels that sunlight reads, so that it does not shadow itself.
func (m *shadowMap) fill(heights ramp) {
	heights.origin -= float64(1.5 * (math.Abs(heights.perX) + math.Abs(heights.perY)))
	for _, s := range m.spans {
		height, row := heights.start(s), m.heights[s.y*m.side:][s.left:s.right]
		for i := range row {
			if float32(height) > row[i] {
				row[i] = float32(height)
			}
			height += heights.perX
		}
	}
}

// sunlight is the share of the sun that reaches a point of a surface. It is the mean over a square of
// two texels a side: Reeves, Salesin and Cook (1987), "Rendering antialiased shadows with depth maps".
func (m *shadowMap) sunlight(p, normal space.Vec) float64 {
	at := m.place(p.Add(normal.Scale(0.5 * m.texel)))
	if last := float64(m.side - 2); !(at.x > 1 && at.y > 1 && at.x < last && at.y < last) {
		return 1
	}
	col, row := int(at.x-0.5), int(at.y-0.5)
	right, low, height := at.x-0.5-float64(col), at.y-0.5-float64(row), float32(at.z)
	inRow := func(row int) (lit float64) {
		texels := m.heights[row*m.side+col:][:3]
		if texels[0] <= height {
			lit = 1 - right
		}
		if texels[1] <= height {
			lit++
		}
		if texels[2] <= height {
			lit += right
		}
		return lit
	}
	return float64((float64((1-low)*inRow(row)) + inRow(row+1) + float64(low*inRow(row+2))) / 4)
}

package settle

import (
	"math"

	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// bedContact is where the stone meets the bed. Only the stone's lowest vertices are kept off it: a ripple
// between them sinks into the stone, as sand would give way.
type bedContact struct {
	gap      float64 // a lower bound
	missing  bool    // there is no data under the stone
	manifold manifold
	dx, dy   []float32
}

func (b *bedContact) begin(st *stone) {
	b.gap, b.missing, b.manifold.n = math.Inf(-1), false, 0
	b.manifold.normal = space.Vec{X: -float64(st.batch.SlopeX[st.row]), Y: -float64(st.batch.SlopeY[st.row]), Z: 1}.Unit()
}

func (b *bedContact) measure(f *fall, near float64) error {
	m, centre := &b.manifold, f.solid.Centre
	m.add(f.solid.Support(m.normal.Scale(-1)), space.Vec{})

	// The bed is sampled under the centre, on four sides of that for its slope, and under each point.
	const around = 5
	side := float32(f.length / 3)
	b.dx, b.dy = simd.Resize(b.dx, around+m.n), simd.Resize(b.dy, around+m.n)
	copy(b.dx, []float32{0, side, -side, 0, 0})
	copy(b.dy, []float32{0, 0, 0, side, -side})
	for k := range m.n {
		m.points[k].onOther = f.solid.Offset(m.points[k].onStone)
		b.dx[around+k], b.dy[around+k] = float32(m.points[k].onOther.X), float32(m.points[k].onOther.Y)
	}
	f.ground.Choose(centre.X, centre.Y, f.radius)
	level, heights, err := f.ground.Around(centre.X, centre.Y, b.dx, b.dy)
	if b.missing = math.IsNaN(level + float64(heights[0])); b.missing || err != nil {
		return err
	}
	for k, h := range heights {
		if math.IsNaN(float64(h)) {
			heights[k] = heights[0]
		}
	}
	m.normal = space.Vec{X: float64(heights[2] - heights[1]), Y: float64(heights[4] - heights[3]), Z: float64(2 * side)}.Unit()
	b.gap = math.Inf(1)
	for k := range m.n {
		p, ground := &m.points[k], level+float64(heights[around+k])
		p.onOther = centre.Add(p.onOther)
		b.gap, p.onOther.Z = min(b.gap, (p.onOther.Z-ground)*m.normal.Z), ground
	}
	if b.gap >= near {
		m.n = 0
	}
	return nil
}

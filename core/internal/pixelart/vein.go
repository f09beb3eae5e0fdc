package pixelart

import (
	"math"

	"github.com/clast-rocks/clast/internal/exact"
)

// vein draws quartz where a warped sheet through the stone meets its surface. The line bends with
// the stone and wanders as a healed crack does, and one wide stone in three has a fainter vein too.
func (m *maker) vein() {
	rng := m.seed.With(forVein).Stream()
	lean := rng.Range(0.2, 0.7)
	if rng.Int(2) == 0 {
		lean = -lean
	}
	across := unit(vec(1, rng.Range(-0.45, 0.45), lean))
	along := unit(vec(0, rng.Range(0.5, 1), 1))
	offset := rng.Range(-0.15, 0.15) + float64(0.45*float64(across.Z)) - float64(0.4*float64(across.Y))
	// It wanders by a pixel or so, since less would round to a ruled line.
	bow, phase, wander := rng.Range(-0.3, 0.3), rng.Range(0, 360), rng.Range(2, 2.8)/float64(min(m.Width, 48))

	side := m.surface.light // reused, now that shading is over
	for i := range side {
		p := m.surface.point(i)
		t := float64(p.Dot(along))
		wave, _ := exact.SincosDeg(phase + float64(330*t))
		side[i] = p.Dot(across) - float32(offset+float64(bow*t*t)+float64(wander*wave))
	}
	m.contour(side, 0, 2, 0)
	if m.Width >= 27 && rng.Int(3) == 0 {
		m.contour(side, float32(rng.Range(7, 10)/float64(m.Width)), 1, len(m.rows)/3)
	}
}

// contour marks the line along which values, one for each point of the surface, cross a level. It
// starts at row top. Each row gets one run of pixels, which touches the run above only at a corner,
// as a pixel artist draws a thin line.
func (m *maker) contour(values []float32, level float32, strength, top int) {
	last := -1
	for y, span := range m.rows {
		row := values[:span.Max-span.Min]
		values = values[len(row):]
		x := crossing(row, level)
		if x < 0 || y < top {
			last = -1
			continue
		}
		x += int(span.Min)
		from, to := x, x
		if last >= 0 && max(x-last, last-x) <= 4 {
			from, to = min(x, last+1), max(x, last-1)
		}
		for near := max(from-2, int(span.Min)); near <= min(to+2, int(span.Max)-1); near++ {
			m.setMark(near, y, 0, Veined) // a chip beside it would break the line
		}
		for ; from <= to; from++ {
			if m.lit(from, y) {
				m.setMark(from, y, strength, Veined)
			} else if m.inner(from, y) {
				m.setMark(from, y, 1, Veined)
			}
		}
		last = x
	}
}

// crossing is the place nearest to where values first rise through a level, or −1.
func crossing(values []float32, level float32) int {
	for i := 1; i < len(values); i++ {
		if before, after := values[i-1]-level, values[i]-level; before < 0 && after >= 0 {
			return i - int(oneIf(math.Abs(float64(before)) < float64(after)))
		}
	}
	return -1
}

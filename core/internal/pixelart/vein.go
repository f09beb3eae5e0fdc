package pixelart

import (
	"math"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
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

	s := &sheet{across, along, offset, bow, phase, wander}
	m.contour(s, 0, 2, 0)
	if m.Width >= 27 && rng.Int(3) == 0 {
		m.contour(s, float32(rng.Range(7, 10)/float64(m.Width)), 1, len(m.rows)/3)
	}
}

// sheet is a plane that bows, and wanders in a wave.
type sheet struct {
	across, along              simd.Vec
	offset, bow, phase, wander float64
}

// side is how far a point lies beyond the sheet.
func (s *sheet) side(p simd.Vec) float32 {
	t := float64(p.Dot(s.along))
	wave, _ := exact.SincosDeg(s.phase + float64(330*t))
	return p.Dot(s.across) - float32(s.offset+float64(s.bow*t*t)+float64(s.wander*wave))
}

// isShortOf reports whether a point's side is below a level. Most points are too far off for the wave to matter.
func (s *sheet) isShortOf(p simd.Vec, level float32) bool {
	t := float64(p.Dot(s.along))
	if rough := float64(p.Dot(s.across)-level) - s.offset - float64(s.bow*t*t); math.Abs(rough) > s.wander+1e-3 {
		return rough < 0
	}
	return s.side(p) < level
}

// contour marks the line along which the surface lies beyond a sheet by some level. It
// starts at row top. Each row gets one run of pixels, which touches the run above only at a corner,
// as a pixel artist draws a thin line.
func (m *maker) contour(s *sheet, level float32, strength, top int) {
	last, first := -1, 0
	for y, span := range m.rows {
		x := m.crossing(s, level, first, int(span.Max-span.Min))
		first += int(span.Max - span.Min)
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

// crossing is the place, among n points from the first, nearest to where their side first rises through a level, or −1.
func (m *maker) crossing(s *sheet, level float32, first, n int) int {
	for i, wasShort := 0, false; i < n; i++ {
		p := m.surface.points.At(first + i)
		short := s.isShortOf(p, level)
		if wasShort && !short {
			return i - bit.Of(level-s.side(m.surface.points.At(first+i-1)) < s.side(p)-level)
		}
		wasShort = short
	}
	return -1
}

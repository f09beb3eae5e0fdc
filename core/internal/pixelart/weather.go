package pixelart

import (
	"cmp"
	"image"
	"slices"

	"github.com/clast-rocks/clast/internal/bit"
	"github.com/clast-rocks/clast/internal/simd"
)

// weather wets the stone and grows moss on it. Stones differ in both, the more so the less there is.
func (m *maker) weather() {
	if m.Look.Wet > 0 && m.soak() {
		m.glint()
	}
	m.growMoss()
}

// soak darkens the stone up to a waterline, as a stone dries from the top down. It reports whether the
// line is high enough to take in the face that mirrors the sun.
func (m *maker) soak() (shines bool) {
	level := float64(1.7*m.Look.Wet) - float64(0.65*m.seed.With(forWater).Float())
	whole := m.sprite.burials[0]
	line := int(level * float64(whole.ground+whole.height))
	for y, span := range m.rows {
		for x := int(span.Min); x < int(span.Max); x++ {
			if p := m.sprite.at(x, y); p.front() < line && p.step() > CoreShade {
				m.sprite.shades[y*m.Width+x]--
			}
		}
	}
	return level > 0.85
}

// glint puts a spark of sun in the middle of the stone's brightest patch.
func (m *maker) glint() {
	if m.Width < 7 && int(m.seed.With(forWater)%8) > m.Width-2 { // one on every pebble would be snow
		return
	}
	var patch []image.Point
	var sum image.Point
	brightest := Pocket
	for y, span := range m.rows {
		for x := int(span.Min); x < int(span.Max); x++ {
			if step := m.step(x, y); step > brightest {
				brightest, patch, sum = step, patch[:0], image.Point{}
			}
			if m.step(x, y) == brightest {
				patch, sum = append(patch, image.Pt(x, y)), sum.Add(image.Pt(x, y))
			}
		}
	}
	if len(patch) == 0 {
		return
	}
	middle := sum.Div(len(patch))
	distance := func(p image.Point) int { d := p.Sub(middle); return d.X*d.X + 5*d.Y*d.Y }
	slices.SortStableFunc(patch, func(a, b image.Point) int { return cmp.Compare(distance(a), distance(b)) })
	for _, p := range patch[:min(1+m.Width/8, len(patch))] {
		m.sprite.shades[p.Y*m.Width+p.X] = int32(Light)
		m.setMark(p.X, p.Y, 2, Chipped, Veined, Flecked, Pitted)
	}
}

// growMoss spreads moss from a few spots on the stone's upper side. The sun moves none of it.
func (m *maker) growMoss() {
	if m.Look.Moss == 0 {
		return
	}
	rng, size := m.seed.With(forMoss).Stream(), m.sprite.Size
	share := min(float64(1.1*m.Look.Moss)+0.2-float64(0.95*rng.Float()), 0.75)
	var spots [3]image.Point
	for i := range spots {
		spots[i] = image.Pt(rng.Int(size.X), rng.Int(size.Y/2+1))
	}
	type site struct{ index, distance int }
	var sites []site
	tufts := rng.Key()
	for y, span := range m.rows {
		for x := int(span.Min); x < int(span.Max); x++ {
			nearest := size.X + 2*size.Y
			for _, spot := range spots {
				dx, dy := max(x-spot.X, spot.X-x), 3*max(y-spot.Y, spot.Y-y)/2
				nearest = min(nearest, max(dx, dy)+min(dx, dy)/2)
			}
			ragged := int(tufts.With(uint64(y<<16|(x+y)/2)) % 8)
			sites = append(sites, site{y*size.X + x, 4*nearest + y + ragged*min(m.Width, 16)/10})
		}
	}
	slices.SortStableFunc(sites, func(a, b site) int { return cmp.Compare(a.distance, b.distance) })
	count := int(share * float64(len(sites)))
	if count < 3 { // less would look like a stray pixel
		return
	}
	for _, s := range sites[:count] {
		step := min(Step(m.sprite.shades[s.index]&7), Light)
		if tuft := tufts.With(uint64(s.index/2)) % 8; m.Width >= 9 && step > OpenShade {
			step += bit.Byte(tuft == 0) - bit.Byte(tuft == 1)
		}
		m.sprite.shades[s.index] = int32(step) | simd.ShadeMossy
	}
}

package gravel

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/exact"
)

// mound is the region of the screen that a pile fills: a hump above a base line, and half an ellipse
// below it. The stones in it are packed as if on flat ground, since really lifting them leaves holes
// and stones in mid-air.
type mound struct {
	x, y              float64 // the middle of the base line
	radius, rise, toe float64 // its extents to either side, above the base line and below it
	overhead          float64 // 0 from the side and 1 from above, where the hump is half an ellipse too
}

func (l *layout) mound() mound {
	w, h := float64(l.Size.X), float64(l.Size.Y)
	toe := min(0.19*h*l.sinPitch/0.57, 0.36*h)
	rise := max(toe, min(0.42*h, float64(0.7*h)-toe))
	m := mound{radius: float64(0.35 * w), rise: float64(rise), toe: float64(toe)}
	grown := max(1-min(w, h)/40, 0) // an icon has no pixels to spare for a long shadow
	m.radius, m.rise = m.radius+float64(0.22*grown*w), m.rise+float64(0.4*grown*h)
	m.overhead = max(1-l.cosPitch/0.8, 0)
	if l.isIcon() && m.overhead <= 0.5 { // its foot is one stone deep
		m.toe = min(m.toe, 0.75*float64(l.widest)*l.sinPitch)
	}
	m.x, m.y = float64(w/2), float64(0.86*h)-m.toe
	return m
}

func (m mound) contains(x, y float64) bool {
	u := (x - m.x) / m.radius
	if y < m.y {
		hump, round := 1-float64(0.65*u*u)-float64(0.35*math.Abs(u)), math.Sqrt(max(1-float64(u*u), 0))
		return m.y-y <= m.rise*(hump+float64(m.overhead*(round-hump)))
	}
	v := (y - m.y) / m.toe
	return float64(u*u)+float64(v*v) <= 1
}

// holds reports whether a stone's foot and outer shoulder are in the mound, by a margin in pixels.
func (m mound) holds(t *stone, margin float64) bool {
	x, y, width := float64(t.x), float64(t.y), float64(t.width)
	return m.contains(x, y+margin) && m.contains(x+math.Copysign(float64(0.35*width)+margin, x-m.x), y-float64(0.3*width)-margin)
}

// core is the part of a pile's hump that is solid with stones that do not show. Without it, each gap in
// a pile of many courses would grow into a cleft, as the stones above found nothing to rest on.
func (l *layout) core() mound {
	m, skin := l.mound(), float64(l.widest)
	if min(m.rise, m.radius) < 4*skin || l.isIcon() {
		return mound{}
	}
	m.radius, m.rise = m.radius-skin, m.rise-skin
	return m
}

// pileMargin is how many pixels of the picture's edge the stones of a pile keep clear of.
func (l *layout) pileMargin() int { return min(1+min(l.Size.X, l.Size.Y)/32, 2) }

// trimToMound keeps those of some stones that belong in the pile.
func (l *layout) trimToMound(stones []stone) []stone {
	const fine = 8 // with no stones of this width, the top would have too few to stand
	m := l.mound()
	return slices.DeleteFunc(stones, func(t stone) bool {
		// The largest have rolled to the foot.
		up := max(m.y-float64(t.y), 0) / m.rise
		return !m.holds(&t, 0) || int(t.width) < max((l.widest+3)/4, 4) || float64(t.width) > max(float64(l.widest)*(1.05-float64(0.55*up)), fine)
	})
}

// shapePile dims the side away from the sun, and scatters pebbles round the foot.
func (d *drawing) shapePile() {
	if d.isIcon() {
		d.stackIcon()
		return
	}
	m, sun := d.mound(), d.look.Sun.ShadowDirection()
	for i := range d.stones {
		t := &d.stones[i]
		t.set(sunk, (float64(t.x)-m.x)/m.radius*float64(sun.X) < -0.27)
	}
	rng := d.seed.With(forMound).Stream()
	small := min(float64(d.widest)/14, 1) // a small pile has small pebbles
	for range int(m.radius / 3.5) {
		sin, cos := exact.SincosDeg(90 + float64(rng.Range(-85, 85)*(1+m.overhead)))
		u := rng.Float()
		out := 1 + float64(0.24*u*u)
		x, y := m.x+float64(out*m.radius*cos), m.y+float64(out*m.toe*sin)+2
		d.stones = append(d.stones, d.newStone(rng.Key(), toFixed(x), toFixed(y), toFixed(rng.Range(5, 9.5-float64(3*u))*small), 0))
	}
}

// dropOntoPile moves a stone down the screen, behind the stones that were kept so far, until it rests on them or on the
// ground, and reports whether it found either.
func (d *drawing) dropOntoPile(t *stone) bool {
	m, silhouette := d.mound(), d.silhouette(t)
	sole := silhouette.Spans[max(len(silhouette.Spans)-2, 0):]
	below := image.Pt(0, silhouette.Top+len(silhouette.Spans)-1).Sub(silhouette.Pivot)
	if core := d.core(); core.rise > 0 && core.contains(float64(t.x), float64(t.y)) {
		return true
	}
	for range min(int(t.width), d.widest/2) { // no farther, or paint's search by rank would miss it
		inside, free := d.occupied.count(t.at().Add(below), sole)
		if 2*free <= inside || float64(t.y) >= m.y || m.overhead > 0.5 {
			return true
		}
		t.y++
	}
	return false
}

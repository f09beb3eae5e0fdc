package gravel

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/internal/exact"
)

// mound is the silhouette of a pile on the screen: a hump above a base line, and half an ellipse below
// it. The stones themselves stay on the ground, since lifting them leaves floaters and holes.
type mound struct {
	x, y              float64 // the middle of the base line
	radius, rise, toe float64
	overhead          float64 // 0 from the side and 1 from above, where the hump is half an ellipse too
}

func (l *layout) mound() mound {
	w, h := float64(l.Size.X), float64(l.Size.Y)
	toe := min(0.19*h*l.sinPitch/0.57, 0.36*h)
	rise := max(toe, min(0.42*h, float64(0.7*h)-toe))
	m := mound{radius: float64(0.35 * w), rise: float64(rise), toe: float64(toe)}
	m.overhead = max(1-l.cosPitch/0.8, 0)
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

// heap keeps the stones of the mound, shades its far side, and scatters pebbles round its foot.
func (s *scene) heap() {
	m, sun := s.mound(), s.look.Sun.ShadowDirection()
	s.stones = slices.DeleteFunc(s.stones, func(t stone) bool {
		// The largest have rolled to the foot.
		up := max(m.y-float64(t.y), 0) / m.rise
		return !m.holds(&t, 0) || 4*int(t.width) < s.widest || float64(t.width) > float64(s.widest)*(1.05-float64(0.55*up))
	})
	for i := range s.stones {
		t := &s.stones[i]
		t.sunk = (float64(t.x)-m.x)/m.radius*float64(sun.X) < -0.27
	}
	draws := s.seed.With(forMound).Stream()
	for range int(m.radius / 3.5) {
		sin, cos := exact.SincosDeg(90 + float64(draws.Range(-85, 85)*(1+m.overhead)))
		u := draws.Float()
		out := 1 + float64(0.24*u*u)
		x, y := m.x+float64(out*m.radius*cos), m.y+float64(out*m.toe*sin)+2
		s.stones = append(s.stones, s.newStone(draws.Key(), toFixed(x), toFixed(y), toFixed(draws.Range(5, 9.5-float64(3*u))), 0))
	}
}

// lodge lets a stone of the heap slip down behind those in s.taken until it rests on them or on the
// ground, and reports whether it found either.
func (s *scene) lodge(t *stone) bool {
	m, silhouette := s.mound(), s.silhouette(t)
	sole := silhouette.Spans[max(len(silhouette.Spans)-2, 0):]
	below := image.Pt(0, silhouette.Top+len(silhouette.Spans)-1).Sub(silhouette.Pivot)
	for range min(int(t.width), s.widest/2) { // no farther, or paint would not find it by its rank
		inside, free := s.taken.count(t.at().Add(below), sole)
		if 2*free <= inside || float64(t.y) >= m.y || m.overhead > 0.5 {
			return true
		}
		t.y++
	}
	return false
}

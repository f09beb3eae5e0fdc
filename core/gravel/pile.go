package gravel

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/sprite"
	"github.com/clast-rocks/clast/internal/exact"
)

// mound is the outline of a pile on the screen: a hump above a base line, and half an ellipse below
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
	m, sun := s.mound(), s.Look.Sun.Shadows()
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

// shadePileGround draws the ground under a pile: each stone's true shadow, thrown from the height
// at which the stone appears to lie, and a line of contact.
func (s *scene) shadePileGround() error {
	m, sun, canvas := s.mound(), s.Look.Sun.Shadows(), s.ground
	margin, dark := image.Pt(groundMargin, groundMargin), sprite.Matrix.Index(sprite.CoreShade)
	for y := range s.Size.Y { // the dark under and within the mound
		for x := range s.Size.X {
			if u, v := (float64(x)-m.x)/(0.9*m.radius), (float64(y)-m.y-3)/(0.85*m.toe); float64(u*u)+float64(v*v) < 1 && v > 0 {
				canvas.Pix[s.groundIndex(x, y)] = dark
			}
		}
	}
	for i := range s.stones {
		t := &s.stones[i]
		shadow, err := sprite.Shadow(s.spriteKey(t), s.outline(t).Ground)
		if err != nil {
			return err
		}
		// What is higher on the screen is partly farther off and partly higher up.
		raised := float64(0.8 * max(m.y-float64(t.y), 0) * s.cosPitch)
		// The stones beneath it cast shadows too. Those far beneath are other stones' business.
		step := max(2, float64(float64(t.width)/16))
		for lift := max(raised-float64(16*step), 0); lift <= raised; lift += step {
			throw := 0.9 * lift / float64(sun.Z)
			offset := image.Pt(floor(-throw*float64(sun.X)), floor(raised+float64(throw*float64(sun.Y)*s.sinPitch)))
			if at := t.at().Add(offset); shadow.Bounds().Add(at).In(s.bounds().Inset(1)) {
				canvas.Fill(shadow, at.Add(margin), dark)
			}
		}
		canvas.Fill(s.outline(t), t.at().Add(margin).Add(image.Pt(0, 1)), dark)
	}
	return nil
}

// fillHoles darkens the transparent pixels that cannot be reached from the canvas's edge.
func fillHoles(c sprite.Canvas) {
	const outdoors = 0xff
	var front []image.Point
	visit := func(x, y int) {
		if image.Pt(x, y).In(image.Rectangle{Max: c.Size}) && c.Row(y)[x] == 0 {
			c.Row(y)[x], front = outdoors, append(front, image.Pt(x, y))
		}
	}
	for i := range max(c.Size.X, c.Size.Y) {
		visit(i, 0)
		visit(i, c.Size.Y-1)
		visit(0, i)
		visit(c.Size.X-1, i)
	}
	for len(front) > 0 {
		p := front[0]
		front = front[1:]
		visit(p.X-1, p.Y)
		visit(p.X+1, p.Y)
		visit(p.X, p.Y-1)
		visit(p.X, p.Y+1)
	}
	for i, index := range c.Pix {
		switch index {
		case 0:
			c.Pix[i] = sprite.Matrix.Index(sprite.Contact)
		case outdoors:
			c.Pix[i] = 0
		}
	}
}

package gravel

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/internal/bit"
)

// isIcon reports whether a picture is a pile with room for so few stones that chance would not make a heap of them.
func (l *layout) isIcon() bool {
	return l.kind == Pile && min(l.Size.X, l.Size.Y) <= 32 && max(l.Size.X, l.Size.Y) <= 64
}

// stackIcon lays a pile in courses. Each has a stone fewer than the one beneath, and lies in its gaps.
func (d *drawing) stackIcon() {
	m, rng := d.mound(), d.seed.With(forMound).Stream()
	span := max(min(float64(d.Size.X-2*d.pileMargin()-1), 2*m.radius), 1)
	median := func(x float64) float64 { return max(float64(d.row(int(m.y)).median(int(x)))/float64(one), 3) }
	// Looser stones than this would hold up no course, and tighter ones would hide each other.
	usual, typical := Pile.Defaults(), (median(m.x-float64(span/4))+median(m.x+float64(span/4)))/2
	tightness, spread := min(max(d.Density/usual.Density, 0.8), 1.5), min(0.15*d.SizeSD/usual.SizeSD, 0.45)
	count := max(int(math.Ceil(span*tightness/typical))+bit.Of(d.widest > 5 && rng.Float() < 0.5), 2)
	pitch := span / float64(count)
	y, step := m.y+float64(0.3*m.toe), float64(0.62*pitch*tightness*max(d.depth, 0.9))
	lay := func(count int, y float64) {
		for i := range count {
			x := m.x + float64(pitch*(float64(i)-float64(float64(count-1)/2)+rng.Range(-0.1, 0.1)))
			width := pitch * tightness * rng.Range(1.2-spread, 1.2+spread) * median(x) / typical
			d.stones = append(d.stones, d.newStone(rng.Key(), toFixed(x), toFixed(y+float64(pitch*rng.Range(-0.12, 0.12))), toFixed(width), 0))
		}
	}
	d.stones = d.stones[:0]
	if m.overhead > 0.5 { // from above, the heap narrows toward the front as well
		y = m.y
		lay(count-1, y+step)
	}
	for top := m.y - m.rise; count > 0 && y > top; count, y = count-1, y-step {
		lay(count, y)
	}
	d.stats.Packed = len(d.stones)
}

// fitIntoIcon is occupy for an icon, which has no stone to spare. It moves one in from the picture's edge
// and down onto the course beneath, and keeps it unless it cannot fit at all.
func (d *drawing) fitIntoIcon(t *stone) bool {
	d.dropOntoPile(t)
	silhouette, room := d.silhouette(t), d.bounds().Inset(d.pileMargin())
	box := silhouette.Bounds().Add(t.at())
	room.Max.Y-- // for the shadow
	by := image.Pt(max(room.Min.X-box.Min.X, 0)+min(room.Max.X-box.Max.X, 0), max(room.Min.Y-box.Min.Y, 0)+min(room.Max.Y-box.Max.Y, 0))
	if !box.Add(by).In(room) {
		return false
	}
	t.x, t.y = t.x+int16(by.X), t.y+int16(by.Y)
	d.occupied.set(silhouette.Corner(t.at()), silhouette.Spans)
	return true
}

package gravel

import (
	"context"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// shadePileGround draws the ground under a pile: one shadow for the heap, made of its stones' true
// shadows, and one for each pebble that lies apart.
func (d *drawing) shadePileGround(ctx context.Context) {
	defer timeStage(ctx, "ground").Stop()
	d.heap = pixelart.NewCanvas(d.Size)
	m, heap := d.mound(), d.underMound()
	margin, dark := image.Pt(groundMargin, groundMargin), pixelart.Matrix.Index(pixelart.CoreShade)
	shadows := make([][pixelart.Burials]pixelart.Silhouette, len(d.sprites))
	dx, dy := d.shadowOffset()
	for _, stone := range slices.Concat(d.stones, d.pebbles) {
		t := &stone
		shadow := &shadows[t.sprite][t.burial]
		if shadow.Spans == nil {
			*shadow = pixelart.Shadow(d.spriteKey(t), d.silhouette(t).Ground)
		}
		above := max(m.y-float64(t.y), 0)
		at := t.at().Add(image.Pt(floor(above*dx), floor(above*dy)))
		fits := shadow.Bounds().Add(at).In(d.bounds().Inset(1))
		if fits && m.holds(t, 0) {
			heap.add(shadow, at)
		} else if fits {
			d.ground.Fill(*shadow, at.Add(margin), dark)
		}
		if float64(t.y) >= m.y { // it lies on the ground, so a dark line shows beneath it
			d.ground.Fill(d.silhouette(t), t.at().Add(margin).Add(image.Pt(0, 1)), dark)
		}
	}
	d.ground.Fill(pixelart.Silhouette{Spans: heap.closed(1 + d.widest/5)}, margin, dark)
	core := pixelart.Silhouette{Spans: d.core().hump()}
	d.ground.Fill(core, margin, pixelart.Matrix.Index(pixelart.Contact))
	d.heap.Fill(core, image.Point{}, dark)
}

// hump is the part of a mound above its base line.
func (m mound) hump() patch {
	p, half := make(patch, int(m.y)), 0.0
	for y := range p {
		for half < m.radius && m.contains(m.x+half, float64(y)) {
			half++
		}
		p[y] = pixelart.Span{Min: int32(m.x - half), Max: int32(m.x + half)}
	}
	return p
}

// shadowOffset gives the offset of a stone's shadow for each pixel by which the stone lies above the base
// line, which is mostly height and partly distance. The shadow is shortened to fit the picture.
func (l *layout) shadowOffset() (dx, dy float64) {
	m, sun := l.mound(), l.look.Sun.ShadowDirection()
	height := float64(0.95 * l.cosPitch)
	dx, dy = -0.9*height*float64(sun.X/sun.Z), 0.9*height*float64(sun.Y/sun.Z)*l.sinPitch
	room := m.y
	if dy > 0 {
		room = float64(l.Size.Y) - m.y
	}
	excess := max(1, m.rise*math.Abs(dx)/(0.8*m.x), m.rise*math.Abs(dy)/(0.7*room))
	return dx / excess, height + dy/excess
}

// patch is a shape with one span for each row of the picture.
type patch []pixelart.Span

var noSpan = pixelart.Span{Min: math.MaxInt16, Max: math.MinInt16}

func union(a, b pixelart.Span) pixelart.Span {
	return pixelart.Span{Min: min(a.Min, b.Min), Max: max(a.Max, b.Max)}
}

// underMound is the dark ground that shows between the stones at the mound's foot. It is shifted
// away from the sun.
func (l *layout) underMound() patch {
	m, p := l.mound(), slices.Repeat(patch{noSpan}, l.Size.Y)
	middle := m.x - float64(0.1*m.radius*float64(l.look.Sun.ShadowDirection().X))
	for y := range p {
		ahead := float64(y) - m.y - float64(0.16*m.toe)
		if v := max(ahead, -1.5*ahead) / (0.92 * m.toe); v < 1 {
			half := float64(0.92 * m.radius * math.Sqrt(1-float64(v*v)))
			p[y] = pixelart.Span{Min: int32(middle - half), Max: int32(middle + half)}
		}
	}
	return p
}

func (p patch) add(o *pixelart.Silhouette, at image.Point) {
	at = at.Sub(o.Pivot)
	for i, span := range o.Spans {
		if row := &p[at.Y+o.Top+i]; span.Min < span.Max {
			*row = union(*row, pixelart.Span{Min: span.Min + int32(at.X), Max: span.Max + int32(at.X)})
		}
	}
}

// closed fills the notches in the patch's sides, up to twice reach rows high. A low sun draws the
// gaps between stones out into a ragged comb.
func (p patch) closed(reach int) patch {
	closed := slices.Clone(p)
	for y := range p {
		for d := 1; d <= min(reach, y, len(p)-1-y); d++ {
			if above, below := p[y-d], p[y+d]; above != noSpan && below != noSpan {
				closed[y] = union(closed[y], pixelart.Span{Min: (above.Min + below.Min + 1) / 2, Max: (above.Max + below.Max) / 2})
			}
		}
	}
	return closed
}

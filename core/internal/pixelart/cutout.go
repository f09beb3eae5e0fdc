package pixelart

import (
	"image"
	"image/color"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// Cutout is a stone or its shadow, alone on a canvas that holds it.
type Cutout struct {
	Foot       image.Point // where the silhouette's pivot lies on the canvases
	Lit, Unlit Canvas
	Normals    []color.NRGBA // for each pixel; nil, and Unlit empty, unless asked for
}

// CutOut draws a key's stone, standing alone, and its shadow.
func CutOut(key Key, ramp Ramp, texture Texture, withNormals bool) (stone, shadow Cutout) {
	const burial = 1
	m := newMaker(key)
	defer makers.Put(m)
	sprite := m.build()
	silhouette := sprite.Silhouette(burial)
	stone = blank(silhouette.Bounds(), withNormals)
	corner := silhouette.Pivot.Sub(stone.Foot)
	point := 0
	for y, body := range m.rows {
		if i := y - silhouette.Top; i >= 0 && i < len(silhouette.Spans) {
			for x := silhouette.Spans[i].Min; x < silhouette.Spans[i].Max; x++ {
				at, p := (y-corner.Y)*stone.Lit.Size.X+int(x)-corner.X, sprite.at(int(x), y)
				step := Step(min(max(int32(p.step())+p.mark(texture), int32(Contact)), int32(Glint)))
				if m.Width >= 10 && silhouette.underside(i, x) && p.front()-silhouette.Ground < 2*HeightSteps {
					step = max(min(p.step()-1, CoreShade), Contact)
				}
				stone.Lit.Pix[at] = p.ramp(ramp).Index(step)
				if withNormals {
					stone.Normals[at] = m.normalColor(point + int(x-body.Min))
				}
			}
		}
		point += int(body.Max - body.Min)
	}
	if withNormals {
		m.drawUnlit(stone, silhouette, ramp, texture)
	}
	shadow = blank(m.shadowRoom(silhouette.Ground), false)
	shadow.Lit.Fill(m.shadow(silhouette.Ground, m.Look.Sun.lowered(lowestCutoutSun)), shadow.Foot, Matrix.Index(CoreShade))
	return stone, shadow
}

// A cutout's shadow is cast by a sun of at least lowestCutoutSun degrees, so that it is no longer than
// LongestCutoutShadow times the stone's height.
const (
	lowestCutoutSun     = 26.6
	LongestCutoutShadow = 2
)

// shadowRoom is the box, about the stone's foot, that holds its shadow under any sun. A shadow's
// canvas has that size whatever the sun, so the frames of an atlas never move.
func (m *maker) shadowRoom(ground int) image.Rectangle {
	s := &m.stone
	corners, z := m.corners(), s.groundZ(ground)
	var room box
	for i, x := range corners.X {
		reach := float32(LongestCutoutShadow * max(corners.Z[i]-z, 0))
		for _, shift := range [...]float32{-reach, reach} {
			widen(&room.left, &room.right, x+shift)
			widen(&room.bottom, &room.top, float32((corners.Y[i]+shift)*m.sinPitch))
		}
	}
	return image.Rect(int(room.left), -int(room.top), int(room.right), -int(room.bottom)).Inset(-1)
}

// underside reports whether no pixel of the silhouette lies beneath column x of span i.
func (o Silhouette) underside(i int, x int32) bool {
	return i+1 == len(o.Spans) || x < o.Spans[i+1].Min || x >= o.Spans[i+1].Max
}

// blank is an empty cutout that holds a box about its foot, and the foot.
func blank(box image.Rectangle, withNormals bool) Cutout {
	box = box.Union(image.Rect(0, -1, 1, 0))
	c := Cutout{Foot: box.Min.Mul(-1), Lit: NewCanvas(box.Size())}
	if withNormals {
		c.Unlit, c.Normals = NewCanvas(box.Size()), make([]color.NRGBA, len(c.Lit.Pix))
	}
	return c
}

func (m *maker) normalColor(point int) color.NRGBA {
	x, y, z := m.surface.normals.X[point], m.surface.normals.Y[point], m.surface.normals.Z[point]
	channel := func(v float32) uint8 { return uint8(math.Round(127.5 * float64(v+1))) }
	up, toward := float32(y*m.sinPitch)+float32(z*m.cosPitch), float32(z*m.sinPitch)-float32(y*m.cosPitch)
	n := unit(simd.Vec{X: x, Y: up, Z: max(toward, 0)}) // wear can turn a normal on the silhouette just out of sight
	return color.NRGBA{channel(n.X), channel(n.Y), channel(n.Z), 0xff}
}

// drawUnlit gives the whole stone one step, Light, and marks it again. That keeps the rock's own
// marks, such as veins and moss, and loses those that follow the shading.
func (m *maker) drawUnlit(c Cutout, silhouette Silhouette, ramp Ramp, texture Texture) {
	for y, span := range m.rows {
		for x := int(span.Min); x < int(span.Max); x++ {
			m.steps.steps[m.steps.index(x, y)], m.sprite.shades[y*m.Width+x] = Light, int32(Light)
		}
	}
	m.mark()
	m.soak()
	m.growMoss()
	corner := silhouette.Pivot.Sub(c.Foot)
	for i, span := range silhouette.Spans {
		y := silhouette.Top + i
		for x := int(span.Min); x < int(span.Max); x++ {
			p := m.sprite.at(x, y)
			c.Unlit.Row(y - corner.Y)[x-corner.X] = p.ramp(ramp).Index(Step(int32(p.step()) + p.mark(texture)))
		}
	}
}

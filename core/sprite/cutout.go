package sprite

import (
	"image"
	"image/color"
	"math"

	"github.com/clast-rocks/clast/internal/simd"
)

// cutout is a frame with what is drawn in it.
type cutout struct {
	Frame
	group      int // its rock, or one more than all of them for a shadow
	lit, unlit Canvas
	normals    []color.NRGBA
}

// cutOut draws the maker's stone, standing alone, and its shadow.
func (m *maker) cutOut(ramp Ramp, texture Texture, withNormals bool) (stone, shadow cutout) {
	sprite := m.make()
	outline := sprite.Outline(sheetBurial)
	stone = blank(outline, withNormals)
	corner := outline.Pivot.Sub(stone.Pivot)
	point := 0
	for y, body := range m.body {
		if i := y - outline.Top; i >= 0 && i < len(outline.Spans) {
			for x := outline.Spans[i].Min; x < outline.Spans[i].Max; x++ {
				at, p := (y-corner.Y)*stone.lit.Size.X+int(x)-corner.X, sprite.at(int(x), y)
				step := Step(min(max(int32(p.step())+p.mark(texture), int32(Contact)), int32(Glint)))
				if m.Width >= 10 && outline.underside(i, x) && p.front()-outline.Ground < 2*HeightSteps {
					step = max(min(p.step()-1, CoreShade), Contact)
				}
				stone.lit.Pix[at] = ramp.Index(step)
				if withNormals {
					stone.normals[at] = m.normalColor(point + int(x-body.Min))
				}
			}
		}
		point += int(body.Max - body.Min)
	}
	if withNormals {
		m.drawUnlit(stone, outline, ramp, texture)
	}
	cast := m.shadow(outline.Ground)
	shadow = blank(cast, false)
	shadow.lit.Fill(cast, shadow.Pivot, Matrix.Index(CoreShade))
	return stone, shadow
}

// underside reports whether no pixel of the outline lies beneath column x of span i.
func (o Outline) underside(i int, x int32) bool {
	return i+1 == len(o.Spans) || x < o.Spans[i+1].Min || x >= o.Spans[i+1].Max
}

// blank is an empty cutout that holds an outline and its pivot.
func blank(o Outline, withNormals bool) cutout {
	box := o.Bounds().Union(image.Rect(0, -1, 1, 0))
	c := cutout{Frame: Frame{Pivot: box.Min.Mul(-1)}, lit: NewCanvas(box.Size())}
	if withNormals {
		c.unlit, c.normals = NewCanvas(box.Size()), make([]color.NRGBA, len(c.lit.Pix))
	}
	return c
}

func (m *maker) normalColor(point int) color.NRGBA {
	x, y, z := m.surface.normals.X[point], m.surface.normals.Y[point], m.surface.normals.Z[point]
	channel := func(v float32) uint8 { return uint8(math.Round(127.5 * float64(v+1))) }
	up, toward := float32(y*m.sinPitch)+float32(z*m.cosPitch), float32(z*m.sinPitch)-float32(y*m.cosPitch)
	n := unit(simd.Vec{X: x, Y: up, Z: max(toward, 0)}) // wear can turn a normal on the outline just out of sight
	return color.NRGBA{channel(n.X), channel(n.Y), channel(n.Z), 0xff}
}

// drawUnlit marks the stone afresh as if it were all in plain light, which leaves the marks that
// belong to the rock and none that belong to the sun.
func (m *maker) drawUnlit(c cutout, outline Outline, ramp Ramp, texture Texture) {
	for y, span := range m.body {
		for x := int(span.Min); x < int(span.Max); x++ {
			m.steps.steps[m.steps.index(x, y)], m.sprite.shades[y*m.Width+x] = Light, int32(Light)
		}
	}
	m.mark()
	corner := outline.Pivot.Sub(c.Pivot)
	for i, span := range outline.Spans {
		y := outline.Top + i
		for x := int(span.Min); x < int(span.Max); x++ {
			c.unlit.Row(y - corner.Y)[x-corner.X] = ramp.Index(Step(int32(Light) + m.sprite.at(x, y).mark(texture)))
		}
	}
}

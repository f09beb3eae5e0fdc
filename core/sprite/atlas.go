package sprite

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/pixelart"
)

// cutout is a frame and its pixels.
type cutout struct {
	AtlasFrame
	pixelart.Cutout
	group int // the index of its rock in sheetRocks, or one past the last for a shadow
}

// assemble packs cutouts in rows (shelf packing) into an atlas that is roughly square. Each group
// has rows of its own, so that a person can find a stone too.
func assemble(cutouts []cutout, o SheetOptions) *Atlas {
	margin := o.Padding + 2*o.Extrude
	area, width := 0, 0
	order := make([]*cutout, len(cutouts))
	for i := range cutouts {
		size := cutouts[i].Lit.Size
		order[i], area, width = &cutouts[i], area+(size.X+margin)*(size.Y+margin), max(width, size.X+margin)
	}
	width = max(width, int(1.25*math.Sqrt(float64(area)))) + o.Padding
	slices.SortStableFunc(order, func(a, b *cutout) int { return cmp.Or(a.group-b.group, b.Lit.Size.Y-a.Lit.Size.Y) })
	x, height, group := 0, 0, -1
	for _, c := range order {
		if c.group != group || x+c.Lit.Size.X+margin > width {
			x, height, group = o.Padding, height+c.Lit.Size.Y+margin, c.group
		}
		corner := image.Pt(x+o.Extrude, height-o.Extrude-c.Lit.Size.Y)
		c.Bounds = image.Rectangle{corner, corner.Add(c.Lit.Size)}
		x += c.Lit.Size.X + margin
	}
	height += o.Padding

	a := &Atlas{Canvas: Canvas(pixelart.NewCanvas(image.Pt(width, height)))}
	if o.Normals {
		a.Normals, a.Unlit = image.NewNRGBA(image.Rectangle{Max: a.Size}), Canvas(pixelart.NewCanvas(a.Size))
	}
	for i := range cutouts {
		a.add(&cutouts[i], o.Extrude)
	}
	return a
}

func (a *Atlas) add(c *cutout, extrude int) {
	a.Frames = append(a.Frames, c.AtlasFrame)
	size, outer := c.Lit.Size, c.Bounds.Inset(-extrude)
	for y := outer.Min.Y; y < outer.Max.Y; y++ {
		for x := outer.Min.X; x < outer.Max.X; x++ {
			from := min(max(y-c.Bounds.Min.Y, 0), size.Y-1)*size.X + min(max(x-c.Bounds.Min.X, 0), size.X-1)
			a.row(y)[x] = c.Lit.Pix[from]
			if c.Normals != nil {
				a.Unlit.row(y)[x] = c.Unlit.Pix[from]
				a.Normals.SetNRGBA(x, y, c.Normals[from])
			}
		}
	}
}

// Enlarged is the atlas, with its frames, as [Canvas.Enlarged] makes it.
func (a *Atlas) Enlarged(scale int) (*Atlas, error) {
	canvas, err := a.Canvas.Enlarged(scale)
	if err != nil {
		return nil, err
	}
	large := &Atlas{Canvas: canvas}
	for _, f := range a.Frames {
		large.Frames = append(large.Frames, AtlasFrame{f.Name, image.Rectangle{f.Bounds.Min.Mul(scale), f.Bounds.Max.Mul(scale)}, f.Pivot.Mul(scale)})
	}
	if a.Normals != nil {
		large.Unlit = Canvas{canvas.Size, enlarge(a.Unlit.Pix, a.Size.X, 1, scale)}
		large.Normals = &image.NRGBA{Pix: enlarge(a.Normals.Pix, a.Size.X, 4, scale), Stride: 4 * canvas.Size.X, Rect: image.Rectangle{Max: canvas.Size}}
	}
	return large, nil
}

// Code generated from gen/kernels/blit.go. DO NOT EDIT.

package simd

// Span is the columns from Min up to Max of one row.
type Span struct{ Min, Max int32 }

// Blit is a part of a sprite, and how it is to be painted on a Canvas.
type Blit struct {
	Heights []int32 // as in Canvas.Height, but above the stone's lowest point
	Shades  []int32 // the step, and above it the mark of each texture, in three signed bits each, and ShadeMossy
	Spans   []Span  // what shows of each row
	// From and To are the indices of the part's first pixel in the sprite and on the canvas, and
	// Left is its column in the sprite.
	From, To, Stride, Width int
	Left                    int32

	Owner, Paint       int32
	UpperRows          int32 // the number of rows before PaintLower
	Ground, LeastBack  int32
	Brightest, Dimming int32
	MarkFactor         int32 // takes the texture's mark to the top of the word, or is 0
	MossPaint          int32 // is added to the Paint of a mossy pixel
}

// ShadeMossy is the bit of Blit.Shades that says that moss covers the pixel.
const ShadeMossy = 1 << 15

// PaintSprite paints a sprite over all that is there.
func PaintSprite(c *Canvas, b *Blit, canvasEnd, spriteEnd int) {
	need(c.Owner, canvasEnd)
	need(c.Height, canvasEnd)
	need(c.Paint, canvasEnd)
	need(b.Heights, spriteEnd)
	need(b.Shades, spriteEnd)
	need(b.Spans, len(b.Spans))
	if builtForX86 && active == useAVX2 {
		paintSpriteAVX2(c, b, canvasEnd, spriteEnd)
	} else if builtForX86 && active == useAVX512 {
		paintSpriteAVX512(c, b, canvasEnd, spriteEnd)
	} else if builtForArm && active == useNEON {
		paintSpriteNEON(c, b, canvasEnd, spriteEnd)
	} else {
		paintSpriteGeneric(c, b, canvasEnd, spriteEnd)
	}
}

//go:noescape
func paintSpriteAVX2(c *Canvas, b *Blit, canvasEnd, spriteEnd int)

//go:noescape
func paintSpriteAVX512(c *Canvas, b *Blit, canvasEnd, spriteEnd int)

//go:noescape
func paintSpriteNEON(c *Canvas, b *Blit, canvasEnd, spriteEnd int)

func paintSpriteGeneric(c *Canvas, b *Blit, canvasEnd, spriteEnd int) {
	need(c.Owner, canvasEnd)
	need(c.Height, canvasEnd)
	need(c.Paint, canvasEnd)
	need(b.Heights, spriteEnd)
	need(b.Shades, spriteEnd)
	need(b.Spans, len(b.Spans))
	for y := range len(b.Spans) {
		from, to := b.From+y*b.Stride, b.To+y*c.Stride
		paint := b.Paint + choose(int32(y) >= b.UpperRows, int32(PaintLower), 0)
		for i := range lanes(b.Width) {
			x := int32(i) + b.Left
			shows := x >= b.Spans[y].Min && x < b.Spans[y].Max && int32(i) < int32(b.Width)
			heights, shade := b.Heights[i+from], b.Shades[i+from]
			heights = (heights>>16-b.Ground)<<16 | max(heights&0xffff-b.Ground, b.LeastBack)
			step := max(min(shade&7, b.Brightest)-b.Dimming, 2)
			mark := shade * b.MarkFactor >> 29
			moss := choose(shade&ShadeMossy != 0, b.MossPaint, 0)
			c.Owner[i+to] = choose(shows, b.Owner, c.Owner[i+to])
			c.Height[i+to] = choose(shows, heights, c.Height[i+to])
			c.Paint[i+to] = choose(shows, paint+moss+step+mark<<PaintMarkShift, c.Paint[i+to])
		}
	}
}

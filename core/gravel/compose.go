package gravel

import (
	"context"
	"image"
	"sync"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
)

// A block is small enough to stay in the processor's cache, and large enough that its halo costs little.
var blockSize = image.Pt(384, 144)

// block is the scratch space in which one part of a picture is painted and darkened.
type block struct {
	simd.Canvas
	*drawing
	part, area image.Rectangle // the pixels that the block writes, and those with their halo
	rows       []rowContents
	march      []simd.SunStep
	blit       simd.Blit
	near       []int32
	line       []uint8
	under      []int16 // each pixel's depth under water, in pixelart.HeightSteps
}

// rowContents lets the passes skip work that could change nothing.
type rowContents struct {
	tallest int   // the height of the tallest stone that casts a shadow
	reach   int32 // every stone's wallReach, ORed together
}

func (c *rowContents) add(more rowContents) {
	c.tallest, c.reach = max(c.tallest, more.tallest), c.reach|more.reach
}

var blocks = sync.Pool{New: func() any { return new(block) }}

// compose paints the stones on the ground.
func (d *drawing) compose(ctx context.Context) error {
	if d.kind == Pile {
		d.shadePileGround(ctx)
	}
	size := d.bounds().Size()
	across, down := exact.CeilDiv(size.X, blockSize.X), exact.CeilDiv(size.Y, blockSize.Y)
	err := d.parallel(ctx, across*down, 1, func(i int) {
		col, row := i%across, i/across
		part := image.Rect(col*size.X/across, row*size.Y/down, (col+1)*size.X/across, (row+1)*size.Y/down)
		b := blocks.Get().(*block)
		defer blocks.Put(b)
		watch := timeStage(ctx, "paint")
		defer watch.Stop()
		b.reset(d, part.Add(d.bounds().Min), d.halo())
		b.paint()
		watch.Enter("darken")
		b.darken()
		if d.kind == Stream {
			watch.Enter("flood")
			b.flood(d.channel)
		}
		b.drawing, b.blit = nil, simd.Blit{}
	})
	if d.kind == Pile {
		d.finishPile()
	}
	return err
}

func (b *block) reset(d *drawing, part, halo image.Rectangle) {
	b.drawing, b.part = d, part
	b.area = image.Rectangle{part.Min.Add(halo.Min), part.Max.Add(halo.Max)}
	// The passes run straight on from row to row and past the last, so a spare row lies at each end.
	b.area.Min.Y, b.area.Max.Y = b.area.Min.Y-1, b.area.Max.Y+1
	b.Stride = b.area.Dx()
	n := b.Stride*b.area.Dy() + simd.Lanes
	for _, buffer := range [...]*[]int32{&b.Owner, &b.Height, &b.Paint} {
		*buffer = simd.Resize(*buffer, n)
	}
	for _, buffer := range [...]*[]uint8{&b.Ground, &b.Shadow, &b.Hollow, &b.Ink} {
		*buffer = simd.Resize(*buffer, n)
	}
	b.rows, b.line = simd.Resize(b.rows, b.area.Dy()), simd.Resize(b.line, part.Dx())
	clear(b.Owner)
	clear(b.Height)
	clear(b.Hollow)
	clear(b.rows)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		copy(b.Ground[b.index(part.Min.X, y):], d.ground.Pix[d.groundIndex(part.Min.X, y):][:part.Dx()])
	}
}

func (b *block) index(x, y int) int { return (y-b.area.Min.Y)*b.Stride + x - b.area.Min.X }

// run is the stretch of the block's buffers that holds some rows of the part, and a margin on either side.
func (b *block) run(top, bottom, margin int) (at, n int) {
	at = b.index(b.part.Min.X-margin, top)
	return at, b.index(b.part.Max.X+margin, bottom-1) - at
}

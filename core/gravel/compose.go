package gravel

import (
	"context"
	"image"
	"sync"

	"github.com/clast-rocks/clast/internal/simd"
)

// A block is small enough to stay near the processor, and large enough that its halo costs little.
var blockSize = image.Pt(384, 144)

// block is the scratch space in which one part of a picture is painted and darkened.
type block struct {
	simd.Canvas
	*scene
	part, area image.Rectangle // what is wanted, and that with its halo
	rows       []rowContents
	march      []simd.SunStep
	blit       simd.Blit
	line       []uint8
	under      []int16
}

// rowContents lets the passes skip work that could change nothing.
type rowContents struct {
	tallest int   // the height of the tallest stone that casts a shadow
	reach   int32 // the bits of all the stones' reaches
}

func (c *rowContents) add(more rowContents) {
	c.tallest, c.reach = max(c.tallest, more.tallest), c.reach|more.reach
}

var blocks = sync.Pool{New: func() any { return new(block) }}

// compose paints the stones on the ground.
func (s *scene) compose(ctx context.Context) error {
	if s.kind == Pile {
		s.shadePileGround(ctx)
	}
	rays, size := s.sunRays(), s.bounds().Size()
	across, down := (size.X+blockSize.X-1)/blockSize.X, (size.Y+blockSize.Y-1)/blockSize.Y
	err := s.parallel(ctx, across*down, 1, func(i int) {
		col, row := i%across, i/across
		part := image.Rect(col*size.X/across, row*size.Y/down, (col+1)*size.X/across, (row+1)*size.Y/down)
		b := blocks.Get().(*block)
		defer blocks.Put(b)
		watch := begin(ctx, "paint")
		defer watch.Stop()
		b.reset(s, part.Add(s.bounds().Min), s.halo(rays))
		b.paint()
		watch.Enter("darken")
		b.darken(rays)
		if s.kind == Stream {
			watch.Enter("flood")
			b.flood(s.channel)
		}
		b.scene, b.blit = nil, simd.Blit{}
	})
	if s.kind == Pile {
		fillHoles(s.canvas)
	}
	return err
}

func (b *block) reset(s *scene, part, halo image.Rectangle) {
	b.scene, b.part = s, part
	b.area = image.Rectangle{part.Min.Add(halo.Min), part.Max.Add(halo.Max)}
	// The passes run straight on from row to row and past the last, so a spare row lies at each end.
	b.area.Min.Y, b.area.Max.Y = b.area.Min.Y-1, b.area.Max.Y+1
	b.Stride = b.area.Dx()
	n := b.Stride*b.area.Dy() + simd.Lanes
	for _, plane := range [...]*[]int32{&b.Owner, &b.Height, &b.Paint} {
		*plane = simd.Resize(*plane, n)
	}
	for _, plane := range [...]*[]uint8{&b.Ground, &b.Shadow, &b.Hollow, &b.Ink} {
		*plane = simd.Resize(*plane, n)
	}
	b.rows, b.line = simd.Resize(b.rows, b.area.Dy()), simd.Resize(b.line, part.Dx())
	clear(b.Owner)
	clear(b.Height)
	clear(b.Hollow)
	clear(b.rows)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		copy(b.Ground[b.index(part.Min.X, y):], s.ground.Pix[s.groundIndex(part.Min.X, y):][:part.Dx()])
	}
}

func (b *block) index(x, y int) int { return (y-b.area.Min.Y)*b.Stride + x - b.area.Min.X }

// run is the stretch of the planes that holds some rows of the part, and a margin on either side.
func (b *block) run(top, bottom, margin int) (at, n int) {
	at = b.index(b.part.Min.X-margin, top)
	return at, b.index(b.part.Max.X+margin, bottom-1) - at
}

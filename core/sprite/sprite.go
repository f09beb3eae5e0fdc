package sprite

import (
	"image"
	"unsafe"

	"github.com/clast-rocks/clast/internal/simd"
)

// Key says which stone a sprite shows. Rock type, position and burial are not part of it: one
// sprite serves them all.
type Key struct {
	Look  Look
	Width int    // in pixels, from MinWidth to MaxWidth
	Seed  uint64 // decides the body and its marks
}

// Sprite is one shaded stone. It is never changed once it is made, so goroutines may share it.
type Sprite struct {
	Size image.Point

	heights, shades []int32 // the rows in turn, as Planes gives them, with room for a kernel to overrun
	spans           []Span  // Size.Y of them for each burial
	burials         [Burials]burial
}

// HeightSteps is the number of units of height to a pixel.
const HeightSteps = 16

// Texture names a layer of marks.
type Texture uint8

// The textures.
const (
	Plain   Texture = iota // no marks at all
	Chipped                // greywacke
	Veined                 // greywacke with a quartz vein
	Flecked                // granite
	Pitted                 // basalt
)

// Texture is the ramp's usual texture.
func (r Ramp) Texture() Texture {
	switch r {
	case Granite:
		return Flecked
	case Basalt:
		return Pitted
	default:
		return Chipped
	}
}

// pixel is what one ray met: a word of each of [Sprite.Planes].
type pixel struct{ heights, shade int32 }

// front is the height above the stone's lowest point at which the ray enters it, in HeightSteps.
func (p pixel) front() int { return int(p.heights >> 16) }

// step is the pixel's step before marks.
func (p pixel) step() Step { return Step(p.shade & 7) }

// mark is the number of steps, from −2 to 2, that a texture adds.
func (p pixel) mark(t Texture) int32 { return p.shade * t.MarkFactor() >> 29 }

// MarkFactor takes the texture's mark to the top three bits of a word of [Sprite.Planes].
func (t Texture) MarkFactor() int32 { return int32(min(t, 1)) << (29 - 3*t) }

// Span is the columns from Min up to Max of one row. A convex stone has one span to a row.
type Span = simd.Span

// Outline is a shape on the screen, with no empty row at the top or the bottom.
type Outline struct {
	Top   int    // the row of the first span
	Spans []Span // one for each row
	// Pivot is the corner between pixels at which the stone's vertical axis meets the ground.
	Pivot image.Point
	// Ground is the height of the ground above the stone's lowest point, and Height that of the
	// stone above the ground, in HeightSteps.
	Ground, Height int
}

// Burials is the number of depths to which a stone can be sunk: 5% of its height, and 10% more
// for each after the first.
const Burials = 5

type burial struct {
	top, bottom, ground, height int16
	pivotX, pivotY              int16
}

// Outline is the part of the sprite that shows at a burial below [Burials].
func (s *Sprite) Outline(burial int) Outline {
	b := &s.burials[burial]
	return Outline{
		int(b.top), s.spans[burial*s.Size.Y:][b.top:b.bottom],
		image.Pt(int(b.pivotX), int(b.pivotY)), int(b.ground), int(b.height),
	}
}

// at means nothing outside an outline.
func (s *Sprite) at(x, y int) pixel { return pixel{s.heights[y*s.Size.X+x], s.shades[y*s.Size.X+x]} }

// Planes gives all the pixels, row after row and with some to spare, for a compositor to read. A
// height has that at which the ray enters the stone in its upper 16 bits, and that at which it
// leaves in the lower. A shade has the step in its lowest three bits, and above them the mark
// of each texture but Plain, in three more.
func (s *Sprite) Planes() (heights, shades []int32) { return s.heights, s.shades }

func newSprite(size image.Point) *Sprite {
	n := size.X*size.Y + simd.Lanes
	pixels := make([]int32, 2*n)
	return &Sprite{Size: size, heights: pixels[:n], shades: pixels[n:], spans: make([]Span, Burials*size.Y)}
}

func (s *Sprite) bytes() int {
	return int(unsafe.Sizeof(*s)) + len(s.heights)*int(unsafe.Sizeof(pixel{})) + len(s.spans)*int(unsafe.Sizeof(Span{}))
}

package pixelart

import (
	"image"
	"unsafe"

	"github.com/clast-rocks/clast/internal/simd"
)

// Key says which stone a sprite shows. Rock type, position and burial are not part of it: one
// sprite serves them all.
type Key struct {
	Look  Look
	Width int    // in pixels, from MinGranule to MaxWidth
	Seed  uint64 // decides the body and its marks
}

// Sprite is one shaded stone. It is never changed once it is made, so goroutines may share it.
type Sprite struct {
	Size image.Point

	heights, shades []int32 // see Pixels
	spans           []Span  // Size.Y of them for each burial
	burials         [Burials]burial
}

// The widths, in pixels, of the narrowest stone that has a sprite, of the narrowest that has a body too, and of the widest.
const (
	MinGranule = 2
	MinWidth   = 5
	MaxWidth   = 512
)

// HeightSteps is the number of units of height to a pixel.
const HeightSteps = simd.HeightSteps

// Texture names a rock's pattern of marks. A mark makes a pixel a step or two lighter or darker.
// A sprite holds the marks of every texture, so that it can stand for any rock.
type Texture uint8

// The textures.
const (
	Plain   Texture = iota // no marks at all
	Chipped                // greywacke
	Veined                 // greywacke with a quartz vein
	Flecked                // granite
	Pitted                 // basalt
)

// Texture is the usual texture of a rock's ramp.
func (r Ramp) Texture() Texture {
	return [Ramps]Texture{Greywacke: Chipped, WarmGreywacke: Chipped, Granite: Flecked, Basalt: Pitted}[r]
}

// pixel is one element of each of the slices of [Sprite.Pixels].
type pixel struct{ heights, shade int32 }

// front is the height above the stone's lowest point at which the ray enters it, in HeightSteps.
func (p pixel) front() int { return int(p.heights >> 16) }

// step is the pixel's step before marks.
func (p pixel) step() Step { return Step(p.shade & 7) }

// ramp is the pixel's ramp on a stone of some rock.
func (p pixel) ramp(rock Ramp) Ramp {
	if p.shade&simd.ShadeMossy != 0 {
		return Moss
	}
	return rock
}

// mark is the number of steps, from −2 to 2, that a texture adds.
func (p pixel) mark(t Texture) int32 { return p.shade * t.MarkFactor() >> 29 }

// MarkFactor is the number by which to multiply a shade of [Sprite.Pixels] to shift the texture's
// mark into the top three bits. It is 0 for Plain.
func (t Texture) MarkFactor() int32 { return int32(min(t, 1)) << (29 - 3*t) }

// Span is the columns from Min up to Max of one row. A convex stone has one span to a row.
type Span = simd.Span

// Silhouette is a shape on the screen, with no empty row at the top or the bottom.
type Silhouette struct {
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

// Silhouette is the part of the sprite that shows at a burial below [Burials].
func (s *Sprite) Silhouette(burial int) Silhouette {
	b := &s.burials[burial]
	return Silhouette{
		int(b.top), s.spans[burial*s.Size.Y:][b.top:b.bottom],
		image.Pt(int(b.pivotX), int(b.pivotY)), int(b.ground), int(b.height),
	}
}

// at gives a pixel, which must lie inside a silhouette.
func (s *Sprite) at(x, y int) pixel { return pixel{s.heights[y*s.Size.X+x], s.shades[y*s.Size.X+x]} }

// Pixels gives the sprite row after row, padded so that a kernel may read past the end.
//
//	height: bits 16-31  how high the pixel's ray is where it enters the stone, in HeightSteps
//	        bits 0-15   and where it leaves
//	shade:  bits 0-2    the step
//	        bits 3-14   a signed mark of three bits for each texture from Chipped to Pitted
//	        bit 15      simd.ShadeMossy
func (s *Sprite) Pixels() (heights, shades []int32) { return s.heights, s.shades }

func newSprite(size image.Point) *Sprite {
	n := size.X*size.Y + simd.Lanes
	pixels := make([]int32, 2*n)
	return &Sprite{Size: size, heights: pixels[:n], shades: pixels[n:], spans: make([]Span, Burials*size.Y)}
}

func (s *Sprite) bytes() int {
	return int(unsafe.Sizeof(*s)) + len(s.heights)*int(unsafe.Sizeof(pixel{})) + len(s.spans)*int(unsafe.Sizeof(Span{}))
}

package sprite

import (
	"image"

	"github.com/clast-rocks/clast/internal/input"
)

// The widths, in pixels, of the narrowest and the widest stone that has a sprite.
const (
	MinWidth = 5
	MaxWidth = 512
)

const (
	maxScaledSide   = 1<<16 - 1 // all that a GIF can hold
	maxScaledPixels = 1 << 27
)

func checkScale(size image.Point, scale int) error {
	if scale < 1 {
		return input.Errorf("a scale of %d leaves no picture: use a whole number from 1 up", scale)
	}
	if scale > maxScaledSide/max(size.X, size.Y, 1) || size.X*size.Y*scale*scale > maxScaledPixels {
		return input.Errorf("%d×%d pixels at scale %d is past the limit of %d a side and %d in all: use a smaller scale",
			size.X, size.Y, scale, maxScaledSide, maxScaledPixels)
	}
	return nil
}

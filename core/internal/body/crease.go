package body

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/shading"
)

// Crease is the least bend, in degrees, that is shaded as an edge of a rock.
func Crease(shape core.Shape) float64 {
	if shape == core.Rounded || shape == core.Worn {
		return shading.Smooth // the facets of a pebble bend as much as a broken edge does
	}
	return 30
}

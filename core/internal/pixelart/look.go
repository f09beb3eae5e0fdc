package pixelart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
)

// defaultPitch is the angle, in degrees, by which the camera looks down.
const defaultPitch = 35

// Look is a sprite.Look that has been checked, with its defaults filled in.
type Look struct {
	Sun       Sun
	Pitch     float64
	Wet, Moss float64
	river     bool       // the stones are worn river stones
	family    core.Shape // or else boulders of this family
}

// NewLook takes the fields of a sprite.Look.
func NewLook(sun Sun, pitch float64, shape string, wet, moss float64) (Look, error) {
	l := Look{Sun: cmp.Or(sun, Noon), Pitch: cmp.Or(pitch, defaultPitch), Wet: wet, Moss: moss}
	name := strings.ToLower(strings.TrimSpace(shape))
	l.river = name == "" || name == "river"
	i := slices.IndexFunc(core.Shapes(), func(family core.Shape) bool { return family.String() == name })
	if i >= 0 {
		l.family = core.Shapes()[i]
	}
	switch {
	case i < 0 && !l.river:
		return l, input.Errorf("Look.Shape is %q: use river, or one of %v", shape, core.Shapes())
	case !(l.Pitch >= 10 && l.Pitch <= 90):
		return l, input.Errorf("Look.Pitch is %v°: use from 10 to 90, which is straight down", l.Pitch)
	case math.IsNaN(sun.Azimuth) || math.IsInf(sun.Azimuth, 0):
		return l, input.Errorf("Look.Sun has the azimuth %v: use degrees clockwise from up the screen", sun.Azimuth)
	case l.Sun.Elevation <= 0:
		return l, input.Errorf("Look.Sun, at elevation %v°, is not above the horizon and lights nothing: use more than 0, up to 90", sun.Elevation)
	case !(l.Sun.Elevation <= 90):
		return l, input.Errorf("Look.Sun has the elevation %v°: use more than 0, up to 90", sun.Elevation)
	case !(l.Wet >= 0 && l.Wet <= 1):
		return l, input.Errorf("Look.Wet is %v: use from 0, which is dry, to 1", l.Wet)
	case !(l.Moss >= 0 && l.Moss <= 1):
		return l, input.Errorf("Look.Moss is %v: use from 0, which is none, to 1", l.Moss)
	}
	return l, nil
}

// Tallest is the most that a stone's height can be, as a multiple of its width.
func (l Look) Tallest() float32 {
	if f := l.family.Family(); !l.river && f.Upright {
		return float32(f.HeightRatio.Max)
	}
	return 1
}

// Sun is a sprite.Sun.
type Sun struct{ Azimuth, Elevation float64 }

// Noon is the default sun.
var Noon = Sun{282, 58}

// direction is the unit vector toward the sun.
func (s Sun) direction() simd.Vec {
	right, away := exact.SincosDeg(s.Azimuth)
	up, level := exact.SincosDeg(s.Elevation)
	return vec(right*level, away*level, up)
}

// ShadowDirection is the unit vector toward the sun, for casting shadows. It is a little lower than
// the direction that shades the stones, so that they sit firmly on the ground, but never so low that
// a shadow is more than four times as long as its stone is high.
func (s Sun) ShadowDirection() simd.Vec { return s.lowered(14) }

// lowered is ShadowDirection with another floor, in degrees.
func (s Sun) lowered(floor float64) simd.Vec {
	lowered := s.Elevation - float64(0.14*min(s.Elevation, 2*(90-s.Elevation)))
	return Sun{s.Azimuth, max(lowered, floor)}.direction()
}

func vec(x, y, z float64) simd.Vec { return simd.Vec{X: float32(x), Y: float32(y), Z: float32(z)} }

func unit(v simd.Vec) simd.Vec { return v.Scale(1 / v.Length()) }

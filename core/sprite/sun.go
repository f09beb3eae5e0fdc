package sprite

import (
	"math"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/simd"
)

// Sun is where the light comes from, in degrees. Azimuth runs clockwise from up the screen, so 270
// is from the left. The zero Sun is [Noon].
type Sun struct{ Azimuth, Elevation float64 }

// Noon is high, on the left and a little behind the stones.
func Noon() Sun { return Sun{282, 58} }

// Golden is low on the left.
func Golden() Sun { return Sun{270, 32} }

// ParseSun reads "noon", "golden" or "AZIMUTH,ELEVATION".
func ParseSun(text string) (Sun, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "noon":
		return Noon(), nil
	case "golden":
		return Golden(), nil
	}
	first, second, _ := strings.Cut(text, ",")
	azimuth, err1 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elevation, err2 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if err1 != nil || err2 != nil {
		return Sun{}, input.Errorf("%q is not a sun: use noon, golden, or AZIMUTH,ELEVATION in degrees, such as 120,40", text)
	}
	sun := Sun{azimuth, elevation}
	return sun, sun.check()
}

func (s Sun) check() error {
	switch {
	case math.IsNaN(s.Azimuth) || math.IsInf(s.Azimuth, 0):
		return input.Errorf("the sun's azimuth is %v: use degrees clockwise from up the screen", s.Azimuth)
	case s.Elevation <= 0:
		return input.Errorf("a sun at elevation %v° is not above the horizon and lights nothing: use more than 0, up to 90", s.Elevation)
	case !(s.Elevation <= 90):
		return input.Errorf("the sun's elevation is %v°: use more than 0, up to 90", s.Elevation)
	}
	return nil
}

// Palette is the built-in palette that suits the sun: golden below 35°, noon from there up.
func (s Sun) Palette() Palette {
	if s != (Sun{}) && s.Elevation < 35 {
		return GoldenPalette()
	}
	return NoonPalette()
}

// direction is the unit vector toward the sun.
func (s Sun) direction() simd.Vec {
	right, away := exact.SincosDeg(s.Azimuth)
	up, level := exact.SincosDeg(s.Elevation)
	return vec(right*level, away*level, up)
}

// Shadows is the unit vector toward the sun that casts the shadows. That stands a little lower than
// the one that shades, so that stones sit firmly on the ground, but never so low that a shadow is
// more than four times as long as its stone is high.
func (s Sun) Shadows() simd.Vec {
	lowered := s.Elevation - float64(0.14*min(s.Elevation, 2*(90-s.Elevation)))
	return Sun{s.Azimuth, max(lowered, 14)}.direction()
}

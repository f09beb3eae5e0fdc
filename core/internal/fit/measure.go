package fit

import (
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/scene"
)

// A Measure is some value of a rock, or NaN if the rock lacks it.
type Measure func(*scene.Listed) float64

// Of gives the values that some rocks have, in ascending order.
func (m Measure) Of(rocks []scene.Listed) []float64 {
	values := make([]float64, 0, len(rocks))
	for i := range rocks {
		if v := m(&rocks[i]); !math.IsNaN(v) {
			values = append(values, v)
		}
	}
	slices.Sort(values)
	return values
}

// Length is in metres.
func Length(r *scene.Listed) float64 { return float64(r.Length) }

// WidthRatio is width over length.
func WidthRatio(r *scene.Listed) float64 { return float64(r.Width / r.Length) }

// Heading is that of the long axis, which has no front, from 0 to 180°.
func Heading(r *scene.Listed) float64 { return math.Mod(float64(r.Heading)+360, 180) }

// Proudness is the height above the bed over the length. A rock of which nothing says otherwise is not buried.
func Proudness(r *scene.Listed) float64 {
	switch b := burial(r); {
	case r.Pose > 0:
		return math.NaN()
	case r.ExposedHeight > 0:
		return float64(r.ExposedHeight / r.Length)
	case b > 0:
		return float64(r.Height/r.Length) * (1 - b/2)
	}
	return float64(r.Height / r.Length)
}

func burial(r *scene.Listed) float64 {
	switch {
	case r.ExposedHeight > 0:
		return 2 * (1 - float64(r.ExposedHeight/r.Height))
	case r.Sink >= 0:
		return 2 * float64(r.Sink/r.Height)
	}
	return float64(r.Burial)
}

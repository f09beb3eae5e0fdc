package world

import (
	"math"
	"testing"
)

func TestABedIsThinnedAsFarAsItsCurvatureAllows(t *testing.T) {
	// The chord of a parabola z = a·x² over a step h lies a·h²/4 off it.
	for _, tc := range []struct {
		a, widest float64
		cols      int
	}{{0.3, 0.1, 31}, {0.5, 0.1, 41}, {1.2, 0.1, 61}, {2, 0.1, 0}, {0.3, 0.06, 61}, {0.3, 0.04, 0}, {math.NaN(), 0.1, 0}} {
		b := Bed{Cols: 121, Rows: 8, East: 3, North: 0.175}
		surface := func(b *Bed, i int) float64 {
			x, y := b.East*float64(i%b.Cols)/float64(b.Cols-1), b.North*float64(i/b.Cols)/float64(b.Rows-1)
			return tc.a*x*x + y
		}
		for i := range b.Cols * b.Rows {
			b.Heights = append(b.Heights, float32(surface(&b, i)))
		}
		thin := b.thinned(tc.widest, 1e-3)
		if thin == nil {
			thin = new(Bed)
		}
		if thin.Cols != tc.cols {
			t.Errorf("%+v: %d columns", tc, thin.Cols)
		}
		for i, z := range thin.Heights {
			if math.Abs(float64(z)-surface(thin, i)) > 1e-5 {
				t.Fatalf("%+v: height %d is %g", tc, i, z)
			}
		}
	}
}

package hull

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/space"
)

func TestAHullWithMaxVerticesKeepsMostOfItsVolume(t *testing.T) {
	random, ball := rand.New(rand.NewPCG(1, 2)), make([][3]float64, 3000)
	for i := range ball {
		ball[i] = space.Vec{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()}.Unit().Array()
	}
	// The best 12 points on a sphere hold 0.605 of it, and the best 64 about 0.91.
	for most, share := range map[int]float64{4: 0.07, 12: 0.5, 64: 0.89, 3000: 0.99} {
		h, err := (&Quickhull{MaxVertices: most}).Build(t.Context(), ball)
		if err != nil {
			t.Fatal(err)
		}
		if got := h.Volume() / (4 * math.Pi / 3); len(h.Vertices) != most || len(h.Triangles) != 2*most-4 || got < share {
			t.Errorf("%d vertices of %d hold %.3f of the ball", len(h.Vertices), most, got)
		}
	}
	if _, err := (&Quickhull{MaxVertices: 3}).Build(t.Context(), ball); !errors.Is(err, input.ErrBad) {
		t.Errorf("three vertices give %v", err)
	}
}

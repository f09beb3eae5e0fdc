package fit

import (
	"math"
	"testing"

	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/random"
)

func TestASampleOfManyRocksIsFairFromItsStart(t *testing.T) {
	const count, first = 3 * sampleSize, 10_000
	var s Sample
	draws := random.Seed(0).Stream()
	for i := range count {
		s.add(&scene.Listed{X: float64(i) / count, Length: 1}, &draws)
	}
	if s.Count != count || len(s.Lengths) != count || len(s.Rocks) != sampleSize {
		t.Fatalf("%d rocks have %d lengths and a sample of %d", s.Count, len(s.Lengths), len(s.Rocks))
	}
	for _, part := range [][]scene.Listed{s.Rocks, s.Rocks[:first]} {
		places := Measure(func(r *scene.Listed) float64 { return r.X }).Of(part)
		for i, q := range quartiles(places) {
			if want := float64(i+1) / 4; math.Abs(q-want) > 0.02 {
				t.Errorf("of %d rocks, a quartile is %.3f, want %v", len(part), q, want)
			}
		}
	}
}

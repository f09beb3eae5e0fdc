package field_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
)

func TestAFieldNearSomeGroundHasThePitsOfTheWhole(t *testing.T) {
	const scoured = "{extent: [0, 0, 300, 300], cell_m: 0.2, bottom: {rocks: [{density: 0.1, d_min: 0.5, d_max: 3, burial_max: 1, scour: {}, scour_max_rocks: CAP}]}}"
	window, near := image.Rect(500, 500, 1000, 1000), field.Options{Near: &core.Box{XMin: 100, YMin: 100, XMax: 200, YMax: 200}}

	all := strings.Replace(scoured, "CAP", "20000", 1)
	if whole, part := draw(t, all, drawing{window: window}), draw(t, all, drawing{window: window, Options: near}); !slices.Equal(whole.height, part.height) {
		t.Error("where every rock has a pit, the heights differ")
	}

	// The cap falls at the same length, give or take the Poisson noise of 3,000 rocks.
	shortestScoured := func(p *picture) float64 {
		return float64(slices.MinFunc(slices.DeleteFunc(p.rocks, func(r rock) bool { return r.ScourDepth == 0 }), func(a, b rock) int { return int(1e4 * (a.Length - b.Length)) }).Length)
	}
	capped := strings.Replace(scoured, "CAP", "3000", 1)
	whole, part := draw(t, capped, drawing{window: window}), draw(t, capped, drawing{window: window, Options: near})
	if want, got := shortestScoured(whole), shortestScoured(part); math.Abs(got/want-1) > 0.03 || want < 0.8 || len(part.notes) != 1 {
		t.Errorf("pits begin at %g m, and at %g m in the whole field; the notes are %q", got, want, part.notes)
	}
}

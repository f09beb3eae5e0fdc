package settle_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/settle"
)

func TestAPileIsImbricatedAsAsked(t *testing.T) {
	for _, dip := range []float64{0, 20, -30} {
		s, opts := parse(t, fmt.Sprintf("{extent: [0, 0, 0.5, 0.5], bottom: {rocks: [{preset: gravel_bed, heading_deg: 90, imbrication_deg: %v}]}}", dip))
		f, err := field.New(t.Context(), s, opts)
		must(t, err)
		// The short axes have no sign, so their mean is found from doubled angles, in the plane of the current.
		var sin, cos float64
		_, err = f.NewWorker().Draw(field.Request{Cells: s.Grid().Cells(), Rocks: func(r *core.Rocks) error {
			for i := 0; r.Piled && i < r.Len(); i++ {
				east, up := float64(2*(r.QX[i]*r.QZ[i]+r.QW[i]*r.QY[i])), float64(1-2*(r.QX[i]*r.QX[i]+r.QY[i]*r.QY[i]))
				area := float64(r.Length[i] * r.Width[i])
				sin, cos = sin+area*2*east*up, cos+area*(up*up-east*east)
			}
			return nil
		}})
		must(t, err)
		if got := math.Atan2(sin, cos) * 90 / math.Pi; !(math.Abs(got-dip) < 5) || cos == 0 {
			t.Errorf("piled stones dip by %.1f° toward the east, want %v°", got, dip)
		}
	}
}

func TestGravelSiftsDownBetweenBoulders(t *testing.T) {
	s, opts := parse(t, "{extent: [0, 0, 3, 3], bottom: {rocks: [{d_min: 0.02, d_max: 2, alpha: 2.6, thickness_m: 1.2}]}}")
	if all := draw(t, s, opts, false); all.leftOut > len(all.rows)/50 {
		t.Errorf("%d rocks have a place, and %d are left out", len(all.rows), all.leftOut)
	}
}

// If they did not, the fine stones would settle last and blanket the coarse ones.
func TestTheCommonSizesOfADeepBedSettleTogether(t *testing.T) {
	for _, keys := range []string{"thickness_m: 0.081", "thickness_m: 0.16", "shape: platy"} {
		s, opts := parse(t, "{extent: [0, 0, 20, 20], bottom: {rocks: [{preset: gravel_bed, "+keys+"}]}}")
		f, err := field.New(t.Context(), s, opts)
		must(t, err)
		if l := (*plan.Plan)(f).Layout(); settle.LevelOf(l, 0.022) != settle.LevelOf(l, 0.066) {
			t.Errorf("with %s, the D16 and the D84 are in different levels", keys)
		}
	}
}

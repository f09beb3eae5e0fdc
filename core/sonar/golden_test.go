package sonar_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// A golden hash changes only when the model or the field is meant to.
func TestGoldenImagesForEveryBackEndAndStripHeight(t *testing.T) {
	t.Cleanup(func() { must(t, simd.Use("auto")) })
	for settings, golden := range map[string]string{
		"side: port, pixel_m: 0.06": "7ea7f863cf90918923809b99",
		"side: both, pixel_m: 0.25, sensor: sidescan, beam_deg: 1.5, looks: 9": "e534d98c15ce65962ed380f1",
	} {
		for i, backEnd := range append(simd.Available(), "auto") {
			must(t, simd.Use(backEnd))
			opts := sonar.Options{StripRows: 13 * i, Complex: true, Only: &core.Box{XMax: 500022, YMax: math.Inf(1)}}
			p, err := tryDraw(t, opts, "contact: overlap"+strings.Replace(mixed, "side: port", settings, 1))
			must(t, err)
			sum := sha256.New()
			fmt.Fprintf(sum, "%s%s%s%s%v", mem.View[byte](p.level), mem.View[byte](p.complexes), p.grey, p.mask, p.labels)
			if got := fmt.Sprintf("%.12x", sum.Sum(nil)); got != golden {
				t.Errorf("%s on %s, in strips of %d rows: the hash is %s", settings, backEnd, opts.StripRows, got)
			}
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	var w sonar.Worker
	imager, ctx := draw(t, mixed).imager, t.Context()
	strip := func() {
		_, err := w.Draw(ctx, imager, 0)
		must(t, err)
	}
	strip()
	if n := testing.AllocsPerRun(3, strip); n > 0 {
		t.Errorf("a strip takes %v allocations", n)
	}
}

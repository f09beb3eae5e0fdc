package sonar_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/simd"
)

// golden changes only when the model or the field is meant to.
const golden = "79d503ba15294be621ead22e"

func TestGoldenImageForEveryBackEndAndStripHeight(t *testing.T) {
	t.Cleanup(func() { must(t, simd.Use("auto")) })
	for _, backEnd := range simd.Available() {
		must(t, simd.Use(backEnd))
		for _, rows := range []int{0, 13} {
			p, err := tryDraw(t, sonar.Options{StripRows: rows}, "contact: overlap"+mixed)
			must(t, err)
			sum := sha256.New()
			must(t, binary.Write(sum, binary.LittleEndian, p.level))
			fmt.Fprintf(sum, "%s%s", p.grey, p.mask)
			for _, l := range p.labels {
				fmt.Fprintln(sum, l.ID, l.Group, l.Runs)
			}
			if got := fmt.Sprintf("%.12x", sum.Sum(nil)); got != golden {
				t.Errorf("%s, strips of %d rows: the hash is %s", backEnd, rows, got)
			}
		}
	}
}

// Which tiles are level depends on the strips, and no pixel may.
func TestLevelTilesChangeNoPixel(t *testing.T) {
	const sparse = `{extent: [0, 0, 130, 30], bottom: {rocks: [{preset: dropstones, density: 0.003}]}, sonar: {altitude_m: 5}}`
	for _, only := range []*core.Box{nil, {XMin: 30, YMin: 3, XMax: 110, YMax: 21}} {
		tall, err := tryDraw(t, sonar.Options{Only: only}, sparse)
		must(t, err)
		low, err := tryDraw(t, sonar.Options{Only: only, StripRows: 7}, sparse)
		must(t, err)
		sameLevels := slices.Equal(mem.View[uint32](tall.level), mem.View[uint32](low.level))
		if len(low.labels) < 2 || !sameLevels || !slices.Equal(tall.mask, low.mask) {
			t.Errorf("within %v, %d rocks look otherwise in low strips", only, len(low.labels))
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

package sonar_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/clast-rocks/clast/core/sonar"
	"github.com/clast-rocks/clast/internal/simd"
)

// golden changes only when the model or the field is meant to.
const golden = "79d503ba15294be621ead22e"

func TestGoldenImageForEveryBackEndAndStripHeight(t *testing.T) {
	t.Cleanup(func() { must(t, simd.Use("auto")) })
	for _, backEnd := range simd.Available() {
		must(t, simd.Use(backEnd))
		for _, rows := range []int{0, 13} {
			p, err := tryDraw(t, sonar.Options{StripRows: rows}, mixed)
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

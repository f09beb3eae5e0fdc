//go:build interop

package hull_test

import (
	"bytes"
	"fmt"
	"math"
	"os/exec"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/hull"
)

func TestInteropQhullAgreesOnVolumeAndArea(t *testing.T) {
	for name, points := range awkwardClouds() {
		h, err := new(hull.Quickhull).Build(t.Context(), points)
		if err != nil {
			t.Fatal(name, err)
		}
		// Qhull's own rounding error grows with the distance from the origin.
		text := fmt.Appendf(nil, "3\n%d\n", len(points))
		for _, p := range points.moved(r3.Scale(-1, vecOf(points[0]))) {
			text = fmt.Appendln(text, p[0], p[1], p[2])
		}
		cmd := exec.CommandContext(t.Context(), "qconvex", "FS")
		cmd.Stdin = bytes.NewReader(text)
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: qconvex: %v", name, err)
		}
		var area, volume float64
		if _, err := fmt.Sscanf(string(out), "0\n2 %g %g", &area, &volume); err != nil {
			t.Fatalf("%s: qconvex printed %q: %v", name, out, err)
		}
		if !(math.Abs(h.Volume()/volume-1) <= 1e-6 && math.Abs(h.Area()/area-1) <= 1e-6) {
			t.Errorf("%s: volume %g and area %g, but Qhull has %g and %g", name, h.Volume(), h.Area(), volume, area)
		}
	}
}

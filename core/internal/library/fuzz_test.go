package library

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/shapetest"
)

func FuzzLoad(f *testing.F) {
	const tetrahedron = "v 0 0 0\nv 3 0 0\nv 0 2 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"
	const cube = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\nf 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"
	f.Add(tetrahedron+"v 1e308 -1e308 0\n", false, false)
	f.Add(cube, true, true)
	f.Add(string(shapetest.OBJ(shapetest.Ring(0.7, 0.3, 4))), true, false)
	path := filepath.Join(f.TempDir(), "a.obj")
	f.Fuzz(func(t *testing.T, obj string, upright, yUp bool) {
		defer func() { _ = os.Remove(path) }() // writing over a file would wait for the disk
		if err := os.WriteFile(path, []byte(obj), 0o644); err != nil {
			t.Fatal(err)
		}
		l, _, err := Load(t.Context(), []string{path}, Stance{Upright: upright, YUp: yUp})
		if err != nil {
			if !errors.Is(err, core.ErrBadInput) {
				t.Fatalf("%v is not bad input", err)
			}
			return
		}
		form := l.Forms[0]
		if product := form.WidthRatio * form.HeightRatio; !(product > 0) || math.IsInf(product, 0) {
			t.Fatalf("the proportions are %g and %g", form.WidthRatio, form.HeightRatio)
		}
		for _, level := range form.levels {
			if faces := len(level.mesh().Hull().A); faces < 4 {
				t.Fatalf("a hull has %d faces", faces)
			}
		}
	})
}

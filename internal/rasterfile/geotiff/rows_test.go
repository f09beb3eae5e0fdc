package geotiff

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/clast-rocks/clast/internal/geo"
)

func TestRowsInAnyOrderAreReadBack(t *testing.T) {
	for _, size := range []image.Point{{3, 3}, {301, 530}, {20_000, 5}} {
		for _, d := range []dialect{classic, big} {
			var file memFile
			g, want := northUp(size.X, size.Y), make([]float32, size.X*size.Y)
			for i := range want {
				want[i] = float32(i)
			}
			w, err := NewRowWriter(&file, g, geo.CRS{})
			must(t, err)
			if d == big {
				w.classicLimit = int64(4 * len(want))
			}
			must(t, w.WriteRows(2, want[2*g.Cols:]))
			must(t, w.WriteRows(0, want[:2*g.Cols]))
			if w.WriteRows(g.Rows, want[:g.Cols]) == nil {
				t.Error("a row past the last was accepted")
			}
			must(t, w.Close())

			r, err := Open(bytes.NewReader(file.data), int64(len(file.data)), Sidecars{})
			must(t, err)
			got := make([]float32, len(want))
			must(t, r.Scan(t.Context(), g.Cells(), func(col, row int, cells []float32) error {
				copy(got[row*g.Cols+col:], cells)
				return nil
			}))
			if !slices.Equal(got, want) || r.Header().Grid != g || !bytes.HasPrefix(file.data, []byte(d.magic)) {
				t.Errorf("%v cells as %q came back otherwise, on %+v", size, d.magic, r.Header().Grid)
			}
		}
	}
}

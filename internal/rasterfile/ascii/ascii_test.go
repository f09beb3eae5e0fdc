package ascii_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile/ascii"
	"github.com/clast-rocks/clast/raster"
)

const (
	header = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 2\nNODATA_value -9999\n"
	cells  = "1.5 2 3\n4 -9999 6\n"
)

func Example() {
	file := strings.NewReader(header + cells)
	r, err := ascii.Open(file, file.Size())
	if err != nil {
		log.Fatal(err)
	}
	err = r.Scan(context.Background(), image.Rect(1, 0, 3, 2), func(col, row int, run []float32) error {
		_, err := fmt.Println(col, row, run)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 0 [2 3]
	// 1 1 [NaN 6]
}

func read(ctx context.Context, text string) (g raster.Grid, values []float32, err error) {
	r, err := ascii.Open(strings.NewReader(text), int64(len(text)))
	if err != nil {
		return g, nil, err
	}
	g = r.Header().Grid
	err = r.Scan(ctx, g.Cells(), func(_, _ int, run []float32) error {
		values = append(values, run...)
		return nil
	})
	return g, values, err
}

func TestSpellingsGiveTheSameGrid(t *testing.T) {
	clean := header + cells
	for name, text := range map[string]string{
		"clean":          clean,
		"upper case":     strings.ToUpper(clean),
		"Windows":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n") + "\x1a",
		"UTF-16":         "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"one per line":   strings.ReplaceAll(clean, " ", "\n"),
		"one line":       strings.TrimSpace(strings.ReplaceAll(clean, "\n", "\t ")),
		"decimal commas": strings.ReplaceAll(clean, ".", ","),
		"centres":        strings.NewReplacer("xllcorner 100", "xllcenter 101", "yllcorner 200", "yllcenter 201").Replace(clean),
		"dx and dy":      strings.Replace(clean, "cellsize 2", "dy 2 dx 2", 1),
		"NaN":            strings.ReplaceAll(clean, "-9999", "nan"),
		"null":           strings.NewReplacer("NODATA_value -9999", "", "-9999", "null").Replace(clean),
		"rounded nodata": strings.NewReplacer("value -9999", "value -3.4028234663852886e+38", "-9999", "-3.40282346e38").Replace(clean),
	} {
		g, values, err := read(t.Context(), text)
		if want := (raster.Grid{X: 100, Y: 204, ColX: 2, RowY: -2, Cols: 3, Rows: 2}); err != nil || g != want || fmt.Sprint(values) != "[1.5 2 3 4 NaN 6]" {
			t.Errorf("%s: %+v %v %v", name, g, values, err)
		}
	}
}

func TestCellsRoundAsStrconvDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`-?([0-9]{1,25}\.?[0-9]{0,25}|\.0{0,12}[0-9]{1,25})`).Draw(t, "cell")
		want, _ := strconv.ParseFloat(text, 64)
		if _, got, err := read(t.Context(), header+text+" 0 0 0 0 0"); err != nil || got[0] != float32(want) && want != -9999 {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}

func TestFaultsAreNamed(t *testing.T) {
	with := func(old, replacement string) string { return strings.Replace(header+cells, old, replacement, 1) }
	for text, want := range map[string]string{
		header + "1 2 3\n4 5":                   "cut short, in row 2",
		header + cells + "7":                    "line 9: it has more than the 3 × 2",
		header + strings.Repeat("1,", 1<<16):    "line 7 is not a row of numbers",
		with("4 ", "4x "):                       `line 8: "4x" is not a number`,
		with("cellsize", "cell_size"):           `"cell_size" is neither`,
		with("cellsize 2", "cellsize -2"):       "cellsize",
		with("cellsize 2", "cellsize nan"):      "do not place it",
		with("xllcorner 100", ""):               "either xllcorner or xllcenter",
		with("nrows 2", "nrows 2.5"):            "nrows, a whole number",
		with("nrows 2", "nrows 2 nrows 1"):      "twice",
		with("nrows 2", "nrows 1000000"):        "cannot hold",
		with("nrows 2", "nrows 99999999999999"): "limits",
	} {
		if _, _, err := read(t.Context(), text); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(header + cells)
	f.Add("\ufeffNCOLS 1 NROWS 1 XLLCENTER 1e3 YLLCENTER -0,5 DX 1 DY 2 null")
	f.Fuzz(func(t *testing.T, text string) {
		g, values, err := read(t.Context(), text)
		if err == nil && len(values) != g.Cols*g.Rows || err != nil && !errors.Is(err, input.ErrBad) {
			t.Errorf("%d values for %+v: %v", len(values), g, err)
		}
	})
}

func TestRecogniseLooksOnlyAtTheStart(t *testing.T) {
	for zeros, want := range map[int]bool{10: true, 1 << 20: false} {
		file := strings.NewReader(strings.Repeat("\x00", zeros) + "ncols 2\n")
		if got := ascii.Recognise(file, file.Size()); got != want {
			t.Errorf("a key after %d zeros: recognised is %v", zeros, got)
		}
	}
}

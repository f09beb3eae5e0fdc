package ascii

import (
	"io"
	"math"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/raster"
)

var keyNames = []string{"ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx", "dy", "nodata_value"}

// Recognise reports whether a file starts with one of the format's keys. It looks no further than one block, since
// a file of zeros would be white space to its end.
func Recognise(file io.ReaderAt, size int64) bool {
	return newWords(file, min(size, input.BlockBytes)).key() != ""
}

// key is the current word in lower case if it is a key, and else empty.
func (w *words) key() string {
	if key := strings.ToLower(string(w.word())); slices.Contains(keyNames, key) {
		return key
	}
	return ""
}

type keys map[string]float64

// readKeys leaves words at the first cell.
func readKeys(words *words) (keys, error) {
	found := keys{}
	for key := words.key(); key != ""; key = words.key() {
		if _, seen := found[key]; seen {
			return nil, input.Errorf("line %d: %s is given twice: remove one", words.line, key)
		}
		words.next()
		v, err := words.take()
		if err != nil {
			return nil, err
		}
		found[key] = v
	}
	if words.atEnd() {
		return found, words.err()
	}
	if _, err := words.number(); err != nil {
		return nil, input.Errorf("line %d: %.40q is neither a number nor a key: the keys are %s, and values are separated by spaces",
			words.line, words.word(), strings.Join(keyNames, ", "))
	}
	return found, nil
}

func (k keys) grid() (raster.Grid, error) {
	cols, x, dx, err := k.axis("ncols", "xllcorner", "xllcenter", "dx")
	if err != nil {
		return raster.Grid{}, err
	}
	rows, y, dy, err := k.axis("nrows", "yllcorner", "yllcenter", "dy")
	if err != nil {
		return raster.Grid{}, err
	}
	g := raster.Grid{X: x, Y: y + float64(float64(rows)*dy), ColX: dx, RowY: -dy, Cols: cols, Rows: rows}
	return g, rasterfile.CheckGrid(g)
}

// axis gives the number of cells along one axis, their lower edge and their size.
func (k keys) axis(countKey, cornerKey, centreKey, stepKey string) (count int, edge, step float64, err error) {
	n := k[countKey]
	if n < 1 || n != math.Floor(n) {
		return 0, 0, 0, input.Errorf("its header needs %s, a whole number above 0", countKey)
	}
	step, ok := k["cellsize"]
	if !ok {
		step = k[stepKey]
	}
	if step <= 0 {
		return 0, 0, 0, input.Errorf("its header needs cellsize, or dx and dy, above 0")
	}
	edge, hasCorner := k[cornerKey]
	centre, hasCentre := k[centreKey]
	if hasCorner == hasCentre {
		return 0, 0, 0, input.Errorf("its header needs either %s or %s", cornerKey, centreKey)
	}
	if hasCentre {
		edge = centre - float64(step/2)
	}
	return int(min(n, 1<<53)), edge, step, nil
}

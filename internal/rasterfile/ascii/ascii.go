package ascii

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// Reader is a [rasterfile.Source].
type Reader struct {
	file     io.ReaderAt
	size     int64
	grid     raster.Grid
	nodata   float32
	warnings []string
}

// Open reads the header of a file of the given size.
func Open(file io.ReaderAt, size int64) (*Reader, error) {
	keys, err := readKeys(newWords(file, size))
	if err != nil {
		return nil, err
	}
	grid, err := keys.grid()
	if err != nil {
		return nil, err
	}
	if int64(grid.Cols*grid.Rows) > size/2 { // a cell is at least a digit and a space
		return nil, input.Errorf("it is cut short: %d bytes cannot hold %d × %d cells; copy or export it again", size, grid.Cols, grid.Rows)
	}
	nodata, ok := keys["nodata_value"]
	if !ok {
		nodata = math.NaN()
	}
	return &Reader{file, size, grid, float32(nodata), checkEnding(file, size)}, nil
}

// checkEnding warns of a file that stops in what may be the first digits of its last value. A file that
// is cut any earlier has too few values.
func checkEnding(file io.ReaderAt, size int64) []string {
	tail := make([]byte, min(size, 256))
	n, _ := file.ReadAt(tail, size-int64(len(tail))) // Scan reports any error
	values := bytes.Fields(tail[:n])
	if last := len(values) - 1; last > 0 && tail[n-1] > ' ' && len(values[last]) < len(values[last-1]) {
		return []string{fmt.Sprintf("it stops without a line break, and its last value, %.40q, may have been cut: copy it again, or end the line if it is whole", values[last])}
	}
	return nil
}

// Header has no CRS, which the format keeps in a .prj file.
func (r *Reader) Header() rasterfile.Header {
	return rasterfile.Header{Grid: r.grid, Warnings: r.warnings}
}

// Scan checks the whole file, whatever the area.
func (r *Reader) Scan(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	words := newWords(r.file, r.size)
	if _, err := readKeys(words); err != nil {
		return err
	}
	cells := make([]float32, r.grid.Cols)
	for row := range r.grid.Rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := r.readRow(cells, words, row); err != nil {
			return err
		}
		if area.Min.Y <= row && row < area.Max.Y {
			if err := put(area.Min.X, row, cells[area.Min.X:area.Max.X]); err != nil {
				return err
			}
		}
	}
	if !words.atEnd() {
		return input.Errorf("line %d: it has more than the %d × %d values of its header: correct ncols and nrows", words.line, r.grid.Cols, r.grid.Rows)
	}
	return words.err()
}

func (r *Reader) readRow(cells []float32, words *words, row int) error {
	for col := range cells {
		if words.atEnd() {
			if err := words.err(); err != nil {
				return err
			}
			return input.Errorf("it is cut short, in row %d of %d: copy or export it again", row+1, r.grid.Rows)
		}
		v, err := words.take()
		if err != nil {
			return err
		}
		if cells[col] = float32(v); cells[col] == r.nodata {
			cells[col] = simd.Nodata()
		}
	}
	return nil
}

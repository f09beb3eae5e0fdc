package xyz

import (
	"context"
	"errors"
	"image"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/shell"
	"github.com/clast-rocks/clast/internal/table"
	"github.com/clast-rocks/clast/raster"
)

// Reader is a [raster.Source]. Points are the centres of a north-up grid's cells.
type Reader struct {
	file io.ReaderAt
	size int64
	name string
	grid raster.Grid
}

// ErrNoPoints matches the error for a file without rows of three numbers near its start.
var ErrNoPoints = errors.New("no rows of x, y and z")

// Open finds the lattice, which takes a pass over the whole file. Errors in a row start with name.
func Open(ctx context.Context, file io.ReaderAt, size int64, name string) (*Reader, error) {
	r := &Reader{file: file, size: size, name: name}
	found := newLattice()
	rows, columns, err := r.open()
	if err != nil {
		return nil, input.Errorf("%w: %w", err, ErrNoPoints)
	}
	if err = eachPoint(ctx, rows, columns, found.add); err == nil {
		r.grid, err = found.grid()
	}
	if errors.Is(err, errScattered) {
		return nil, scattered(rows, columns)
	}
	return r, err
}

// Header has no CRS, which the format cannot hold.
func (r *Reader) Header() raster.Header { return raster.Header{Grid: r.grid} }

// Scan reads the whole file, whatever the area. It passes on a cell as often as the file has it.
func (r *Reader) Scan(ctx context.Context, area image.Rectangle, put raster.PutFunc) error {
	rows, columns, err := r.open()
	if err != nil {
		return err
	}
	cell := make([]float32, 1)
	return eachPoint(ctx, rows, columns, func(x, y, z float64) error {
		at := image.Pt(int((x-r.grid.X)/r.grid.ColX), int((y-r.grid.Y)/r.grid.RowY))
		// The format cannot declare a nodata value, but exporters write the usual ones all the same.
		if !at.In(area) || z == -9999 || z == -99999 || z == -32767 || z == -32768 {
			return nil
		}
		cell[0] = float32(z)
		return put(at.X, at.Y, cell)
	})
}

// open also says which columns hold x, y and z: those so named, and the first of the others for
// any that is not.
func (r *Reader) open() (*table.Reader, [3]int, error) {
	rows, err := table.NewReader(io.NewSectionReader(r.file, 0, r.size), table.Options{Name: r.name, Numbers: 3, Gaps: true})
	if err != nil {
		return nil, [3]int{}, err
	}
	var columns [3]int
	for axis, names := range [3][]string{
		{"x", "easting", "east", "e", "longitude", "long", "lon", "lng"},
		{"y", "northing", "north", "n", "latitude", "lat"},
		{"z", "elevation", "elev", "height", "depth", "altitude", "alt"},
	} {
		columns[axis] = slices.IndexFunc(rows.Header(), func(name string) bool {
			word, _, _ := strings.Cut(table.Key(name), "_") // as in "Easting (m)"
			return slices.Contains(names, word)
		})
	}
	for axis := range columns {
		for col := 0; columns[axis] < 0; col++ {
			if !slices.Contains(columns[:], col) {
				columns[axis] = col
			}
		}
	}
	return rows, columns, nil
}

func eachPoint(ctx context.Context, rows *table.Reader, columns [3]int, visit func(x, y, z float64) error) error {
	for n := 0; rows.Next(); n++ {
		if n%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		var p [3]float64
		for axis, col := range columns {
			var err error
			if axis == 2 && rows.Unknown(col) {
				p[axis] = math.NaN()
			} else if p[axis], err = rows.Float(col); err != nil {
				return err
			}
			if axis < 2 && !(math.Abs(p[axis]) < math.MaxFloat32) {
				return rows.Errorf(col, "%.40q is not a place; remove the row", rows.Text(col))
			}
		}
		if err := visit(p[0], p[1], p[2]); err != nil {
			return err
		}
	}
	return rows.Err()
}

// scattered names the commands that grid a table's points.
func scattered(rows *table.Reader, columns [3]int) error {
	command := "ogr2ogr points.gpkg CSV:%[1]s"
	for axis, col := range columns {
		name := "field_" + strconv.Itoa(col+1) // as GDAL names a column without a header
		if header := rows.Header(); col < len(header) {
			name = strings.ReplaceAll(shell.Quote(header[col]), "%", "%%")
		}
		command += " -oo " + "XYZ"[axis:axis+1] + "_POSSIBLE_NAMES=" + name
	}
	return &raster.UnsupportedError{
		What:    "scattered soundings, and these points are not on a regular lattice",
		Command: command + " && gdal_grid -a linear:radius=0:nodata=-9999 -outsize 1000 1000 points.gpkg %[2]s",
	}
}

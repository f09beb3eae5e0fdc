package xyz

import (
	"context"
	"errors"
	"image"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/table"
)

// Reader is a [rasterfile.Source]. Points are the centres of a north-up grid's cells.
type Reader struct {
	file   io.ReaderAt
	size   int64
	name   string
	header rasterfile.Header
}

// ErrNoPoints matches the error for a file without rows of three numbers near its start.
var ErrNoPoints = errors.New("no rows of x, y and z")

// Open finds the lattice, which takes a pass over the whole file. Errors in a row start with name.
func Open(ctx context.Context, file io.ReaderAt, size int64, name string) (*Reader, error) {
	r := &Reader{file: file, size: size, name: name}
	points, err := r.points()
	if errors.Is(err, table.ErrNoTable) || errors.Is(err, table.ErrNotText) {
		return nil, input.Errorf("%w: %w", err, ErrNoPoints)
	} else if err != nil {
		return nil, err
	}
	found := newLattice()
	if err = eachPoint(ctx, points, found.add); err == nil {
		r.header.Grid, err = found.grid()
	}
	if errors.Is(err, errScattered) {
		return nil, r.refuseSoundings(ctx)
	}
	across, up := points.Axes[0].Unit, points.Axes[2]
	r.header.Axes = rasterfile.Axes{Degrees: across == table.Degree, Metres: across.Metres}
	r.header.Values = rasterfile.Values{Depths: up.Depth, Metres: up.Unit.Metres}
	r.header.Warnings = points.Warnings()
	return r, err
}

// Header has no CRS, which the format cannot hold, but has what the names of the columns say.
func (r *Reader) Header() rasterfile.Header { return r.header }

// Scan reads the whole file, whatever the area. It passes on a cell as often as the file has it.
func (r *Reader) Scan(ctx context.Context, area image.Rectangle, put rasterfile.PutFunc) error {
	points, err := r.points()
	if err != nil {
		return err
	}
	g, cell := r.header.Grid, make([]float32, 1)
	return eachPoint(ctx, points, func(x, y, z float64) error {
		at := image.Pt(int((x-g.X)/g.ColX), int((y-g.Y)/g.RowY))
		if !at.In(area) {
			return nil
		}
		cell[0] = float32(z)
		return put(at.X, at.Y, cell)
	})
}

func (r *Reader) points() (*table.Points, error) {
	return table.NewPoints(io.NewSectionReader(r.file, 0, r.size), r.name, true)
}

func eachPoint(ctx context.Context, points *table.Points, visit func(x, y, z float64) error) error {
	for n := 0; points.Next(); n++ {
		if n%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		p := &points.Point
		for axis, v := range p[:2] {
			if col := points.Axes[axis].Index; !(math.Abs(v) < math.MaxFloat32) {
				return points.Errorf(col, "%.40q is not a place; remove the row", points.Text(col))
			}
		}
		if err := visit(p[0], p[1], p[2]); err != nil {
			return err
		}
	}
	return points.Err()
}

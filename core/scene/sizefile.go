package scene

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/clast-rocks/clast/internal/table"
)

// readSizes gives the sizes of a file in metres and in order, or none after a mistake.
func readSizes(b block, z *Sizes, in *inputs) []float64 {
	key := SizesSpec{File: z.File, Unit: z.Unit, Sampling: z.Sampling.String()}
	if sizes, ok := in.sizes[key]; ok {
		return sizes
	}
	sizes, err := readSizeColumn(b, z, maxMeasurements-in.measurements)
	if err != nil {
		b.fail("", "%v", err)
		return nil
	}
	slices.Sort(sizes)
	in.sizes[key], in.measurements = sizes, in.measurements+len(sizes)
	return sizes
}

func readSizeColumn(b block, z *Sizes, room int) (sizes []float64, err error) {
	f, err := os.Open(z.File)
	if err != nil {
		return nil, fmt.Errorf("cannot read the sizes: %w; the path starts from the scene's folder", err)
	}
	defer f.Close()
	quantity, advice := table.Width, "a pebble count has the column `width` or `b-axis`"
	if z.Sampling == Census {
		quantity, advice = table.Length, "a census has the column `length` or `a-axis`"
	}
	rows, column, err := table.NewColumn(f, z.File, quantity)
	if errors.Is(err, table.ErrNoTable) {
		return nil, fmt.Errorf("%s has no column of %vs; %s, or only one number on each line", z.File, quantity, advice)
	} else if err != nil {
		return nil, err
	}
	stated, _ := table.LengthNamed(z.Unit)
	if stated > 0 && column.Unit.Metres > 0 && stated != column.Unit.Metres {
		return nil, fmt.Errorf("%s gives its sizes in %s, but unit is %s; correct one, or remove the key", z.File, column.Unit.Name, z.Unit)
	}
	metres, unmeasured := cmp.Or(stated, column.Unit.Metres, 1), 0
	for rows.Next() {
		size := 0.0
		if !rows.Unknown(column.Index) {
			if size, err = rows.Float(column.Index); err != nil {
				return nil, err
			}
		}
		switch size *= metres; {
		case size == 0:
			unmeasured++
		case !widthSpan.holds(size):
			return nil, rows.Errorf(column.Index, "%s m is out of range; give sizes %v m, and state the file's unit", show(size), widthSpan)
		case len(sizes) == room:
			return nil, fmt.Errorf("%s takes the scene past %d measured sizes; a random ten thousand of them will do as well", z.File, maxMeasurements)
		default:
			sizes = append(sizes, size)
		}
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	for _, warning := range rows.Warnings() {
		b.warn("", "%s", warning)
	}
	if unmeasured > 0 {
		b.note("", "%s has %d rows with no size, or a size of 0, which are left out", z.File, unmeasured)
	}
	return sizes, checkSizes(z, sizes, stated+column.Unit.Metres > 0)
}

// checkSizes refuses an empty list, and a pebble count whose numbers cannot be the metres that they would
// be taken for.
func checkSizes(z *Sizes, sizes []float64, hasUnit bool) error {
	const widestPebble = 1 // metres, for most of a count
	wide := 0
	for _, size := range sizes {
		if size >= widestPebble {
			wide++
		}
	}
	switch {
	case len(sizes) == 0:
		return fmt.Errorf("%s lists no size above 0; give at least one", z.File)
	case !hasUnit && z.Sampling == Grid && 2*wide > len(sizes):
		return fmt.Errorf("%s states no unit, and as metres most of its stones would be over 1 m wide; add `unit: mm`, `unit: cm` or `unit: m`", z.File)
	}
	return nil
}

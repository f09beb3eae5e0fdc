package scene

import (
	"math"
	"reflect"
	"strings"

	"github.com/clast-rocks/clast/internal/table"
)

// rockRow reads each row of a list into the same RockSpec, so that a row allocates nothing here.
type rockRow struct {
	rows             *table.Reader
	spec             RockSpec
	numbers          []numberColumn
	shape, lithology int
	bodySeed         int
	seed             uint32
}

type numberColumn struct {
	col   int
	field **float64
	value float64
}

func newRockRow(rows *table.Reader, columns map[string]int) *rockRow {
	r := &rockRow{rows: rows, shape: columns["shape"], lithology: columns["lithology"], bodySeed: columns["body_seed"]}
	fields := reflect.ValueOf(&r.spec).Elem()
	for i, key := range keysOf(fields.Type()) {
		if field, ok := fields.Field(i).Addr().Interface().(**float64); ok && columns[key] >= 0 {
			r.numbers = append(r.numbers, numberColumn{col: columns[key], field: field})
		}
	}
	return r
}

func (r *rockRow) read() (spec *RockSpec, err error) {
	r.spec = RockSpec{Shape: r.text(r.shape), Lithology: r.text(r.lithology)}
	for i := range r.numbers {
		if n := &r.numbers[i]; r.text(n.col) != "" {
			if n.value, err = r.rows.Float(n.col); err != nil {
				return nil, err
			}
			*n.field = &n.value
		}
	}
	if text := r.text(r.bodySeed); text != "" {
		// A spreadsheet may save 1234567890 as 1.23457E+09, which would be another body.
		v, err := r.rows.Float(r.bodySeed)
		if err != nil || v != math.Trunc(v) || !(span{0, math.MaxUint32}).holds(v) || strings.ContainsAny(text, "eE") {
			return nil, r.rows.Errorf(r.bodySeed, "found %q; give all the digits of %s", shorten(text), describe(reflect.TypeFor[uint32]()))
		}
		r.seed, r.spec.BodySeed = uint32(v), &r.seed
	}
	return &r.spec, nil
}

// text is empty for a value that is marked as unknown.
func (r *rockRow) text(col int) string {
	if r.rows.Unknown(col) {
		return ""
	}
	return r.rows.Text(col)
}

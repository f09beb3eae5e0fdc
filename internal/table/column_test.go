package table_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/table"
)

func TestAColumnIsFoundByNameOrAsTheOnlyOne(t *testing.T) {
	for text, metres := range map[string]float64{
		"2.5\n31\n":                           0,
		"2,5\r\n31\r\n":                       0,
		"b-axis\n2.5\n31\n":                   0,
		"b-axis (cm)\n2,5\n31\n":              0.01,
		"\"b-axis, cm\"\n2.5\n31\n":           0.01,
		"Bar 3\n\nsize in mm\n2.5\n31\n":      0.001,
		"width\nmm\n2.5\n31\n":                0.001,
		"# counted in May\n2.5\n\n31\n":       0,
		"id,width_cm\n1,2.5\n2,31\n":          0.01,
		"id;length;width\n1;4;2,5\n2;40;31\n": 0,
	} {
		r, column, err := table.NewColumn(strings.NewReader(text), "count.csv", table.Width)
		var got []float64
		for err == nil && r.Next() {
			var v float64
			v, err = r.Float(column.Index)
			got = append(got, v)
		}
		if err != nil || !slices.Equal(got, []float64{2.5, 31}) || column.Unit.Metres != metres {
			t.Errorf("%q gave %v in units of %v m, and the error %v", text, got, column.Unit.Metres, err)
		}
	}
	for _, text := range []string{"length\n2.5\n31\n", "id,mass\n1,25\n2,31\n", "1;2.5\n2;31\n", "no numbers\n"} {
		if _, _, err := table.NewColumn(strings.NewReader(text), "count.csv", table.Width); !errors.Is(err, table.ErrNoTable) {
			t.Errorf("%q gave the error %v", text, err)
		}
	}
}

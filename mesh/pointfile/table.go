package pointfile

import (
	"errors"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/table"
)

func (c *cloud) readTable(r io.Reader) error {
	t, err := table.NewReader(r, table.Options{Name: c.name, Numbers: 3})
	if errors.Is(err, table.ErrNoTable) {
		return input.Errorf("%s has too few points: no row near its start holds three numbers; give x, y and z on each row", c.name)
	} else if err != nil {
		return err
	}
	columns, err := c.findColumns(t)
	if err != nil {
		return err
	}
	numbered := t.Header() == nil
	for t.Next() {
		var p [3]float64
		for axis, col := range columns {
			if p[axis], err = t.Float(col); err != nil {
				return err
			}
			if !isFinite(p[axis]) {
				return t.Errorf(col, notFinite, p[axis])
			}
		}
		numbered = numbered && t.Len() > 3 && (c.points == nil || p[0] == c.points[len(c.points)-1][0]+1)
		if err := c.add(p); err != nil {
			return err
		}
	}
	if t.Err() == nil && numbered && len(c.points) > 3 {
		return input.Errorf("%s: the first column counts up by one, so it may number the points; add a header that names x, y and z", c.name)
	}
	return t.Err()
}

// findColumns takes x, y and z by name, or else from the first three columns if nothing speaks against that.
func (c *cloud) findColumns(t *table.Reader) ([3]int, error) {
	var columns [3]int
	for axis, names := range [3][]string{{"x", "easting", "east"}, {"y", "northing", "north"}, {"z", "elevation", "height", "depth"}} {
		var keys []string
		for _, name := range names {
			keys = append(keys, name, name+"_m", name+"_cm", name+"_mm")
		}
		columns[axis] = t.Column(keys...)
	}
	switch {
	case !slices.Contains(columns[:], -1):
		return columns, nil
	case t.Column("lon", "long", "longitude", "lat", "latitude") >= 0:
		return columns, input.Errorf("%s gives longitude and latitude: project the points to metres, and name the columns x, y and z", c.name)
	case len(t.Header()) > 3:
		return columns, input.Errorf("%s: cannot tell which of the columns %.20q are the coordinates; name them x, y and z", c.name, t.Header())
	}
	return [3]int{0, 1, 2}, nil
}

package pointfile

import (
	"errors"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/table"
)

func (c *cloud) readTable(r io.Reader) error {
	t, err := table.NewPoints(r, c.name, false)
	if errors.Is(err, table.ErrNoTable) {
		return input.Errorf("%s has too few points: no row near its start holds three numbers; give x, y and z on each row", c.name)
	} else if err != nil {
		return err
	}
	scale, err := c.commonUnit(t.Axes)
	if err != nil {
		return err
	}
	for t.Next() {
		p := t.Point
		for axis := range p {
			if p[axis] *= scale[axis]; !isFinite(p[axis]) {
				return t.Errorf(t.Axes[axis].Index, notFinite, p[axis])
			}
		}
		if err := c.add(p); err != nil {
			return err
		}
	}
	c.warnings = append(c.warnings, t.Warnings()...)
	return t.Err()
}

// commonUnit gives the factors that put z in the unit of x and y.
func (c *cloud) commonUnit(axes [3]table.Column) ([3]float64, error) {
	scale, across, up := [3]float64{1, 1, 1}, axes[0].Unit, axes[2].Unit
	stated := []float64{across.Metres, up.Metres}
	switch {
	case across == table.Degree:
		return scale, input.Errorf("%s gives longitude and latitude: project the points to metres, and name the columns x, y and z", c.name)
	case !slices.Contains(stated, 0):
		scale[2] = up.Metres / across.Metres
	case slices.Max(stated) != 0 && slices.Max(stated) != 1:
		return scale, input.Errorf("%s gives the unit %s for only some of x, y and z: name the unit of all three, or of none", c.name, across.Name+up.Name)
	}
	return scale, nil
}

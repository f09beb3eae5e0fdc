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
	zScale, err := c.commonUnit(t.Axes)
	if err != nil {
		return err
	}
	for t.Next() {
		p := &t.Point
		p[2] *= zScale
		for axis := range p {
			if !isFinite(p[axis]) {
				return t.Errorf(t.Axes[axis].Index, notFinite, p[axis])
			}
		}
		if err := c.add(p[0], p[1], p[2]); err != nil {
			return err
		}
	}
	c.warnings = append(c.warnings, t.Warnings()...)
	return t.Err()
}

// commonUnit gives the factor that puts z in the unit of x and y.
func (c *cloud) commonUnit(axes [3]table.Column) (float64, error) {
	across, up := axes[0].Unit, axes[2].Unit
	stated := []float64{across.Metres, up.Metres}
	switch {
	case across == table.Degree:
		return 0, input.Errorf("%s gives longitude and latitude: project the points to metres, and name the columns x, y and z", c.name)
	case !slices.Contains(stated, 0):
		return up.Metres / across.Metres, nil
	case slices.Max(stated) != 0 && slices.Max(stated) != 1:
		return 0, input.Errorf("%s gives the unit %s for only some of x, y and z: name the unit of all three, or of none", c.name, across.Name+up.Name)
	}
	return 1, nil
}

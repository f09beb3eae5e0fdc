package sonar

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/raster"
)

// span is a run of a row's columns, which includes from and excludes to.
type span struct{ from, to int }

func (s span) len() int { return s.to - s.from }

// spanIn narrows some columns of a row down to those whose centres are in a box, whose edges may be infinite.
func spanIn(box core.Box, g *raster.Grid, row int, cols span) span {
	x, y := g.World(0.5, float64(row)+0.5)
	return cols.between(x, g.ColX, box.XMin, box.XMax).between(y, g.ColY, box.YMin, box.YMax)
}

// between keeps the columns c with start + c·step from low to high.
func (s span) between(start, step, low, high float64) span {
	if step == 0 {
		if start < low || start > high {
			s.to = s.from
		}
		return s
	}
	a, b := (low-start)/step, (high-start)/step
	from := min(max(math.Ceil(min(a, b)), float64(s.from)), float64(s.to))
	return span{int(from), int(max(min(math.Floor(max(a, b))+1, float64(s.to)), from))}
}

// clampBox moves each edge of a box into another.
func clampBox(b, into core.Box) core.Box {
	return core.Box{
		XMin: min(max(b.XMin, into.XMin), into.XMax), YMin: min(max(b.YMin, into.YMin), into.YMax),
		XMax: min(max(b.XMax, into.XMin), into.XMax), YMax: min(max(b.YMax, into.YMin), into.YMax),
	}
}

package polygon

import "github.com/clast-rocks/clast/core"

// BoxOf is the box round at least one point.
func BoxOf(points [][2]float64) core.Box {
	box := core.Around(points[0][0], points[0][1], 0)
	for _, p := range points {
		box = box.Union(core.Around(p[0], p[1], 0))
	}
	return box
}

// RingOf runs anticlockwise round a box.
func RingOf(b core.Box) Line {
	return Line{{b.XMin, b.YMin}, {b.XMax, b.YMin}, {b.XMax, b.YMax}, {b.XMin, b.YMax}}
}

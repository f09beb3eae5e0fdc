package remesh

import (
	"math"

	"github.com/clast-rocks/clast/internal/space"
)

// seamGap is how far apart rounding may leave two points that were meant to be one, as at sin(2π) or between the patches of a CAD model.
const seamGap = 4e-6

// sewSeams joins the points of open edges that all but coincide, and reports whether there were any. The twins are then out of date.
func (s *Surface) sewSeams() bool {
	firstIn, renamed := map[[3]int32]uint32{}, map[uint32]uint32{}
	for h, twin := range s.twins {
		if twin != none {
			continue
		}
		for _, v := range [...]uint32{s.Corners[h], s.Corners[next(uint32(h))]} {
			if _, done := renamed[v]; done {
				continue
			}
			if near := firstNear(firstIn, s.Points[v], v); near != v {
				renamed[v] = near
			}
		}
	}
	for h, v := range s.Corners {
		if near, ok := renamed[v]; ok {
			s.Corners[h] = near
		}
	}
	return len(renamed) > 0
}

// firstNear gives the point that a grid has in a cell within seamGap of point v. If there is none, it enters v.
func firstNear(firstIn map[[3]int32]uint32, at space.Vec, v uint32) uint32 {
	cell := func(x, y, z float64) [3]int32 {
		along := func(p, step float64) int32 { return int32(math.Floor(float64(p/(2*seamGap)) + step)) }
		return [3]int32{along(at.X, x), along(at.Y, y), along(at.Z, z)}
	}
	if first, ok := firstIn[cell(0, 0, 0)]; ok {
		return first
	}
	for corner := range 8 {
		if first, ok := firstIn[cell(float64(corner&1)-0.5, float64(corner>>1&1)-0.5, float64(corner>>2)-0.5)]; ok {
			return first
		}
	}
	firstIn[cell(0, 0, 0)] = v
	return v
}

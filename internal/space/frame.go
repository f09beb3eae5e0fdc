package space

import (
	"cmp"
	"math"
	"slices"
)

// Frame is a turned box: three right-handed axes, with the box's middle and half its size along each.
type Frame struct {
	Axes         [3]Vec
	Middle, Half Vec
}

// Local gives a point along the frame's axes, from the middle of its box.
func (f *Frame) Local(p Vec) Vec {
	return Vec{p.Dot(f.Axes[0]), p.Dot(f.Axes[1]), p.Dot(f.Axes[2])}.Sub(f.Middle)
}

// FrameAlong is the box round some points along three unit vectors at right angles, with its longest
// side first and its shortest last. With upright, the last stays so whatever its side.
func FrameAlong(points []Vec, directions [3]Vec, upright bool) Frame {
	type axis struct {
		direction    Vec
		middle, half float64
	}
	var axes [3]axis
	free := axes[:]
	if upright {
		free = axes[:2]
	}
	for i, direction := range directions {
		lo, hi := math.Inf(1), math.Inf(-1)
		for _, p := range points {
			along := p.Dot(direction)
			lo, hi = min(lo, along), max(hi, along)
		}
		axes[i] = axis{direction, float64((lo + hi) / 2), float64((hi - lo) / 2)}
	}
	slices.SortStableFunc(free, func(a, b axis) int { return cmp.Compare(b.half, a.half) })
	flip := func(a *axis) { a.direction, a.middle = a.direction.Scale(-1), -a.middle }
	// A rock that was scanned lying flat stays the right way up, and none becomes its mirror image.
	x, y, z := &axes[0], &axes[1], &axes[2]
	if z.direction.Z < 0 {
		flip(z)
	}
	if x.direction.Cross(y.direction).Dot(z.direction) < 0 {
		flip(y)
	}
	return Frame{[3]Vec{x.direction, y.direction, z.direction}, Vec{x.middle, y.middle, z.middle}, Vec{x.half, y.half, z.half}}
}

package export

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
)

// OriginOf chooses the point from which the meshes of some ground are measured. That is zero, or else the middle of
// the extent, which all its windows then share, as long as float32 coordinates are fine enough for the smallest rocks.
func OriginOf(s *scene.Scene, ground core.Box) [3]float64 {
	// Within 4,096 lengths of the origin, a rock's vertices are rounded by at most 1/4,096 of its length.
	const farthest, lengths = 1024, 4096
	fine := float64(farthest)
	for i := range s.Groups {
		fine = min(fine, lengths*shortest(&s.Groups[i]))
	}
	reach := func(x, y float64) float64 { return max(x-ground.XMin, y-ground.YMin, ground.XMax-x, ground.YMax-y) }
	middle := func(b core.Box) (x, y float64) {
		x, y = b.Centre()
		return math.Round(x), math.Round(y)
	}
	x, y := middle(ground)
	// An origin that is nearly as good as the best one will do too.
	enough := min(max(fine, 4*reach(x, y)), farthest)
	if reach(0, 0) <= enough {
		x, y = 0, 0
	} else if reach(middle(s.Extent)) <= enough {
		x, y = middle(s.Extent)
	}
	if s.Bed.File == "" && math.Abs(s.Bed.Z) > enough {
		return [3]float64{x, y, math.Round(s.Bed.Z)}
	}
	return [3]float64{x, y, 0}
}

func shortest(g *scene.Group) float64 {
	if g.Listed == nil {
		return g.DMin
	}
	length := math.Inf(1)
	for i := range g.Listed {
		length = min(length, float64(g.Listed[i].Length))
	}
	return length
}

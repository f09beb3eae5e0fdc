package scene

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
)

// resolveExtent reports whether the extent could be settled.
func (s *Scene) resolveExtent(top block, written *[4]float64, survey *bedFile) (ok bool) {
	switch {
	case written != nil:
		if s.Extent, ok = top.box("extent", *written); ok && survey != nil && !overlap(s.Extent, survey.Extent) {
			top.fail("extent", "%s misses the bed file, which covers %s; use those coordinates, or remove extent to take the whole file",
				showBox(s.Extent), showBox(survey.Extent))
		}
		return ok
	case !top.sound("extent"):
		return false
	case survey != nil:
		s.Extent = survey.Extent
		return true
	case s.Bed.File != "":
		return false
	}
	var boxes []core.Box
	for i := range s.Groups {
		boxes = append(boxes, s.Groups[i].Region...)
		if rocks := s.Groups[i].Listed; len(rocks) > 0 {
			boxes = append(boxes, boxRound(rocks))
		}
	}
	s.Extent = core.Box{XMax: 100, YMax: 100}
	if boxes != nil {
		s.Extent = union(boxes)
	}
	return true
}

func union(boxes []core.Box) (all core.Box) {
	for i, b := range boxes {
		if i == 0 {
			all = b
		}
		all = all.Union(b)
	}
	return all
}

func overlap(a, b core.Box) bool {
	return a.XMin < b.XMax && b.XMin < a.XMax && a.YMin < b.YMax && b.YMin < a.YMax
}

// boxRound gives a box that holds every rock whole, with its edges on whole decimetres.
func boxRound(rocks []Listed) core.Box {
	all := rocks[0].box()
	for i := range rocks {
		all = all.Union(rocks[i].box())
	}
	// An upper edge is 0 − down(−v), since −down(−v) could be −0 and print so.
	down := func(v float64) float64 { return max(math.Floor(v*10)/10, -limits.Coordinate) }
	return core.Box{XMin: down(all.XMin), YMin: down(all.YMin), XMax: 0 - down(-all.XMax), YMax: 0 - down(-all.YMax)}
}

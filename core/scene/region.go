package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core"
)

func resolveZoneGrid(top block, written *[2]int) [2]int {
	grid := *cmp.Or(written, &[2]int{2, 2})
	if valid := (span{1, 10000}); !valid.holds(float64(grid[0])) || !valid.holds(float64(grid[1])) {
		top.fail("zone_grid", "found [%d, %d]; give [columns, rows], each %v", grid[0], grid[1], valid)
	}
	return grid
}

// resolveRegion checks a group's bbox, zones and exclude as far as it can without the extent.
func resolveRegion(b block, spec *GroupSpec, g *Group, grid [2]int) {
	if keys := writtenKeys(
		setting{"bbox", spec.BBox != nil}, setting{"zones", spec.Zones != nil},
		setting{"at", spec.At != nil}, setting{"file", spec.File != ""},
	); len(keys) > 1 {
		b.fail(keys[1], "%s and %s both say where the rocks go; keep one, or make two groups", keys[0], keys[1])
	}
	if spec.BBox != nil {
		if box, ok := b.box("bbox", *spec.BBox); ok {
			g.Region = []core.Box{box}
		}
	}
	if spec.Zones != nil && !(span{1, maxBoxes}).holds(float64(len(spec.Zones))) {
		b.fail("zones", "found %d zones; list from 1 to %d, or remove the key to fill the extent", len(spec.Zones), maxBoxes)
	}
	for i, zone := range spec.Zones {
		if min(zone[0], zone[1]) >= 0 && zone[0] < grid[0] && zone[1] < grid[1] {
			g.Zones = append(g.Zones, zone)
		} else if !b.found.faulty["zone_grid"] {
			b.fail("zones"+index(i), "[%d, %d] is outside the %d × %d zone_grid; zones are [column, row], from [0, 0] to [%d, %d]",
				zone[0], zone[1], grid[0], grid[1], grid[0]-1, grid[1]-1)
		}
	}
	// A region is a set: the order of its zones, or naming one twice, moves no rock.
	slices.SortFunc(g.Zones, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	g.Zones = slices.Compact(g.Zones)

	if len(spec.Exclude) > maxBoxes {
		b.fail("exclude", "%d boxes are over the limit of %d; join neighbouring ones", len(spec.Exclude), maxBoxes)
		return
	}
	for i, written := range spec.Exclude {
		if box, ok := b.box("exclude"+index(i), written); ok {
			g.Exclude = append(g.Exclude, box)
		}
	}
}

// resolveExtent reports whether the extent could be settled.
func (s *Scene) resolveExtent(top block, written *[4]float64, survey *Survey) (ok bool) {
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

// boxRound holds every rock whole, and has its edges on whole decimetres.
func boxRound(rocks []Listed) core.Box {
	all := rocks[0].box()
	for i := range rocks {
		all = all.Union(rocks[i].box())
	}
	down := func(v float64) float64 { return max(math.Floor(v*10)/10, -maxCoordinate) }
	return core.Box{XMin: down(all.XMin), YMin: down(all.YMin), XMax: 0 - down(-all.XMax), YMax: 0 - down(-all.YMax)}
}

// locate lays a group's region on the extent and reports whether it is the one that was meant.
func (s *Scene) locate(b block, g *Group) bool {
	switch {
	case g.Listed != nil:
		g.Region = []core.Box{s.Extent}
		s.checkListedReach(b, g)
	case g.Region != nil:
		const slack = 1e-6 // a bed file's edges are computed, and a user's copy of them is rounded
		if room := s.Extent.Grow(slack); room.Union(g.Region[0]) != room {
			b.fail("bbox", "%s reaches outside the extent, %s; move it inside, or widen the extent", showBox(g.Region[0]), showBox(s.Extent))
		}
	case g.Zones != nil:
		for _, zone := range g.Zones {
			box, _ := b.box("zones", corners(s.zone(zone[0], zone[1])))
			g.Region = append(g.Region, box)
		}
	default:
		g.Region = []core.Box{s.Extent}
	}
	return b.sound("bbox", "zones")
}

func (s *Scene) zone(col, row int) core.Box {
	edge := func(low, high float64, i, n int) float64 {
		if i == n {
			return high
		}
		return low + float64((high-low)*float64(i)/float64(n))
	}
	e, cols, rows := s.Extent, s.ZoneGrid[0], s.ZoneGrid[1]
	return core.Box{
		XMin: edge(e.XMin, e.XMax, col, cols), YMin: edge(e.YMin, e.YMax, row, rows),
		XMax: edge(e.XMin, e.XMax, col+1, cols), YMax: edge(e.YMin, e.YMax, row+1, rows),
	}
}

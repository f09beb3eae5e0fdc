package scene

import (
	"cmp"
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
		setting{"bbox", spec.BBox != nil}, setting{"zones", spec.Zones != nil}, setting{"polygon", spec.Polygon != nil},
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
		b.fail("exclude", "%d areas are over the limit of %d; join neighbouring ones", len(spec.Exclude), maxBoxes)
		return
	}
	for i, written := range spec.Exclude {
		if written.Box == nil {
			continue
		}
		if box, ok := b.box("exclude"+index(i), *written.Box); ok {
			g.Exclude = append(g.Exclude, box)
		}
	}
}

// locate lays a group's region on the extent and reports whether it is the one that was meant.
func (s *Scene) locate(b block, g *Group) bool {
	const slack = 1e-6 // a bed file's edges are computed, and a user's copy of them is rounded
	switch {
	case g.Listed != nil:
		g.Region = []core.Box{s.Extent}
		s.checkListedReach(b, g)
	case g.Polygon != nil && g.Region == nil:
		return false
	case g.Polygon != nil:
		if box := g.Region[0]; !overlap(box, s.Extent) {
			b.fail("polygon", "it lies in %s, outside the extent, %s; give x east and y north in the scene's metres, or widen the extent", showBox(box), showBox(s.Extent))
		} else if g.Region[0] = box.Intersect(s.Extent); s.Extent.Grow(slack).Union(box) != s.Extent.Grow(slack) {
			b.note("polygon", "it reaches outside the extent, and only the part inside is the group's region")
		}
	case g.Region != nil:
		if room := s.Extent.Grow(slack); room.Union(g.Region[0]) != room {
			b.fail("bbox", "%s reaches outside the extent, %s; move it inside, or widen the extent", showBox(g.Region[0]), showBox(s.Extent))
		}
	case g.Zones != nil:
		for _, zone := range g.Zones {
			box, _ := b.box("zones", s.zone(zone[0], zone[1]).Edges())
			g.Region = append(g.Region, box)
		}
	default:
		g.Region = []core.Box{s.Extent}
	}
	return b.sound("bbox", "zones", "polygon")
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

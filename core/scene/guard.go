package scene

import (
	"cmp"
	"context"
	"math"
)

// The guards refuse, before any work, a scene whose values are each valid but too much together.

func (s *Scene) guardGrid(top block, survey *bedFile) {
	cols, rows := s.gridSize()
	const usual = 2e9 // cells: a few minutes and gigabytes
	switch {
	case !top.sound("cell_m"):
	case max(cols, rows) > maxGridSide || cols*rows > maxCells:
		top.fail("cell_m", "cells of %s m make the extent %s × %s cells, over the limit of %d a side and %s in all; raise cell_m or shrink the extent",
			show(s.Cell), show(cols), show(rows), maxGridSide, show(maxCells))
	case survey != nil && s.Extent == survey.Extent && cols*rows > usual && s.Cell < survey.Cell:
		top.warn("cell_m", "the whole bed file, whose own cells are %s m, makes %s cells of %s m; for fewer, raise cell_m or give an extent",
			about(survey.Cell), about(cols*rows), show(s.Cell))
	}
}

func (s *Scene) guardSurvey(ctx context.Context, top block, survey *bedFile) {
	if survey == nil {
		return
	}
	if room := survey.Extent.Grow(survey.Cell); room.Union(s.Extent) != room {
		top.warn("extent", "%s reaches past the bed file, which covers %s; the ground out there is not surveyed",
			showBox(s.Extent), showBox(survey.Extent))
	}
	if survey.open == nil || !top.sound("extent") {
		return
	}
	bed := top.in("bottom.bed")
	notes, err := survey.open.CheckExtent(ctx, s.Extent)
	if err != nil {
		bed.fail("file", "%v", err)
	}
	for _, note := range notes {
		bed.note("file", "%s", note)
	}
}

func (s *Scene) guardCount(b block, g *Group) {
	key := g.amountKey()
	if !b.sound(key, "preset") || b.found.faulty["limits.max_rocks"] {
		return
	}
	rocks, most := g.ExpectedRocks(), float64(s.Limits.MaxRocks)
	remedy := "lower the " + key + ", shrink the region"
	switch {
	case g.Listed != nil:
		key, remedy = "", "list fewer"
	case key == "count":
		remedy = "lower the count"
	case g.Sizes != nil && key != "density":
		remedy = "raise d_min, shrink the region"
	}
	if rocks > most {
		b.fail(key, "about %s rocks are over limits.max_rocks, %d; %s, or raise that limit", about(rocks), s.Limits.MaxRocks, remedy)
		return
	}
	if rocks > float64(s.Limits.WarnRocks) {
		b.warn(key, "about %s rocks are over limits.warn_rocks, %d", about(rocks), s.Limits.WarnRocks)
	}
	// Parents are drawn as far outside the region as their children can travel.
	parents := g.Clusters.Density * g.Bounds().Grow(float64(4*g.Clusters.Scale)).Area()
	if parents > min(most, maxParents) {
		b.fail("cluster_density", "about %s clusters are over the limit of %s (the lesser of limits.max_rocks and %s); lower cluster_density or shrink the region",
			about(parents), show(min(most, maxParents)), show(maxParents))
	}
}

// guardSize bounds the work that the group's largest rock takes.
func (s *Scene) guardSize(b block, g *Group) {
	key, largest := "d_max", g.DMax
	if g.Listed != nil {
		key = ""
		for i := range g.Listed {
			largest = max(largest, g.Listed[i].across())
		}
	} else if f := g.Shape.Family(); !f.Upright { // its ratios may make a rock higher than it is long
		largest *= max(cmp.Or(g.WidthRatio.Max, f.WidthRatio.Max, 1)*cmp.Or(g.HeightRatio.Max, f.HeightRatio.Max), 1)
	}
	// A body has 2.26·√(D/tolerance) steps of longitude.
	const ringsPerRoot = 2.26
	if ringsPerRoot*math.Sqrt(largest/s.Tolerance) > maxRings && !b.found.faulty["tolerance_m"] {
		root := maxRings / ringsPerRoot
		b.fail(key, "a rock of %s m needs too fine a mesh at a tolerance_m of %s; raise tolerance_m to %s",
			about(largest), show(s.Tolerance), about(1.01*largest/(root*root)))
	}
	// A cube has more surface than any body but the tallest columns, which come close.
	if surface := 6 * largest * largest; s.ScatterersPerM2*surface > maxRockScatterers && !b.found.faulty["scatterers_per_m2"] {
		b.fail(key, "a rock of %s m could have over %s scatterers; lower scatterers_per_m2 to %s",
			about(largest), show(maxRockScatterers), about(0.99*maxRockScatterers/surface))
	}
}

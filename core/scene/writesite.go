package scene

import "slices"

// The parts of [Scene.Spec] that say how many rocks a group has, how large, and where.

func (s *Scene) writePopulation(g *Group, spec *GroupSpec) {
	if spec.Zones = slices.Clone(g.Zones); g.Polygon != nil {
		spec.Polygon = s.outlineSpec(g.Polygon)
	} else if g.Zones == nil {
		spec.BBox = new(g.Bounds().Edges())
	}
	if g.WeightFile != "" {
		spec.Weight = &WeightSpec{File: s.relative(g.WeightFile)}
	}
	if g.Slope != nil {
		spec.Slope = &[2]float64{g.Slope.Min, g.Slope.Max}
	}
	switch g.amountKey() {
	case "density":
		spec.Density = new(g.Density)
	case "count":
		spec.Count = new(g.Count)
	default:
		spec.Cover, spec.Thickness = unlessZero(g.Cover), unlessZero(g.Thickness)
	}
	if z := g.Sizes; z == nil {
		spec.DMin, spec.DMax, spec.Alpha = new(g.DMin), new(g.DMax), new(g.Alpha)
	} else {
		spec.DMin, spec.DMax = unlessZero(z.Cut.Min), unlessZero(z.Cut.Max)
		spec.Sizes = &SizesSpec{D50: unlessZero(z.D50), D84: unlessZero(z.D84), GolombekK: unlessZero(z.GolombekK)}
		if z.File != "" {
			spec.Sizes = &SizesSpec{File: s.relative(z.File), Unit: z.Unit, Sampling: z.Sampling.String()}
		}
	}
	spec.ClusterDensity, spec.ClusterScale = new(g.Clusters.Density), new(g.Clusters.Scale)
	spec.SourceEdge = g.Band.Edge.String()
	if g.Band.Edge != NoEdge {
		spec.BandWidth, spec.SizeGrowsWithDistance = new(g.Band.Width), new(g.Band.Sorted)
	}
	// Patchiness that is off goes unsaid unless a preset has some, so that scenes stored without the key compare equal.
	if preset, _ := lookUp(g.Preset, Presets()); g.Patchiness != (Patchiness{}) || preset.group.Patchiness != (Patchiness{}) {
		spec.Patchiness = &PatchinessSpec{Scale: unlessZero(g.Patchiness.Scale), Strength: new(g.Patchiness.Strength)}
	}
}

func (s *Scene) excludeSpecs(g *Group) (specs []ExcludeSpec) {
	for _, box := range g.Exclude {
		specs = append(specs, ExcludeSpec{Box: new(box.Edges())})
	}
	for i := range g.ExcludeAreas {
		if area := &g.ExcludeAreas[i]; area.Width > 0 {
			specs = append(specs, ExcludeSpec{Path: s.outlineSpec(area), Width: new(area.Width)})
		} else {
			specs = append(specs, ExcludeSpec{Polygon: s.outlineSpec(area)})
		}
	}
	return specs
}

func (s *Scene) outlineSpec(o *Outline) *OutlineSpec {
	return &OutlineSpec{Points: slices.Clone(o.Points), File: s.relative(o.File)}
}

func unlessZero(v float64) *float64 {
	if v == 0 {
		return nil
	}
	return &v
}

// siteFiles are those of a group's polygons, paths, weight and sizes. Some may be empty.
func (g *Group) siteFiles() []string {
	files := []string{g.WeightFile}
	if g.Polygon != nil {
		files = append(files, g.Polygon.File)
	}
	if g.Sizes != nil {
		files = append(files, g.Sizes.File)
	}
	for i := range g.ExcludeAreas {
		files = append(files, g.ExcludeAreas[i].File)
	}
	return files
}

// withoutSiteFiles makes the spec of a group one that reads none of those files, and has as many rocks.
func (g *Group) withoutSiteFiles(spec *GroupSpec) {
	readsBodies := g.dependsOnBodies() && (g.ShapeFile != "" || g.MeshFiles != nil)
	if !readsBodies && !slices.ContainsFunc(g.siteFiles(), func(file string) bool { return file != "" }) {
		return
	}
	spec.Exclude = slices.DeleteFunc(spec.Exclude, func(e ExcludeSpec) bool { return e.Box == nil })
	if g.Listed != nil {
		return
	}
	spec.Polygon, spec.Weight, spec.Zones, spec.BBox = nil, nil, nil, new(g.Bounds().Edges())
	spec.Count, spec.Cover, spec.Thickness, spec.Density = nil, nil, nil, new(g.ExpectedRocks()/g.Bounds().Area())
	spec.Sizes, spec.DMin, spec.DMax, spec.Alpha = nil, new(g.DMin), new(g.DMax), new(g.Alpha)
}

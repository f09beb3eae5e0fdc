package scene

import (
	"fmt"
	"strings"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/limits"
)

// resolvePopulation settles how many rocks a drawn group has, how large, and in what pattern.
// It gives the sizes in the group's file.
func (s *Scene) resolvePopulation(b block, spec *GroupSpec, preset Preset, g *Group, in *inputs) (measured []float64) {
	base := &preset.group
	measured = s.resolveSizes(b, spec, preset, g, in)
	resolveAmount(b, spec, base, g, measured)
	g.Slope, g.Patchiness = resolveSlope(b, spec.Slope), resolvePatchiness(b.in("patchiness"), spec.Patchiness, base.Patchiness)
	if spec.Weight != nil {
		if g.WeightFile = s.path(spec.Weight.File); g.WeightFile == "" && b.sound("weight.file") {
			b.fail("weight", "this needs a file, as in {file: map.tif}")
		}
	}
	g.Clusters = resolveClusters(b, spec, base.Clusters)
	g.Band = resolveBand(b, spec, base.Band)

	if g.Clusters != (Clusters{}) && g.Band.Edge != NoEdge && b.sound("cluster_density", "cluster_scale_m", "source_edge") {
		const clash = "clusters and a band are different patterns, and a group has one"
		switch {
		case spec.SourceEdge == "":
			b.fail("cluster_density", "%s; there is a band %s, so add `source_edge: none` to turn it off", clash, preset.origin())
		case spec.ClusterDensity == nil:
			b.fail("source_edge", "%s; there are clusters %s, so add `cluster_density: 0` to turn them off", clash, preset.origin())
		default:
			b.fail("source_edge", "%s; write `cluster_density: 0` or `source_edge: none`", clash)
		}
	}
	if preset.Name != "" {
		notePresetValues(b, spec, preset, g)
	}
	return measured
}

// notePresetValues tells the user which values came from the preset, where a group without one
// would have had others.
func notePresetValues(b block, spec *GroupSpec, preset Preset, g *Group) {
	used, ignored := preset.group, plain().group
	var deferred []string
	add := func(key string, written *float64, used, ignored float64) {
		if written == nil {
			deferred = append(deferred, fmt.Sprintf("%s %s (plain default %s)", key, show(used), show(ignored)))
		}
	}
	switch key := g.amountKey(); {
	case spec.amountKeys() != nil || key == "sizes" || !used.statesAmount():
	case key == "density":
		add(key, nil, used.Density, ignored.Density)
	default:
		deferred = append(deferred, key+" "+show(g.Thickness))
	}
	switch z := g.Sizes; {
	case z == nil && used.Sizes != nil:
	case z == nil:
		add("d_min", spec.DMin, used.DMin, ignored.DMin)
		add("d_max", spec.DMax, used.DMax, ignored.DMax)
		add("alpha", spec.Alpha, used.Alpha, ignored.Alpha)
	case spec.Sizes != nil:
	case z.GolombekK > 0:
		deferred = append(deferred, fmt.Sprintf("sizes {golombek_k: %s}", show(z.GolombekK)))
	default:
		deferred = append(deferred, fmt.Sprintf("sizes {d50_m: %s, d84_m: %s}", show(z.D50), show(z.D84)))
	}
	if deferred != nil {
		b.note("", "preset %s sets %s", preset.Name, strings.Join(deferred, ", "))
	}
}

// thinPresetBand counts a preset's amount over the first five widths of a band, which hold 99% of its
// rocks. Otherwise, the deeper the region, the more rocks would crowd its edge.
func (g *Group) thinPresetBand(b block, spec *GroupSpec) {
	if g.Preset == "" || spec.amountKeys() != nil || g.Band.Edge == NoEdge || g.amountKey() == "sizes" {
		return
	}
	const widths = 5
	strip, depth := g.Bounds(), float64(widths*g.Band.Width)
	switch g.Band.Edge {
	case XMin:
		strip.XMax = strip.XMin + depth
	case XMax:
		strip.XMin = strip.XMax - depth
	case YMin:
		strip.YMax = strip.YMin + depth
	default:
		strip.YMin = strip.YMax - depth
	}
	const rounding = 1e-6 // of a region's edges, where it is just five widths deep
	if share := g.siteOrPlain().AreaIn(strip) / g.Area(); share < 1-rounding {
		g.Density, g.Thickness = g.Density*share, g.Thickness*share
		b.note("", "the %s of preset %s counts over the first %s m of the band, which makes it %s over the whole region",
			g.amountKey(), g.Preset, show(depth), about(g.Density+g.Thickness))
	}
}

func resolveClusters(b block, spec *GroupSpec, base Clusters) Clusters {
	c := Clusters{
		Density: b.number("cluster_density", spec.ClusterDensity, base.Density, span{0, 1e6}),
		Scale:   b.number("cluster_scale_m", spec.ClusterScale, base.Scale, span{0, limits.ClusterScale}),
	}
	if !b.sound("cluster_density", "cluster_scale_m") {
		return Clusters{}
	}
	switch side := 8 * c.Scale; {
	case c.Density > 0 && c.Scale > 0:
		if c.Density*side*side <= maxClusterOverlap {
			return c
		}
		b.fail("cluster_density", "%s clusters per m² with a cluster_scale_m of %s overlap so much that they are an even scatter; write `cluster_density: 0` for that, or at most %s",
			show(c.Density), show(c.Scale), about(0.99*maxClusterOverlap/(side*side)))
	case !b.sound("preset"): // the preset that failed may have set the other key
	case c.Density > 0 && spec.ClusterScale == nil:
		b.fail("cluster_density", "clusters also need cluster_scale_m, the spread of each in metres; set both or neither")
	case c.Scale > 0 && spec.ClusterDensity == nil:
		b.fail("cluster_scale_m", "clusters also need cluster_density, their number per m²; set both or neither")
	}
	return Clusters{}
}

func resolveBand(b block, spec *GroupSpec, base Band) Band {
	if base.Edge == NoEdge {
		base.Width = 6
	}
	band := Band{
		Edge:   choose(b, "source_edge", spec.SourceEdge, base.Edge, []Edge{XMin, XMax, YMin, YMax, NoEdge}),
		Width:  b.number("band_width_m", spec.BandWidth, base.Width, span{0.001, 1e6}),
		Sorted: base.Sorted,
	}
	if spec.SizeGrowsWithDistance != nil {
		band.Sorted = *spec.SizeGrowsWithDistance
	}
	if band.Edge != NoEdge {
		return band
	}
	if band.Sorted && spec.SizeGrowsWithDistance != nil && b.sound("source_edge", "preset") {
		b.fail("size_grows_with_distance", "this needs a band; set source_edge to x_min, x_max, y_min or y_max, or remove this key")
	}
	if spec.BandWidth != nil {
		b.warn("band_width_m", "has no effect without a band; set source_edge to x_min, x_max, y_min or y_max")
	}
	return Band{}
}

func resolveSlope(b block, written *[2]float64) *core.Range {
	if written == nil {
		return nil
	}
	if valid := (span{0, 90}); !valid.holds(written[0]) || !valid.holds(written[1]) || written[0] > written[1] {
		b.fail("slope_deg", "found [%s, %s]; give [least, greatest], each %v", show(written[0]), show(written[1]), valid)
		return nil
	}
	return &core.Range{Min: written[0], Max: written[1]}
}

// warnOfSlope catches a range that leaves no rock on a bed of one slope.
func (s *Scene) warnOfSlope(b block, g *Group) {
	if bed := &s.Bed; g.Slope != nil && bed.File == "" && bed.Relief == 0 && bed.Ripples.Height == 0 && (bed.Slope < g.Slope.Min || bed.Slope > g.Slope.Max) {
		b.warn("slope_deg", "the scene's bed slopes by %s° everywhere, which leaves this group no ground; widen the range, or give the bed relief or a file", show(bed.Slope))
	}
}

func resolvePatchiness(b block, spec *PatchinessSpec, base Patchiness) Patchiness {
	if spec == nil {
		return base
	}
	p := Patchiness{Scale: b.number("scale_m", spec.Scale, base.Scale, span(limits.PatchinessScale)), Strength: b.number("strength", spec.Strength, base.Strength, span{0, limits.Strength})}
	switch {
	case p.Scale > 0 && p.Strength > 0:
		return p
	case !b.sound("scale_m", "strength") || spec.Strength != nil && p.Strength == 0:
	case p.Scale == 0:
		b.fail("", "this needs scale_m, about the radius of a patch in metres, and strength, as in {scale_m: 20, strength: 1}")
	default:
		b.fail("", "this needs strength too: 0.5 is faint, 1 plain to see, and 2 leaves most ground bare")
	}
	return Patchiness{}
}

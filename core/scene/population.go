package scene

import (
	"fmt"
	"strings"

	"github.com/clast-rocks/clast/core"
)

// resolvePopulation settles how many rocks a drawn group has, how large, and in what pattern.
func resolvePopulation(b block, spec *GroupSpec, preset Preset, g *Group) {
	base := &preset.group
	g.Density = b.number("density", spec.Density, base.Density, span{0, 1e6})
	sizes := resolveRange(b, "d", spec.DMin, spec.DMax, core.Range{Min: base.DMin, Max: base.DMax}, lengthSpan, preset)
	g.DMin, g.DMax = sizes.Min, sizes.Max
	g.Alpha = b.number("alpha", spec.Alpha, base.Alpha, span{0, 10})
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
		notePresetValues(b, spec, preset)
	}
}

// notePresetValues tells the user which values came from the preset, where a group without one
// would have had others.
func notePresetValues(b block, spec *GroupSpec, preset Preset) {
	used, ignored := preset.group, plain().group
	var deferred []string
	add := func(key string, written *float64, used, ignored float64) {
		if written == nil {
			deferred = append(deferred, fmt.Sprintf("%s %s (plain default %s)", key, show(used), show(ignored)))
		}
	}
	add("density", spec.Density, used.Density, ignored.Density)
	add("d_min", spec.DMin, used.DMin, ignored.DMin)
	add("d_max", spec.DMax, used.DMax, ignored.DMax)
	add("alpha", spec.Alpha, used.Alpha, ignored.Alpha)
	if deferred != nil {
		b.note("", "preset %s sets %s", preset.Name, strings.Join(deferred, ", "))
	}
}

// thinPresetBand counts a preset's density over the first five widths of a band, which hold 99% of its
// rocks. Otherwise, the deeper the region, the more rocks would crowd its edge.
func (g *Group) thinPresetBand(b block, spec *GroupSpec) {
	if g.Preset == "" || spec.Density != nil || g.Band.Edge == NoEdge {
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
	counted := 0.0
	for _, box := range g.Region {
		if box.Touches(strip) {
			counted += box.Intersect(strip).Area()
		}
	}
	const rounding = 1e-6 // of a region's edges, where it is just five widths deep
	if share := counted / g.Area(); share < 1-rounding {
		g.Density *= share
		b.note("", "the density of preset %s counts over the first %s m of the band, which makes it %s over the whole region", g.Preset, show(depth), about(g.Density))
	}
}

func resolveClusters(b block, spec *GroupSpec, base Clusters) Clusters {
	c := Clusters{
		Density: b.number("cluster_density", spec.ClusterDensity, base.Density, span{0, 1e6}),
		Scale:   b.number("cluster_scale_m", spec.ClusterScale, base.Scale, span{0, 2000}),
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

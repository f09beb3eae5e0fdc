package scene

import "cmp"

func resolveScour(group block, spec *GroupSpec, preset Preset, bed Sediment) Scour {
	b, written := group.in("scour"), cmp.Or(spec.Scour, &ScourSpec{})
	scour := Scour{
		Enabled:    *cmp.Or(written.Enabled, new(spec.Scour != nil || preset.group.Scour.Enabled)),
		Speed:      b.number("current_speed_ms", written.Speed, 0.6, span{0, 20}),
		Heading:    b.number("current_heading_deg", written.Heading, 0, headingSpan),
		Sediment:   b.sediment(written.Sediment, bed),
		WaterDepth: b.number("water_depth_m", written.WaterDepth, 20, span{0.01, 12000}),
		DepthRatio: b.number("depth_ratio", written.DepthRatio, 0.5, span{0, 2}),
		DMin:       group.number("scour_d_min", spec.ScourDMin, 0.5, span{0, lengthSpan.Max}),
		MaxRocks:   int(group.whole("scour_max_rocks", spec.ScourMaxRocks, 500, span{0, 100_000})),
	}
	switch {
	case scour.Enabled && scour.Sediment.D50() > 0:
		return scour
	case scour.Enabled && spec.Scour == nil:
		group.note("", "the scour of preset %s is off, because the model does not hold for %s", preset.Name, scour.Sediment)
	case scour.Enabled && b.sound("sediment_type", "enabled"):
		b.fail("", "the scour model holds for sand and gravel, not for %s, which is cohesive; choose another sediment_type, or write `scour: {enabled: false}`", scour.Sediment)
	case spec.Scour == nil:
		for _, key := range writtenKeys(setting{"scour_d_min", spec.ScourDMin != nil}, setting{"scour_max_rocks", spec.ScourMaxRocks != nil}) {
			group.warn(key, "has no effect without scour; add `scour: {enabled: true}`")
		}
	}
	return Scour{}
}

package dataset

import (
	"slices"

	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
)

// warnOfEmptySplits says why a split has chips and no label, since nothing can be trained or validated on it.
func (d *dataset) warnOfEmptySplits(m *manifest.Dataset) {
	for i, name := range splitNames {
		if split := m.Splits[name]; split.Chips == 0 || split.Labels > 0 {
			continue
		}
		tooSmall := 0
		for _, c := range m.Chips {
			if c.Split == name {
				tooSmall += c.TooSmall
			}
		}
		d.Warn("the " + name + " split has no label: " + d.whyNoLabel(i, tooSmall))
	}
}

func (d *dataset) whyNoLabel(split, tooSmall int) string {
	groups, area := d.Scene.Groups, d.splits[split].area
	hasRocks := func(g scene.Group) bool { return g.ExpectedRocks() > 0 }
	labelled := func(g scene.Group) bool { return hasRocks(g) && !g.Unlabelled }
	longEnough := func(g scene.Group) bool { return labelled(g) && g.DMax >= g.LabelMin }
	inArea := func(g scene.Group) bool {
		if g.Listed != nil {
			return longEnough(g) && slices.ContainsFunc(g.Listed, func(l scene.Listed) bool { return area.Contains(l.X, l.Y) })
		}
		return longEnough(g) && slices.ContainsFunc(g.Region, area.Touches)
	}
	switch {
	case tooSmall > 0:
		return "every rock that shows has a box under DatasetOptions.MinPixels; lower that, or sonar.pixel_m"
	case !slices.ContainsFunc(groups, hasRocks):
		return "the scene has no rocks; add a group to bottom.rocks"
	case !slices.ContainsFunc(groups, labelled):
		return "every group has `labelled: false`; take that from one"
	case !slices.ContainsFunc(groups, longEnough):
		return "every rock is shorter than its group's label_min_m; lower that"
	case !slices.ContainsFunc(groups, inArea):
		return "the splits have different ends of the extent, and no labelled rock lies in this one's; spread the rocks over the extent, or change DatasetOptions.Val"
	}
	return "no labelled rock shows in its chips; raise DatasetOptions.Count or a density, or lower a burial or a label_min_m"
}

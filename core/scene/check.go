package scene

import (
	"slices"

	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
)

// Check applies the rules again to a scene whose fields were changed after it was resolved. It reads
// no file's content, and takes the rocks that came from one as they are.
func (s *Scene) Check() error {
	if s.Sediment > gravel || slices.ContainsFunc(s.Patches, func(p Patch) bool { return p.Sediment > gravel }) ||
		slices.ContainsFunc(s.Groups, hasUnnamedConstant) {
		return input.Errorf("the scene has a shape, lithology, sediment or edge that is none of the named constants")
	}
	spec := s.Spec()
	for i := range spec.Bottom.Rocks {
		if g := &spec.Bottom.Rocks[i]; g.File != "" {
			g.File, g.At = "", []RockSpec{}
		}
		s.Groups[i].withoutSiteFiles(&spec.Bottom.Rocks[i])
	}
	_, err := Resolve(spec, Options{Dir: s.Dir, described: &survey.Description{Extent: s.Extent, ToCRS: geo.Identity()}})
	return err
}

func hasUnnamedConstant(g Group) bool {
	unnamed := func(l Listed) bool {
		return int(l.Traits) > len(g.Traits) || int(l.Pose) > len(g.Poses) || l.Shape.Family().Name == "" || l.Lithology.Material().Name == ""
	}
	return g.Band.Edge > YMax || g.Scour.Sediment > gravel ||
		unnamed(Listed{Shape: g.Shape, Lithology: g.Lithology}) || slices.ContainsFunc(g.Listed, unnamed)
}

package scene

import (
	"context"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/grading"
)

var densitySpan = span{0, 1e6}

// resolveAmount takes the one amount that a group gives, or else that of its sizes or its preset.
func resolveAmount(b block, spec *GroupSpec, base, g *Group, measured []float64) {
	switch keys := spec.amountKeys(); {
	case len(keys) > 1:
		b.fail(keys[1], "%s and %s both say how many rocks there are; keep one", keys[0], keys[1])
	case len(keys) == 1:
		g.Density = b.number("density", spec.Density, 0, densitySpan)
		g.Count = b.whole("count", spec.Count, 0, span{0, maxRocks})
		g.Thickness = b.number("thickness_m", spec.Thickness, 0, span{0, 1000})
		if spec.Cover != nil && *spec.Cover > 1 {
			b.fail("cover", "%s is out of range; give a share from 0 to %s, as in 0.4 for 40%%", show(*spec.Cover), show(maxCover))
		}
		g.Cover = b.number("cover", spec.Cover, 0, span{0, maxCover})
	case g.Sizes != nil && g.Sizes.GolombekK > 0:
		g.Sizes.SetsAmount = true
	case !base.statesAmount():
		g.Density = plain().group.Density
	default:
		g.Density, g.Thickness = base.Density, base.Thickness
		if median := g.Sizes.median(measured); base.Thickness > 0 && median > 0 { // a preset's layer is so many of its stones deep
			g.Thickness = rounded(base.Thickness * median / base.Sizes.D50)
		}
	}
}

// statesAmount is false of a preset's group whose amount follows from its sizes.
func (g *Group) statesAmount() bool { return g.Density > 0 || g.Thickness > 0 }

func (spec *GroupSpec) amountKeys() []string {
	return writtenKeys(
		setting{"density", spec.Density != nil}, setting{"count", spec.Count != nil},
		setting{"cover", spec.Cover != nil}, setting{"thickness_m", spec.Thickness != nil})
}

// amountKey is the key that a group's density follows from.
func (g *Group) amountKey() string {
	return append(writtenKeys(
		setting{"count", g.Count > 0}, setting{"cover", g.Cover > 0}, setting{"thickness_m", g.Thickness > 0},
		setting{"sizes", g.Sizes != nil && g.Sizes.SetsAmount}), "density")[0]
}

// fill works out a group's density and its lengths, from the amount and the sizes that it states.
func (s *Scene) fill(b block, g *Group, measured []float64, in *inputs) {
	if g.Count > 0 {
		g.Density = float64(g.Count) / g.Area()
	}
	if g.dependsOnBodies() {
		model, err := s.modelOf(g, in)
		if err != nil {
			b.fail(writtenKeys(setting{"shape_file", g.ShapeFile != ""}, setting{"mesh_files", true})[0], "%v", err)
			return
		}
		s.fillWith(b, g, model, measured)
	}
	if key := g.amountKey(); !densitySpan.holds(g.Density) {
		b.fail(key, "this takes %s rocks per m², over the limit of %s; lower it, or raise d_min", about(g.Density), show(densitySpan.Max))
		g.Density = 0
	}
}

// dependsOnBodies reports whether the group's density or lengths follow from the form of its rocks.
func (g *Group) dependsOnBodies() bool { return g.Sizes != nil || g.Cover > 0 || g.Thickness > 0 }

func (s *Scene) fillWith(b block, g *Group, model body.Model, measured []float64) {
	proportions := grading.ProportionsOf(model)
	source := g.source(measured, &proportions)
	if g.Sizes != nil && !g.cutLengths(b, &source) {
		return
	}
	given, total := source.Within(g.lengths())
	bed := s.bedOf(g, model, &proportions, given.Typical(source.OnSurface))
	want := grading.Amount{Density: g.Density, Cover: g.Cover, Thickness: g.Thickness}
	if g.Sizes != nil && g.Sizes.SetsAmount {
		want.Density = total
	}
	density, sizes := bed.Fill(want, &given, source.OnSurface)
	if g.Density = density; g.Sizes != nil {
		g.Lengths = sizes.Table()
	}
	s.guardPacking(b, g, &bed, &sizes)
}

func (g *Group) lengths() core.Range { return core.Range{Min: g.DMin, Max: g.DMax} }

// Amounts are how many rocks a group has, in each of the ways that a scene can say it. Cover and Thickness
// are what the group would make alone, and Thickness what it would make if its rocks were solid.
type Amounts struct {
	Density   float64 `json:"density"`
	Count     int64   `json:"count"`
	Cover     float64 `json:"cover"`
	Thickness float64 `json:"thickness_m"`
}

// Amounts gives those to expect of each group, before any rock is excluded. Listed rocks have only a count
// and a density. It reads the groups' shape and mesh files.
func (s *Scene) Amounts(ctx context.Context) ([]Amounts, error) {
	all, in := make([]Amounts, len(s.Groups)), newInputs(ctx, nil)
	for i := range all {
		g, a := &s.Groups[i], &all[i]
		if a.Density, a.Count = g.ExpectedRocks()/g.Area(), int64(math.Round(g.ExpectedRocks())); g.Listed != nil {
			continue
		}
		model, err := s.modelOf(g, in)
		if err != nil {
			return nil, err
		}
		source := grading.PowerLaw(g.lengths(), g.Alpha)
		if g.Sizes != nil {
			source = grading.Table(g.Lengths).Source()
		}
		sizes, _ := source.Within(g.lengths())
		proportions := grading.ProportionsOf(model)
		bed := s.bedOf(g, model, &proportions, sizes.Typical(false))
		amount := bed.Amount(g.Density, &sizes)
		a.Cover, a.Thickness = amount.Cover, amount.Thickness
	}
	return all, nil
}

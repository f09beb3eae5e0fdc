package scene

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clast-rocks/clast/core"
)

const (
	defaultHeadingSpread = 15
	// firstDefaultSeed keeps the seeds that come from a group's index apart from all written ones.
	firstDefaultSeed = 1 << 63
)

// resolveGroup settles all of a group that does not depend on the extent.
func (s *Scene) resolveGroup(b block, spec *GroupSpec, i int, in *inputs, d *draft) Group {
	preset := choose(b, "preset", spec.Preset, plain(), Presets())
	base := &preset.group
	g := Group{
		Seed:             resolveSeed(b, spec.Seed, i),
		Preset:           preset.Name,
		Label:            resolveLabel(b, spec.Label),
		Unlabelled:       spec.Labelled != nil && !*spec.Labelled,
		LabelMin:         b.number("label_min_m", spec.LabelMin, 0, span{0, lengthSpan.Max}),
		Lithology:        choose(b, "lithology", spec.Lithology, base.Lithology, core.Lithologies()),
		Heading:          resolveHeading(b, spec, base.Heading),
		Scour:            resolveScour(b, spec, preset, s.Sediment),
		TSOffsetDB:       b.optional("ts_offset_db", spec.TSOffsetDB, tsOffsetSpan),
		SpecularFraction: b.optional("specular_fraction", spec.SpecularFraction, fractionSpan),
	}
	g.Burial = resolveRange(b, "burial", spec.BurialMin, spec.BurialMax, base.Burial, burialSpan, preset)
	s.resolveBodies(b, spec, preset, &g)

	resolveRegion(b, spec, &g, s.ZoneGrid)
	d.parts = s.resolveAreas(b, spec, &g, in)
	if spec.At != nil || spec.File != "" || !b.sound("at", "file") {
		s.resolveListed(b, spec, &g, in.survey)
	} else {
		d.measured = s.resolvePopulation(b, spec, preset, &g, in)
	}
	return g
}

func resolveSeed(b block, written *uint64, i int) uint64 {
	if written == nil {
		return firstDefaultSeed + uint64(i)
	}
	if *written >= firstDefaultSeed {
		b.fail("seed", "%d is out of range; give a whole number from 0 to %d", *written, int64(math.MaxInt64))
	}
	return *written
}

// warnOfSharedSeeds catches a group that was copied with its seed, whose rocks would lie inside the
// original's.
func (s *Scene) warnOfSharedSeeds(rocks block) {
	latest := map[uint64]int{}
	for i := range s.Groups {
		g := &s.Groups[i]
		if g.Listed != nil {
			continue
		}
		if j, shared := latest[g.Seed]; shared && overlap(g.Bounds(), s.Groups[j].Bounds()) {
			rocks.in(index(i)).warn("seed", "group %d has the same seed on the same ground, so their rocks may coincide; give each its own", j)
		}
		latest[g.Seed] = i
	}
}

func resolveLabel(b block, written string) string {
	if len(written) > maxLabelBytes || !utf8.ValidString(written) || strings.ContainsFunc(written, unicode.IsControl) {
		b.fail("label", "give one line of text, of at most %d bytes", maxLabelBytes)
	}
	return cmp.Or(strings.TrimSpace(written), "rock")
}

// resolveRange reads the pair of keys name_min and name_max.
func resolveRange(b block, name string, low, high *float64, base core.Range, valid span, preset Preset) core.Range {
	lowKey, highKey := name+"_min", name+"_max"
	r := core.Range{Min: b.number(lowKey, low, base.Min, valid), Max: b.number(highKey, high, base.Max, valid)}
	if r.Min <= r.Max || !b.sound(lowKey, highKey) {
		return r
	}
	switch {
	case low != nil && high != nil:
		b.fail(lowKey, "%s is above %s, %s; swap them, or lower %s", show(r.Min), highKey, show(r.Max), lowKey)
	case !b.sound("preset"): // the other end is not known
	case low != nil:
		b.fail(lowKey, "%s is above %s, which is %s %s; set %[2]s too, to at least %[1]s", show(r.Min), highKey, show(r.Max), preset.origin())
	default:
		b.fail(highKey, "%s is below %s, which is %s %s; set %[2]s too, to at most %[1]s", show(r.Max), lowKey, show(r.Min), preset.origin())
	}
	return r
}

// origin says where a value that the user did not write came from.
func (p Preset) origin() string {
	if p.Name == "" {
		return "by default"
	}
	return fmt.Sprintf("in preset %s", p.Name)
}

func resolveHeading(b block, spec *GroupSpec, h Heading) Heading {
	if spec.Heading != nil {
		h = Heading{Aligned: !spec.Heading.Uniform, Mean: b.number("heading_deg", &spec.Heading.Degrees, 0, headingSpan)}
	}
	h.Spread = b.number("heading_spread_deg", spec.HeadingSpread, defaultHeadingSpread, span{0, 360})
	if h.Aligned {
		return h
	}
	if spec.HeadingSpread != nil {
		b.warn("heading_spread_deg", "has no effect on uniform headings; give heading_deg a number to align the rocks")
	}
	return Heading{}
}

// finishGroups settles what depends on the extent.
func (s *Scene) finishGroups(rocks block, specs []GroupSpec, drafts []draft, in *inputs) {
	var located []int
	for i := range s.Groups {
		if s.locate(rocks.in(index(i)), &s.Groups[i]) {
			located = append(located, i)
		}
	}
	if !s.weightsFit(rocks, located, in) {
		return
	}
	for _, i := range located {
		if b, g := rocks.in(index(i)), &s.Groups[i]; s.finishGroup(b, &specs[i], g, &drafts[i], in) {
			s.guardCount(b, g)
		}
	}
}

// finishGroup takes a group whose region is known, and reports whether it could be finished.
func (s *Scene) finishGroup(b block, spec *GroupSpec, g *Group, d *draft, in *inputs) bool {
	if !s.layOut(b, g, &d.parts, in) {
		return false
	}
	if g.Listed != nil {
		return true
	}
	s.warnOfSlope(b, g)
	g.thinPresetBand(b, spec)
	if !b.sound("d_min", "d_max") || g.Sizes != nil && !g.Sizes.isWhole(b.in("sizes"), d.measured) || g.dependsOnBodies() && !g.hasBodies(b) {
		return false
	}
	s.fill(b, g, d.measured, in)
	return true
}

// hasBodies reports whether the files of a group's bodies, if it names any, were found.
func (g *Group) hasBodies(b block) bool {
	return b.sound("shape_file", "mesh_files", "width_ratio", "height_ratio") && (g.Shape != core.Meshed || len(g.MeshFiles) > 0)
}

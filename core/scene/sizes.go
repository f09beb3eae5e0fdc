package scene

import (
	"cmp"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/grading"
	"github.com/clast-rocks/clast/core/internal/limits"
	"github.com/clast-rocks/clast/internal/enum"
	"github.com/clast-rocks/clast/internal/table"
)

// Sizes takes the place of the power law. It has D50 and D84, or a File, or GolombekK.
type Sizes struct {
	// D50 and D84 are the widths that half and 84% of a pebble count fall below.
	D50, D84 float64

	File     string `json:"-"`
	Unit     string // of the file's numbers, if the scene states it
	Sampling Sampling

	GolombekK float64
	// SetsAmount says that the group gives no amount, and has that of Golombek and Rapp.
	SetsAmount bool
	// Cut is the d_min and d_max that were written, and 0 for one that follows from the law.
	Cut core.Range
}

// Sampling says how measured sizes were chosen.
type Sampling uint8

// A Grid is a pebble count of widths, which meets large stones more often. A Census has every rock's
// length once.
const (
	Grid Sampling = iota + 1
	Census
)

// String is the name in scene files.
func (s Sampling) String() string { return enum.Name(s, "", "grid", "census") }

// resolveSizes settles a group's law of sizes, but for the lengths that depend on its amount. It gives
// the measurements of its file, in metres.
func (s *Scene) resolveSizes(b block, spec *GroupSpec, preset Preset, g *Group, in *inputs) (measured []float64) {
	base := &preset.group
	if spec.Sizes == nil && (base.Sizes == nil || spec.Alpha != nil) {
		if base.Sizes != nil { // so the preset has no range of lengths
			preset = plain()
		}
		lengths := resolveRange(b, "d", spec.DMin, spec.DMax, preset.group.lengths(), lengthSpan, preset)
		g.DMin, g.DMax, g.Alpha = lengths.Min, lengths.Max, b.number("alpha", spec.Alpha, preset.group.Alpha, span{0, limits.Alpha})
		return nil
	}
	if spec.Sizes == nil {
		g.Sizes = new(*base.Sizes)
	} else if g.Sizes = s.resolveSizesBlock(b.in("sizes"), spec.Sizes, base.Sizes); g.Sizes.File != "" && b.in("sizes").sound("", "unit", "sampling") {
		measured = readSizes(b.in("sizes"), g.Sizes, in)
	}
	if spec.Alpha != nil {
		b.fail("alpha", "this is the exponent of a power law, and `sizes` takes the place of that; remove one of the two")
	}
	cut := &g.Sizes.Cut
	if cut.Min, cut.Max = b.number("d_min", spec.DMin, cut.Min, lengthSpan), b.number("d_max", spec.DMax, cut.Max, lengthSpan); cut.Min > cut.Max && cut.Max > 0 {
		b.fail("d_min", "%s is above d_max, %s; swap them, or lower d_min", show(cut.Min), show(cut.Max))
	}
	return measured
}

func (s *Scene) resolveSizesBlock(b block, spec *SizesSpec, base *Sizes) *Sizes {
	base = cmp.Or(base, &Sizes{})
	kinds := writtenKeys(setting{"d50_m", spec.D50 != nil || spec.D84 != nil}, setting{"file", spec.File != ""}, setting{"golombek_k", spec.GolombekK != nil})
	for _, key := range writtenKeys(setting{"unit", spec.Unit != ""}, setting{"sampling", spec.Sampling != ""}) {
		if spec.File == "" && b.sound("file") {
			b.fail(key, "this describes a file of sizes; add `file`, or remove it")
		}
	}
	switch {
	case !b.sound("d50_m", "d84_m", "file", "golombek_k"):
	case len(kinds) != 1:
		b.fail("", "give one law: {d50_m: 0.03, d84_m: 0.05}, or {file: count.csv, sampling: grid}, or {golombek_k: 0.1}")
	case spec.GolombekK != nil:
		return &Sizes{GolombekK: b.number("golombek_k", spec.GolombekK, 0.1, span{0.005, 0.6})}
	case spec.File != "":
		if spec.Sampling == "" {
			b.fail("sampling", "missing; write `grid` for the widths of a pebble count, or `census` for the length of every rock")
		}
		if metres, _ := table.LengthNamed(spec.Unit); spec.Unit != "" && metres == 0 {
			b.fail("unit", "unknown unit %q; give one such as m, cm, mm, ft or in", shorten(spec.Unit))
		}
		return &Sizes{File: s.path(spec.File), Unit: spec.Unit, Sampling: choose(b, "sampling", spec.Sampling, 0, []Sampling{Grid, Census})}
	default:
		return resolveLognormal(b, spec, base)
	}
	return &Sizes{}
}

// resolveLognormal keeps the sorting of a preset's lognormal, if only one of the two sizes is written.
func resolveLognormal(b block, spec *SizesSpec, base *Sizes) *Sizes {
	const widestSorting = 10
	valid := span{0.001, 50}
	z := &Sizes{D50: b.number("d50_m", spec.D50, 0, valid), D84: b.number("d84_m", spec.D84, 0, valid)}
	switch {
	case !b.sound("d50_m", "d84_m"):
	case min(z.D50, z.D84) == 0 && base.D50 == 0:
		b.fail("", "a lognormal needs both d50_m and d84_m; in river gravel the second is about twice the first")
	case z.D84 == 0:
		z.D84 = rounded(z.D50 * base.D84 / base.D50)
	case z.D50 == 0:
		z.D50 = rounded(z.D84 * base.D50 / base.D84)
	case z.D84 < z.D50:
		b.fail("d84_m", "%s is below d50_m, %s; it is the width that 84%% of the stones fall below, so swap them", show(z.D84), show(z.D50))
	case z.D84 > widestSorting*z.D50:
		b.fail("d84_m", "%s is over %d times d50_m; check that both are in metres, or make one group of the fine stones and one of the coarse", show(z.D84), widestSorting)
	}
	return z
}

// median is that of a lognormal or of some measurements, and else 0.
func (z *Sizes) median(measured []float64) float64 {
	if len(measured) > 0 {
		return measured[len(measured)/2]
	} else if z != nil {
		return z.D50
	}
	return 0
}

// isWhole is false after a mistake that leaves no law.
func (z *Sizes) isWhole(b block, measured []float64) bool {
	return z.GolombekK > 0 || measured != nil || min(z.D50, z.D84) > 0 && b.sound("d84_m")
}

// source is a group's law, for rocks of some proportions.
func (g *Group) source(measured []float64, p *grading.Proportions) grading.Source {
	switch z := g.Sizes; {
	case z == nil:
		return grading.PowerLaw(g.lengths(), g.Alpha)
	case z.GolombekK > 0:
		return grading.GolombekRapp(z.GolombekK, p)
	case z.Sampling == Grid:
		return grading.PebbleCount(measured, p)
	case z.Sampling == Census:
		return grading.Census(measured)
	default:
		return grading.Lognormal(z.D50, z.D84, p)
	}
}

// cutLengths sets the range of lengths of a group with sizes, and reports whether its law has rocks there.
func (g *Group) cutLengths(b block, source *grading.Source) bool {
	cut, usual := g.Sizes.Cut, source.Usual
	// A limit that is written beyond the usual range moves the other one out of its way.
	if cut.Min >= usual.Max {
		usual.Max = source.Widest.Max
	} else if cut.Max > 0 && cut.Max <= usual.Min {
		usual.Min = source.Widest.Min
	}
	g.DMin = max(cmp.Or(cut.Min, usual.Min), source.Widest.Min, lengthSpan.Min)
	g.DMax = min(cmp.Or(cut.Max, usual.Max), source.Widest.Max, lengthSpan.Max)
	const rounding = 1 + 1e-9
	if g.DMin > g.DMax*rounding {
		b.fail("sizes", "these rocks are %s to %s m long, so none is left between d_min and d_max; widen those, or remove them", about(source.Usual.Min), about(source.Usual.Max))
		return false
	}
	g.DMax = max(g.DMin, g.DMax)
	return true
}

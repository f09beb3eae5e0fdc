package scene

import (
	"cmp"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/survey"
	"github.com/clast-rocks/clast/internal/geo"
)

const (
	defaultWavelength   = 0.6
	defaultIrregularity = 0.5
	defaultReliefScale  = 10
)

func (s *Scene) resolveBed(b block, spec *BedSpec) Bed {
	bed := Bed{
		Relief:      b.number("relief_m", spec.Relief, 0, span{0, 1000}),
		ReliefScale: b.number("relief_scale_m", spec.ReliefScale, defaultReliefScale, span{0.01, 1e6}),
		Ripples:     resolveRipples(b.in("ripples"), spec.Ripples),
	}
	if spec.File != "" {
		for _, key := range writtenKeys(setting{"z_m", spec.Z != nil}, setting{"slope_deg", spec.Slope != nil}, setting{"slope_heading_deg", spec.SlopeHeading != nil}) {
			b.fail(key, "this shapes a generated bed, but the bed is a file; remove one of the two")
		}
		bed.File, bed.PositiveDown, bed.ZScale = s.path(spec.File), spec.PositiveDown, b.number("z_scale", spec.ZScale, 0, span{1e-6, 1e4})
		return bed
	}
	for _, key := range writtenKeys(setting{"positive_down", spec.PositiveDown != nil && *spec.PositiveDown}, setting{"z_scale", spec.ZScale != nil}) {
		if b.sound("file") {
			b.fail(key, "this describes a bed file; add `file`, or remove it")
		}
	}
	bed.Z = b.number("z_m", spec.Z, 0, span{-1e5, 1e5})
	bed.Slope = b.number("slope_deg", spec.Slope, 0, span{0, 60})
	bed.SlopeHeading = b.number("slope_heading_deg", spec.SlopeHeading, 0, headingSpan)
	return bed
}

func (s *Scene) bedSpec() BedSpec {
	b := s.Bed
	spec := BedSpec{Ripples: b.Ripples.spec()}
	if b.File == "" || b.Relief != 0 || b.ReliefScale != defaultReliefScale && b.ReliefScale != 0 {
		spec.Relief, spec.ReliefScale = &b.Relief, &b.ReliefScale
	}
	if b.File == "" {
		spec.Z, spec.Slope, spec.SlopeHeading = &b.Z, &b.Slope, &b.SlopeHeading
		return spec
	}
	if spec.File, spec.PositiveDown = s.relative(b.File), b.PositiveDown; b.ZScale != 0 {
		spec.ZScale = &b.ZScale
	}
	return spec
}

func resolveRipples(b block, spec *RipplesSpec) Ripples {
	if spec == nil {
		return Ripples{Wavelength: defaultWavelength}
	}
	return Ripples{
		Height:       b.number("height_m", spec.Height, 0.04, span{0, 100}),
		Wavelength:   b.number("wavelength_m", spec.Wavelength, defaultWavelength, span{0.01, 1e4}),
		Heading:      b.number("heading_deg", spec.Heading, 0, headingSpan),
		Irregularity: b.number("irregularity", spec.Irregularity, defaultIrregularity, fractionSpan),
	}
}

// spec is nil for the ripples of a scene that names none.
func (r Ripples) spec() *RipplesSpec {
	if r == (Ripples{Wavelength: defaultWavelength}) || r == (Ripples{}) {
		return nil
	}
	return &RipplesSpec{Height: &r.Height, Wavelength: &r.Wavelength, Heading: &r.Heading, Irregularity: &r.Irregularity}
}

// bedFile is the survey that a scene names, while the scene is resolved.
type bedFile struct {
	survey.Description
	open *survey.Survey // nil if Options described the file
}

// openBedFile reads the header of the bed's file and takes its CRS. It gives nil if there is no file,
// or none that can be read.
func (s *Scene) openBedFile(top block, opts Options) *bedFile {
	bed := top.in("bottom.bed")
	if s.Bed.File == "" || !bed.sound("z_scale", "positive_down") {
		return nil
	}
	file := &bedFile{}
	if opts.described != nil {
		file.Description = *opts.described
	} else {
		open, err := survey.Open(opts.Context, survey.Spec{File: s.Bed.File, PositiveDown: s.Bed.PositiveDown, ZScale: s.Bed.ZScale}, s.CRS)
		if err != nil {
			bed.fail("file", "%v", err)
			return nil
		}
		file.Description, file.open = open.Description, open
	}
	if _, ok := bed.box("file", file.Extent.Edges()); !ok {
		file.close()
		return nil
	}
	for _, note := range file.Notes {
		bed.note("file", "%s", note)
	}
	for _, warning := range file.Warnings {
		bed.warn("file", "%s", warning)
	}
	s.CRS, s.Bed.PositiveDown = cmp.Or(s.CRS, file.CRS.String()), cmp.Or(s.Bed.PositiveDown, file.PositiveDown)
	return file
}

func (f *bedFile) close() {
	if f != nil && f.open != nil {
		_ = f.open.Close() // the file was only read
	}
}

// inMetres converts the scene's boxes, if its extent or a group's bbox is in the coordinates of a bed
// file that has others than the scene's. Such a box would otherwise miss the bed.
func (s *Scene) inMetres(top block, extent *[4]float64, survey *bedFile) *[4]float64 {
	if survey == nil || survey.ToCRS == geo.Identity() || survey.ToCRS == (geo.Transform{}) {
		return extent
	}
	converted := false
	convert := func(box core.Box) core.Box {
		var metres core.Box
		metres.XMin, metres.YMin = survey.ToCRS.ScenePoint(box.XMin, box.YMin)
		metres.XMax, metres.YMax = survey.ToCRS.ScenePoint(box.XMax, box.YMax)
		if overlap(box, survey.Extent) || !overlap(metres, survey.Extent) {
			return box
		}
		converted = true
		return metres
	}
	if extent != nil {
		extent = new(convert(core.Box{XMin: extent[0], YMin: extent[1], XMax: extent[2], YMax: extent[3]}).Edges())
	}
	for i := range s.Groups {
		for _, boxes := range [][]core.Box{s.Groups[i].Region, s.Groups[i].Exclude} {
			for j := range boxes {
				boxes[j] = convert(boxes[j])
			}
		}
	}
	if converted {
		top.in("bottom.bed").note("file", "boxes in the file's own coordinates are converted to the scene's metres, which start at its south-west corner")
	}
	return extent
}

package scene

const defaultWavelength = 0.6

func (s *Scene) resolveBed(b block, spec *BedSpec) Bed {
	if spec.File != "" {
		for _, key := range writtenKeys(
			setting{"z_m", spec.Z != nil}, setting{"slope_deg", spec.Slope != nil},
			setting{"slope_heading_deg", spec.SlopeHeading != nil}, setting{"relief_m", spec.Relief != nil},
			setting{"relief_scale_m", spec.ReliefScale != nil}, setting{"ripples", spec.Ripples != nil},
		) {
			b.fail(key, "this shapes a generated bed, but the bed is a file; remove one of the two")
		}
		return Bed{
			File:         s.path(spec.File),
			PositiveDown: spec.PositiveDown,
			ZScale:       b.number("z_scale", spec.ZScale, 0, span{1e-6, 1e4}),
		}
	}
	for _, key := range writtenKeys(setting{"positive_down", spec.PositiveDown}, setting{"z_scale", spec.ZScale != nil}) {
		if b.sound("file") {
			b.fail(key, "this describes a bed file; add `file`, or remove it")
		}
	}
	return Bed{
		Z:            b.number("z_m", spec.Z, 0, span{-1e5, 1e5}),
		Slope:        b.number("slope_deg", spec.Slope, 0, span{0, 60}),
		SlopeHeading: b.number("slope_heading_deg", spec.SlopeHeading, 0, headingSpan),
		Relief:       b.number("relief_m", spec.Relief, 0, span{0, 1000}),
		ReliefScale:  b.number("relief_scale_m", spec.ReliefScale, 10, span{0.01, 1e6}),
		Ripples:      resolveRipples(b.in("ripples"), spec.Ripples),
	}
}

func resolveRipples(b block, spec *RipplesSpec) Ripples {
	if spec == nil {
		return Ripples{Wavelength: defaultWavelength}
	}
	return Ripples{
		Height:     b.number("height_m", spec.Height, 0.04, span{0, 100}),
		Wavelength: b.number("wavelength_m", spec.Wavelength, defaultWavelength, span{0.01, 1e4}),
		Heading:    b.number("heading_deg", spec.Heading, 0, headingSpan),
	}
}

// survey asks about the bed's file and takes its CRS. It gives nil if there is no file or no answer.
func (s *Scene) survey(top block, ask func(Bed, string) (Survey, error)) *Survey {
	bed := top.in("bottom.bed")
	if s.Bed.File == "" || !bed.sound("z_scale", "positive_down") {
		return nil
	}
	if ask == nil {
		bed.fail("file", "reading a bed file needs Options.Survey; load the scene with run.LoadScene, or set it to bed.Describe(ctx)")
		return nil
	}
	survey, err := ask(s.Bed, s.CRS)
	if err != nil {
		bed.fail("file", "%v", err)
		return nil
	}
	if _, ok := bed.box("file", survey.Extent.Edges()); !ok {
		return nil
	}
	for _, note := range survey.Notes {
		bed.note("file", "%s", note)
	}
	for _, warning := range survey.Warnings {
		bed.warn("file", "%s", warning)
	}
	if s.CRS == "" {
		s.CRS = survey.CRS
	} else if survey.CRS != "" && survey.CRS != s.CRS {
		top.fail("crs", "%s is not the bed file's %s, and clast does not reproject; remove crs, or run `gdalwarp -t_srs %[1]s` on the file", s.CRS, survey.CRS)
	}
	return &survey
}

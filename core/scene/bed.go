package scene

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

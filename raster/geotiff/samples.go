package geotiff

import (
	"cmp"
	"fmt"
	"math"

	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/raster"
)

// samples says how a band's stored values become numbers.
type samples struct {
	bits          int
	perPixel, own int // how many values a pixel has in the band's blocks, and which is the band's
	plane         int // the bands whose blocks come before its own
	convert       func(dst []float32, raw []byte, first int, s *samples)
	nodata        float64 // NaN if there is none
	absent        float32 // the value in a block that was never written
	scale, offset float64
}

// readSamples describes a band, counted from 0, whose values stand for themselves.
func readSamples(f *fields, number int) (samples, error) {
	s := samples{bits: f.first(tagBitsPerSample, 1), perPixel: f.first(tagSamplesPerPixel, 1), own: number, nodata: math.NaN(), scale: 1}
	if s.perPixel < 1 || s.perPixel > math.MaxUint16 {
		return s, damaged("it has an impossible number of bands")
	}
	if f.first(tagPlanar, 1) == 2 {
		s.perPixel, s.own, s.plane = 1, 0, number
	}
	format := f.first(tagSampleFormat, formatUnsigned)
	s.convert = map[[2]int]func([]float32, []byte, int, *samples){
		{formatUnsigned, 1}: convertBits,
		{formatUnsigned, 8}: convert[uint8], {formatUnsigned, 16}: convert[uint16], {formatUnsigned, 32}: convert[uint32],
		{formatSigned, 8}: convert[int8], {formatSigned, 16}: convert[int16], {formatSigned, 32}: convert[int32],
		{formatFloat, 32}: convert[float32], {formatFloat, 64}: convert[float64],
	}[[2]int{format, s.bits}]
	if s.convert == nil {
		kind := map[int]string{formatUnsigned: "integer ", formatSigned: "integer ", formatFloat: "floating-point ", 5: "complex ", 6: "complex "}[format]
		return s, &raster.UnsupportedError{What: fmt.Sprintf("TIFF with %d-bit %scells", s.bits, kind)}
	}
	return s, f.err
}

// readMeaning makes the first band's values heights, and gives their unit.
func (s *samples) readMeaning(f *fields, keys keySet, aux bandNotes) raster.HeightUnit {
	own := readMetadata(f)
	s.readVerticalScale(f, keys)
	s.apply(f, own)
	s.apply(f, aux)
	if s.bits == 32 && f.first(tagSampleFormat, formatUnsigned) == formatFloat {
		s.nodata = float64(float32(s.nodata))
	}
	if sum := s.scale + s.offset; math.IsNaN(sum) || math.IsInf(sum, 0) {
		f.fail(damaged("its scale or offset is not a number"))
	}
	s.absent += float32(s.offset) // GDAL reads such a block as nodata, or else as zeros
	return cmp.Or(namedUnit(aux.UnitType), namedUnit(own.UnitType), keys.heights())
}

// apply takes whatever is stated about a band.
func (s *samples) apply(f *fields, b bandNotes) {
	if b.NoDataValue != "" {
		s.nodata, s.absent = parseNumber(f, b.NoDataValue), float32(math.NaN())
	}
	if b.Scale != "" {
		s.scale = parseNumber(f, b.Scale)
	}
	if b.Offset != "" {
		s.offset = parseNumber(f, b.Offset)
	}
}

// convert reads a row of little-endian pixels from the first one on.
func convert[T number](dst []float32, raw []byte, first int, s *samples) {
	values, step := mem.View[T](raw)[first*s.perPixel+s.own:], s.perPixel
	if exact, ok := any(values).([]float32); ok && step == 1 && s.scale == 1 && s.offset == 0 { // the usual file
		marker := float32(s.nodata)
		for i, v := range exact[:len(dst)] {
			if dst[i] = v; v == marker {
				dst[i] = float32(math.NaN())
			}
		}
		return
	}
	for i := range dst {
		dst[i] = s.meaning(float64(values[i*step]))
	}
}

// convertBits is convert for a mask's pixels, which fill each byte from its highest bit down.
func convertBits(dst []float32, raw []byte, first int, s *samples) {
	for i := range dst {
		bit := (first+i)*s.perPixel + s.own
		dst[i] = s.meaning(float64(raw[bit/8] >> (7 - bit%8) & 1))
	}
}

func (s *samples) meaning(stored float64) float32 {
	if stored == s.nodata {
		return float32(math.NaN())
	}
	return float32(float64(stored*s.scale) + s.offset)
}

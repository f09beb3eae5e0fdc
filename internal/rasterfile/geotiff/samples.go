package geotiff

import (
	"cmp"
	"fmt"
	"math"

	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pam"
	"github.com/clast-rocks/clast/internal/rasterfile"
	"github.com/clast-rocks/clast/internal/simd"
)

// samples says how a band's stored values become numbers.
type samples struct {
	bits          int
	perPixel, own int // how many values a pixel has in the band's blocks, and which is the band's
	plane         int // the bands whose blocks come before its own
	convert       func(dst []float32, raw []byte, first int, s *samples)
	nodata        float64 // NaN if there is none
	tolerance     float64 // how far from nodata a value counts as it
	absent        float32 // the value in a block that was never written
	scale, offset float64
}

// readSamples describes a band, counted from 0, with no nodata, scale or offset yet.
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
		return s, &rasterfile.UnsupportedError{What: fmt.Sprintf("TIFF with %d-bit %scells", s.bits, kind)}
	}
	return s, f.err
}

// readMeaning applies the first band's nodata, scale and offset, and says what its values are.
func (s *samples) readMeaning(f *fields, metadata pam.Dataset, vertical geo.Vertical) rasterfile.Values {
	values, err := metadata.Values(readVerticalScale(f, vertical))
	f.fail(err)
	s.scale, s.offset = values.Scale, values.Offset
	s.absent = float32(s.offset) // GDAL reads such a block as nodata, or else as zeros
	if text := cmp.Or(metadata.Band.NoDataValue, f.text(tagGDALNodata)); text != "" {
		s.nodata, s.absent = parseNumber(f, text), simd.Nodata()
	}
	switch isFloat := f.first(tagSampleFormat, formatUnsigned) == formatFloat; {
	case isFloat && s.bits == 32:
		s.nodata = float64(float32(s.nodata))
	case isFloat && !math.IsInf(s.nodata, 0):
		// Either the cells or the nodata value may once have been float32. This is GDAL's allowance.
		s.tolerance = math.Abs(s.nodata) * 0x1p-21
	}
	return values
}

// isPicture reports whether an image's cells are colours.
func isPicture(f *fields) bool {
	bits, photometric := f.first(tagBitsPerSample, 1), f.first(tagPhotometric, photometricGrey)
	if f.first(tagSampleFormat, formatUnsigned) != formatUnsigned || bits > 16 {
		return false
	}
	if photometric == photometricPalette {
		return bits <= 8 // a deeper one is a table of colours for heights
	}
	return photometric > photometricGrey || bits == 8 && f.first(tagSamplesPerPixel, 1) >= 3
}

// convert reads a row of little-endian pixels from the first one on.
func convert[T number](dst []float32, raw []byte, first int, s *samples) {
	values, step := mem.View[T](raw)[first*s.perPixel+s.own:], s.perPixel
	if exact, ok := any(values).([]float32); ok && step == 1 && s.scale == 1 && s.offset == 0 { // the usual file
		marker := float32(s.nodata)
		for i, v := range exact[:len(dst)] {
			if dst[i] = v; v == marker {
				dst[i] = simd.Nodata()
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
	if stored == s.nodata || math.Abs(stored-s.nodata) < s.tolerance {
		return simd.Nodata()
	}
	return float32(float64(stored*s.scale) + s.offset)
}

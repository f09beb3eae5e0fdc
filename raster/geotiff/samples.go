package geotiff

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/clast-rocks/clast/raster"
)

// samples says how the first band's stored values become heights.
type samples struct {
	size, perPixel int
	convert        func(dst []float32, raw []byte, s *samples)
	nodata         float64 // NaN if there is none
	absent         float32 // the height in a block that was never written
	scale, offset  float64
	unit           raster.HeightUnit
}

// maskToNodata is the command for files that mark missing cells in some other way.
const maskToNodata = "gdalwarp -ot Float32 -dstnodata nan -co TILED=YES %[1]s bed.tif"

func readSamples(f *fields, keys keySet, aux bandNotes) (samples, error) {
	s := samples{perPixel: f.first(tagSamplesPerPixel, 1), nodata: math.NaN(), scale: 1, unit: keys.heights()}
	if s.perPixel < 1 || s.perPixel > math.MaxUint16 {
		return s, damaged("it has an impossible number of bands")
	}
	if extra := f.integers(tagExtraSamples); slices.Contains(extra, 1) || slices.Contains(extra, 2) {
		return s, &raster.UnsupportedError{What: "TIFF with an alpha band", Command: "gdal_translate -b 1 -mask mask %[1]s masked.tif && " + fmt.Sprintf(maskToNodata, "masked.tif")}
	}
	if f.first(tagPlanar, 1) == 2 { // the first band's blocks come first, and hold nothing else
		s.perPixel = 1
	}
	format, bits := f.first(tagSampleFormat, formatUnsigned), f.first(tagBitsPerSample, 1)
	s.size, s.convert = bits/8, map[[2]int]func([]float32, []byte, *samples){
		{formatUnsigned, 8}: convert[uint8], {formatUnsigned, 16}: convert[uint16], {formatUnsigned, 32}: convert[uint32],
		{formatSigned, 8}: convert[int8], {formatSigned, 16}: convert[int16], {formatSigned, 32}: convert[int32],
		{formatFloat, 32}: convert[float32], {formatFloat, 64}: convert[float64],
	}[[2]int{format, bits}]
	if s.convert == nil {
		kind := map[int]string{formatUnsigned: "integer ", formatSigned: "integer ", formatFloat: "floating-point ", 5: "complex ", 6: "complex "}[format]
		return s, &raster.UnsupportedError{What: fmt.Sprintf("TIFF with %d-bit %scells", bits, kind)}
	}
	s.readVerticalScale(f, keys)
	s.apply(f, readMetadata(f))
	s.apply(f, aux)
	if format == formatFloat && bits == 32 {
		s.nodata = float64(float32(s.nodata))
	}
	if sum := s.scale + s.offset; math.IsNaN(sum) || math.IsInf(sum, 0) {
		f.fail(damaged("its scale or offset is not a number"))
	}
	s.absent += float32(s.offset) // GDAL reads such a block as nodata, or else as zeros
	return s, f.err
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
	s.unit = cmp.Or(namedUnit(b.UnitType), s.unit)
}

// convert makes heights from little-endian pixels.
func convert[T number](dst []float32, raw []byte, s *samples) {
	values, step := view[T](raw), s.perPixel
	nodata, scale, offset := s.nodata, s.scale, s.offset
	if exact, ok := any(values).([]float32); ok && step == 1 && scale == 1 && offset == 0 { // the usual file
		marker := float32(nodata)
		for i, v := range exact[:len(dst)] {
			if dst[i] = v; v == marker {
				dst[i] = float32(math.NaN())
			}
		}
		return
	}
	for i := range dst {
		v := float64(values[i*step])
		if v == nodata {
			v = math.NaN()
		}
		dst[i] = float32(float64(v*scale) + offset)
	}
}

package geotiff

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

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

func readSamples(f *fields) (samples, error) {
	s := samples{perPixel: f.first(tagSamplesPerPixel, 1), nodata: math.NaN(), scale: 1}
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
	if text := f.text(tagGDALNodata); text != "" {
		if s.nodata = parseNumber(f, text); format == formatFloat && bits == 32 {
			s.nodata = float64(float32(s.nodata))
		}
		s.absent = float32(math.NaN())
	}
	return s, f.err
}

// parseNumber reads a number that GDAL wrote as text, on any platform and in any locale.
func parseNumber(f *fields, text string) float64 {
	text = strings.ToLower(strings.TrimSpace(text))
	if strings.Contains(text, "nan") || strings.Contains(text, "#") { // as in -1.#IND
		return math.NaN()
	}
	v, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil && !math.IsInf(v, 0) {
		f.fail(damaged(fmt.Sprintf("%.40q should be a number", text)))
	}
	return v
}

// readMetadata takes the first band's scale, offset and unit from GDAL's own tag.
func (s *samples) readMetadata(f *fields) {
	var metadata struct {
		Item []struct {
			Role   string `xml:"role,attr"`
			Sample string `xml:"sample,attr"`
			Value  string `xml:",chardata"`
		}
	}
	// Other items may hold text in any encoding.
	if text := strings.ToValidUTF8(f.text(tagGDALMetadata), "?"); strings.Contains(text, "role=") && xml.Unmarshal([]byte(text), &metadata) != nil {
		f.fail(damaged("its GDAL metadata is not XML"))
	}
	for _, item := range metadata.Item {
		if item.Sample != "0" {
			continue
		}
		switch strings.ToLower(item.Role) {
		case "scale":
			s.scale = parseNumber(f, item.Value)
		case "offset":
			s.offset = parseNumber(f, item.Value)
		case "unittype":
			s.unit = namedUnit(item.Value)
		}
	}
	if sum := s.scale + s.offset; math.IsNaN(sum) || math.IsInf(sum, 0) {
		f.fail(damaged("its scale or offset is not a number"))
	}
	s.absent += float32(s.offset) // GDAL reads such a block as nodata, or else as zeros
}

func namedUnit(name string) raster.HeightUnit {
	unit := raster.OtherUnit
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "", "unknown":
		return raster.HeightUnit{}
	case "m", "metre", "metres", "meter", "meters":
		unit = raster.Metre
	case "ft", "foot", "feet":
		unit = raster.Foot
	case "us survey foot", "us-ft", "ftus", "foot_us":
		unit = raster.SurveyFoot
	}
	return raster.HeightUnit{Unit: unit, Stated: true}
}

// convert makes heights from little-endian pixels.
func convert[T number](dst []float32, raw []byte, s *samples) {
	values, step := view[T](raw), s.perPixel
	nodata, scale, offset := s.nodata, s.scale, s.offset
	for i := range dst {
		v := float64(values[i*step])
		if v == nodata {
			v = math.NaN()
		}
		dst[i] = float32(float64(v*scale) + offset)
	}
}

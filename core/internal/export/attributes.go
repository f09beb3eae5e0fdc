package export

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/flatgeobuf"
	"github.com/clast-rocks/clast/internal/precision"
)

// attribute is a column of rocks.csv as rocks.fgb has it. A test holds the two to the same names and values.
type attribute struct {
	flatgeobuf.Column
	add func(row *flatgeobuf.Row, r *core.Rocks, i int)
}

func attributesOf(job *Job) []attribute {
	const metres, degrees, turn = precision.LengthSteps, precision.HeadingSteps, precision.QuaternionSteps
	all := []attribute{
		whole("id", func(r *core.Rocks, i int) uint32 { return r.ID[i] }),
		whole("group", func(r *core.Rocks, _ int) uint32 { return uint32(r.Group) }),
		rounded("x", metres, func(r *core.Rocks) []float64 { return r.X }),
		rounded("y", metres, func(r *core.Rocks) []float64 { return r.Y }),
		rounded("z", metres, func(r *core.Rocks) []float64 { return r.Z }),
		rounded("length", metres, func(r *core.Rocks) []float32 { return r.Length }),
		rounded("width", metres, func(r *core.Rocks) []float32 { return r.Width }),
		rounded("height", metres, func(r *core.Rocks) []float32 { return r.Height }),
		rounded("heading_deg", degrees, func(r *core.Rocks) []float32 { return r.Heading }),
		text("shape", func(r *core.Rocks, _ int) string { return r.Shape.String() }),
		text("lithology", func(r *core.Rocks, _ int) string { return r.Material.Name }),
		rounded("exponent", precision.ExponentSteps, func(r *core.Rocks) []float32 { return r.Exponent }),
		whole("planes", func(r *core.Rocks, i int) uint32 { return r.PlaneCount[i] }),
		rounded("burial", precision.BurialSteps, func(r *core.Rocks) []float32 { return r.Burial }),
		rounded("bed_z", metres, func(r *core.Rocks) []float64 { return r.BedZ }),
		rounded("exposed_height", metres, func(r *core.Rocks) []float32 { return r.ExposedHeight }),
		text("size_class", func(r *core.Rocks, i int) string { return sizeClass(r.Width[i]) }),
		number("ts_offset_db", func(r *core.Rocks, _ int) float64 { return r.Material.TSOffsetDB }),
		number("specular_fraction", func(r *core.Rocks, _ int) float64 { return r.Material.SpecularFraction }),
		rounded("scour_depth", metres, func(r *core.Rocks) []float32 { return r.ScourDepth }),
		whole("body_seed", func(r *core.Rocks, i int) uint32 { return r.BodySeed[i] }),
		rounded("qx", turn, func(r *core.Rocks) []float32 { return r.QX }),
		rounded("qy", turn, func(r *core.Rocks) []float32 { return r.QY }),
		rounded("qz", turn, func(r *core.Rocks) []float32 { return r.QZ }),
		rounded("qw", turn, func(r *core.Rocks) []float32 { return r.QW }),
		text("rests_on", func(r *core.Rocks, _ int) string { return restsOn(r) }),
		number("volume", func(r *core.Rocks, i int) float64 { return sixDigits(float64(r.Volume[i])) }),
		text("label", func(r *core.Rocks, _ int) string { return r.Label }),
	}
	if job.hasTilts() {
		all = append(all,
			rounded("tilt_along_deg", degrees, func(r *core.Rocks) []float32 { return r.TiltAlong }),
			rounded("tilt_across_deg", degrees, func(r *core.Rocks) []float32 { return r.TiltAcross }))
	}
	if job.hasFormats() {
		all = append(all, whole("body_format", func(r *core.Rocks, _ int) uint32 {
			if r.FirstFormat {
				return 1
			}
			return 2
		}))
	}
	return all
}

func whole(name string, value func(*core.Rocks, int) uint32) attribute {
	return attribute{flatgeobuf.Column{Name: name, Type: flatgeobuf.Long}, func(row *flatgeobuf.Row, r *core.Rocks, i int) { row.Long(int64(value(r, i))) }}
}

func number(name string, value func(*core.Rocks, int) float64) attribute {
	return attribute{flatgeobuf.Column{Name: name, Type: flatgeobuf.Double}, func(row *flatgeobuf.Row, r *core.Rocks, i int) { row.Double(value(r, i)) }}
}

func text(name string, value func(*core.Rocks, int) string) attribute {
	return attribute{flatgeobuf.Column{Name: name, Type: flatgeobuf.String}, func(row *flatgeobuf.Row, r *core.Rocks, i int) { row.Text(value(r, i)) }}
}

// rounded is a column with so many steps to the unit, so that a GIS shows 0.3 and not 0.300000012.
func rounded[T float32 | float64](name string, steps float64, column func(*core.Rocks) []T) attribute {
	return number(name, func(r *core.Rocks, i int) float64 {
		return float64(math.RoundToEven(float64(column(r)[i])*steps)/steps) + 0
	})
}

func sixDigits(v float64) float64 {
	if !(v > 0) {
		return 0
	}
	steps := math.Pow10(5 - decade(v))
	return math.RoundToEven(v*steps) / steps
}

// decade is the power of ten of a positive number's first digit.
func decade(v float64) int { return int(math.Floor(exact.Log(v) / math.Ln10)) }

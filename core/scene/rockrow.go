package scene

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/clast-rocks/clast/internal/table"
)

// rockQuantities are what a list may say of a rock, besides its place.
var rockQuantities = []table.Quantity{
	table.Length, table.Width, table.Height, table.Heading, table.Burial, table.Sink, table.ExposedHeight,
	table.Shape, table.Lithology, table.BodySeed, table.Label, table.TSOffset, table.SpecularFraction, table.RestsOn,
	table.TiltAlong, table.TiltAcross, table.BodyFormat,
}

// poseQuantities count only in a list that has some part of a quaternion. The z of a survey's pick is not that of a rock's centre.
var poseQuantities = []table.Quantity{table.CentreZ, table.QX, table.QY, table.QZ, table.QW}

// rockKey is the key of RockSpec that holds a quantity.
func rockKey(q table.Quantity) string {
	switch q {
	case table.Heading, table.TiltAlong, table.TiltAcross:
		return q.String() + "_deg"
	case table.Sink:
		return "sink_m"
	case table.TSOffset:
		return "ts_offset_db"
	}
	return q.String()
}

// rockRow reads each row of a list into the same RockSpec, so that a row allocates nothing here.
type rockRow struct {
	rows    *table.Reader
	x, y    table.Column
	columns map[string]int // by key of RockSpec; -1 for one that the list lacks

	spec                                                   RockSpec
	numbers                                                []numberColumn
	shape, lithology, label, bodySeed, restsOn, bodyFormat int
	seed                                                   uint32

	unmeasured      int // sizes of 0
	firstUnmeasured string
	lacksLength     bool // the row's length is 0, and the spec has a stand-in for it
	firstFormat     bool // of the row if it says so, and else of the whole list
}

type numberColumn struct {
	col           int
	scale         float64 // to metres or degrees
	zeroIsUnknown bool    // as picking programs write a size that was not measured
	ofPose        bool
	field         **float64
	value         float64
}

func newRockRow(rows *table.Reader, wantDegrees bool) (r *rockRow, err error) {
	r = &rockRow{rows: rows}
	if r.x, r.y, err = rows.Position(wantDegrees); err != nil {
		return nil, err
	}
	r.columns = map[string]int{"x": r.x.Index, "y": r.y.Index}
	r.numbers = []numberColumn{{col: r.x.Index, scale: 1, field: &r.spec.X}, {col: r.y.Index, scale: 1, field: &r.spec.Y}}
	fields := map[table.Quantity]**float64{
		table.Length: &r.spec.Length, table.Width: &r.spec.Width, table.Height: &r.spec.Height, table.Heading: &r.spec.Heading,
		table.Burial: &r.spec.Burial, table.Sink: &r.spec.Sink, table.ExposedHeight: &r.spec.ExposedHeight,
		table.TSOffset: &r.spec.TSOffsetDB, table.SpecularFraction: &r.spec.SpecularFraction,
		table.TiltAlong: &r.spec.TiltAlong, table.TiltAcross: &r.spec.TiltAcross,
		table.CentreZ: &r.spec.Z, table.QX: &r.spec.QX, table.QY: &r.spec.QY, table.QZ: &r.spec.QZ, table.QW: &r.spec.QW,
	}
	quantities := rockQuantities
	if slices.ContainsFunc(poseQuantities[1:], func(q table.Quantity) bool { return rows.Header().Has(q) }) {
		quantities = slices.Concat(quantities, poseQuantities)
	}
	for _, q := range quantities {
		c, err := rows.Find(q)
		if err != nil {
			return nil, err
		}
		if r.columns[rockKey(q)] = c.Index; c.Index >= 0 && fields[q] != nil {
			r.numbers = append(r.numbers, numberColumn{
				col: c.Index, scale: scaleOf(q, c), field: fields[q], ofPose: slices.Contains(poseQuantities, q),
				zeroIsUnknown: q == table.Length || q == table.Width || q == table.Height || q == table.ExposedHeight,
			})
		}
	}
	r.shape, r.lithology, r.label, r.bodySeed = r.columns["shape"], r.columns["lithology"], r.columns["label"], r.columns["body_seed"]
	if r.restsOn, r.bodyFormat = r.columns["rests_on"], r.columns["body_format"]; r.columns["length"] < 0 {
		return nil, fmt.Errorf("%s: no property is named length; add one, or rename it", rows.Location(-1))
	}
	return r, nil
}

// scaleOf is the factor from a column's unit to that of its key.
func scaleOf(q table.Quantity, c table.Column) float64 {
	switch unit := c.Unit; {
	case q == table.CentreZ && c.Depth:
		return -cmp.Or(unit.Metres, 1)
	case unit != table.Percent:
		return cmp.Or(unit.Metres, unit.Degrees, 1)
	case q == table.Burial:
		return 2.0 / 100 // half heights, from hundredths of the whole
	}
	return 1.0 / 100
}

// location names the line and column of the list that hold a key of RockSpec, for a message.
func (r *rockRow) location(key string) string {
	if r.columns[key] < 0 {
		return r.rows.Location(-1) + ", " + key
	}
	return r.rows.Location(r.columns[key])
}

func (r *rockRow) read() (err error) {
	r.spec = RockSpec{Shape: r.text(r.shape), Lithology: r.text(r.lithology), Label: r.rows.FreeText(r.label), RestsOn: r.text(r.restsOn)}
	r.lacksLength = false
	seated := r.spec.RestsOn == onBed.String() // as on most rows of a rocks.csv
	for i := range r.numbers {
		n := &r.numbers[i]
		// A list with both burial and exposed_height, as rocks.csv is, is read by its burial.
		if n.field == &r.spec.ExposedHeight && (r.spec.Burial != nil || r.spec.Sink != nil) || n.ofPose && seated || r.text(n.col) == "" {
			continue
		}
		if n.value, err = r.rows.Float(n.col); err != nil {
			return err
		}
		if n.value != 0 || !n.zeroIsUnknown {
			n.value, *n.field = n.value*n.scale, &n.value
			continue
		}
		if r.unmeasured++; r.unmeasured == 1 {
			r.firstUnmeasured = r.rows.Location(n.col)
		}
		if n.field == &r.spec.Length {
			n.value, r.spec.Length, r.lacksLength = lengthSpan.Min, &n.value, true
		}
	}
	if text := r.text(r.bodySeed); text != "" {
		// A spreadsheet may save 1234567890 as 1.23457E+09, which would be another body.
		v, err := r.rows.Float(r.bodySeed)
		if err != nil || v != math.Trunc(v) || !(span{0, math.MaxUint32}).holds(v) || strings.ContainsAny(text, "eE") {
			return r.rows.Errorf(r.bodySeed, "found %q; give all the digits of %s", shorten(text), describe(reflect.TypeFor[uint32]()))
		}
		r.seed, r.spec.BodySeed = uint32(v), &r.seed
	}
	return r.readBodyFormat()
}

func (r *rockRow) readBodyFormat() error {
	if r.bodyFormat < 0 {
		return nil
	}
	if r.firstFormat = false; r.text(r.bodyFormat) == "" {
		return nil
	}
	format, err := r.rows.Float(r.bodyFormat)
	if err != nil || format != 1 && format != 2 {
		return r.rows.Errorf(r.bodyFormat, "found %q; give 1 or 2, as clast wrote it", shorten(r.text(r.bodyFormat)))
	}
	r.firstFormat = format == 1
	return nil
}

// text is empty for a value that is marked as unknown.
func (r *rockRow) text(col int) string {
	if r.rows.Unknown(col) {
		return ""
	}
	return r.rows.Text(col)
}

package export

import (
	"context"
	"slices"
	"strconv"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/precision"
	texttable "github.com/clast-rocks/clast/internal/table"
)

const (
	firstColumns = "id,group,x,y,z,length,width,height,heading_deg,shape,lithology,exponent,planes,burial," +
		"bed_z,exposed_height,size_class,ts_offset_db,specular_fraction,scour_depth,body_seed"
	tableHeader  = firstColumns + ",qx,qy,qz,qw,rests_on,volume,label"
	tiltColumns  = ",tilt_along_deg,tilt_across_deg"
	formatColumn = ",body_format"
)

// table is rocks.csv.
type table struct{ job *Job }

func newTable(job *Job) (Sink, error) { return table{job}, nil }

func (s table) header() string {
	if s.job.FirstColumnsOnly {
		return firstColumns + "\n"
	}
	header := tableHeader
	if s.job.hasTilts() {
		header += tiltColumns
	}
	if s.job.hasFormats() {
		header += formatColumn
	}
	return header + "\n"
}

func (j *Job) hasTilts() bool {
	return slices.ContainsFunc(j.Scene.Groups, func(g scene.Group) bool { return g.Tilts() })
}

// hasFormats reports whether some rocks would read back with other bodies, if their rows did not say that they are of format 1.
func (j *Job) hasFormats() bool {
	return j.Scene.AutoTolerance && slices.ContainsFunc(j.Scene.Groups, func(g scene.Group) bool { return g.FirstFormat })
}

func (s table) Layout() Layout {
	const rowBytes, rowSeconds, clipSeconds = 192, 0.22e-6, 0.4e-6 // the last for each plane that clips a shell
	l := Layout{Streams: []Stream{{HeaderBytes: int64(len(s.header()))}}, Volumes: true}
	for i, expected := range s.job.Expected {
		g := &s.job.Scene.Groups[i]
		l.Bytes += float64(expected.Rocks * float64(rowBytes+len(g.Label)))
		l.Seconds += float64(expected.Rocks * rowSeconds)
		if f := g.Shape.Family(); !f.Upright {
			l.Seconds += float64(expected.Rocks * clipSeconds * float64(f.MinPlanes+f.MaxPlanes) / 2)
		}
	}
	return l
}

func (s table) Finish(_ context.Context, file *PartialFile) error {
	_, err := file.File.WriteAt([]byte(s.header()), 0)
	return err
}

// decimalsOf counts the zeros of a power of ten.
func decimalsOf(steps int) int { return len(strconv.Itoa(steps)) - 1 }

func (s table) NewEncoder(context.Context) Encoder {
	metres, degrees := decimalsOf(precision.LengthSteps), decimalsOf(precision.HeadingSteps)
	exponent, burial := decimalsOf(precision.ExponentSteps), decimalsOf(precision.BurialSteps)
	turn := decimalsOf(precision.QuaternionSteps)
	hasTilts, hasFormats := s.job.hasTilts(), s.job.hasFormats()
	var group, kind, material, support, label []byte // the columns that a batch shares
	return Encoder{Rocks: func(out *Chunk, r *core.Rocks) {
		m := &r.Material
		group = strconv.AppendInt(append(group[:0], ','), int64(r.Group), 10)
		kind = appendText(appendText(kind[:0], r.Shape.String()), m.Name)
		material = strconv.AppendFloat(append(material[:0], ','), m.TSOffsetDB, 'f', -1, 64)
		material = strconv.AppendFloat(append(material, ','), m.SpecularFraction, 'f', -1, 64)
		label = texttable.AppendFreeText(append(label[:0], ','), r.Label)
		support = append(appendText(support[:0], restsOn(r)), ',')
		ending := "\n"
		if hasFormats && r.FirstFormat {
			ending = ",1\n"
		} else if hasFormats {
			ending = ",2\n"
		}

		b := out.Streams[0]
		for i, id := range r.ID {
			b = append(digits.AppendUint(b, uint64(id)), group...)
			b = appendNumber(b, r.X[i], metres)
			b = appendNumber(b, r.Y[i], metres)
			b = appendNumber(b, r.Z[i], metres)
			b = appendNumber(b, r.Length[i], metres)
			b = appendNumber(b, r.Width[i], metres)
			b = appendNumber(b, r.Height[i], metres)
			b = append(appendNumber(b, r.Heading[i], degrees), kind...)
			b = appendNumber(b, r.Exponent[i], exponent)
			b = digits.AppendUint(append(b, ','), uint64(r.PlaneCount[i]))
			b = appendNumber(b, r.Burial[i], burial)
			b = appendNumber(b, r.BedZ[i], metres)
			b = appendNumber(b, r.ExposedHeight[i], metres)
			b = append(appendText(b, sizeClass(r.Width[i])), material...)
			if r.ScourDepth[i] == 0 {
				b = append(b, ",0"...)
			} else {
				b = appendNumber(b, r.ScourDepth[i], metres)
			}
			b = digits.AppendUint(append(b, ','), uint64(r.BodySeed[i]))
			b = appendNumber(b, r.QX[i], turn)
			b = appendNumber(b, r.QY[i], turn)
			b = appendNumber(b, r.QZ[i], turn)
			b = append(appendNumber(b, r.QW[i], turn), support...)
			b = append(digits.AppendScientific(b, r.Volume[i]), label...)
			if hasTilts {
				b = appendNumber(appendNumber(b, r.TiltAlong[i], degrees), r.TiltAcross[i], degrees)
			}
			b = append(b, ending...)
		}
		out.Streams[0] = b
	}}
}

func restsOn(r *core.Rocks) string {
	if r.Piled {
		return "rocks"
	}
	return "bed"
}

func appendText(row []byte, text string) []byte { return append(append(row, ','), text...) }

func appendNumber[T float32 | float64](row []byte, v T, decimals int) []byte {
	return digits.AppendFloat(append(row, ','), float64(v), decimals)
}

// sizeClass names a width as Wentworth (1922), "A scale of grade and class terms for clastic
// sediments", does.
func sizeClass(width float32) string {
	switch {
	case width > 0.256:
		return "boulder"
	case width >= 0.064:
		return "cobble"
	case width >= 0.004:
		return "pebble"
	case width >= 0.002:
		return "granule"
	}
	return "sand"
}

package export

import (
	"context"
	"strconv"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/digits"
	"github.com/clast-rocks/clast/internal/precision"
)

const tableHeader = "id,group,x,y,z,length,width,height,heading_deg,shape,lithology,exponent,planes,burial," +
	"bed_z,exposed_height,size_class,ts_offset_db,specular_fraction,scour_depth,body_seed\n"

// table is rocks.csv.
type table struct{ job *Job }

func newTable(job *Job) (Sink, error) { return table{job}, nil }

func (s table) Layout() Layout {
	const rowBytes, rowSeconds = 138, 0.15e-6
	rocks := s.job.Total().Rocks
	return Layout{Streams: []Stream{{HeaderBytes: int64(len(tableHeader))}}, Bytes: rowBytes * rocks, Seconds: rowSeconds * rocks}
}

func (table) Finish(_ context.Context, file *PartialFile) error {
	_, err := file.File.WriteAt([]byte(tableHeader), 0)
	return err
}

// decimalsOf counts the zeros of a power of ten.
func decimalsOf(steps int) int { return len(strconv.Itoa(steps)) - 1 }

func (s table) NewEncoder(context.Context) Encoder {
	metres, degrees := decimalsOf(precision.LengthSteps), decimalsOf(precision.HeadingSteps)
	exponent, burial := decimalsOf(precision.ExponentSteps), decimalsOf(precision.BurialSteps)
	var group, kind, material []byte // the columns that a batch shares
	return Encoder{Rocks: func(out *Chunk, r *core.Rocks) {
		m := &r.Material
		group = strconv.AppendInt(append(group[:0], ','), int64(r.Group), 10)
		kind = appendText(appendText(kind[:0], r.Shape.String()), m.Name)
		material = strconv.AppendFloat(append(material[:0], ','), m.TSOffsetDB, 'f', -1, 64)
		material = strconv.AppendFloat(append(material, ','), m.SpecularFraction, 'f', -1, 64)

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
			b = append(digits.AppendUint(append(b, ','), uint64(r.BodySeed[i])), '\n')
		}
		out.Streams[0] = b
	}}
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

package export

import (
	"context"
	"encoding/binary"
	"math"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/rasterfile/npy"
)

const scattererBytes = 44

// scatterers is scatterers.npy.
type scatterers struct{ job *Job }

func newScatterers(job *Job) (Sink, error) { return scatterers{job}, nil }

func scatterersHeader(count int64) []byte {
	fields := []npy.Field{{Name: "x", Type: npy.Float64}, {Name: "y", Type: npy.Float64}}
	for _, name := range []string{"z", "nx", "ny", "nz", "amplitude", "specular"} {
		fields = append(fields, npy.Field{Name: name, Type: npy.Float32})
	}
	return npy.RecordsHeader(append(fields, npy.Field{Name: "rock_id", Type: npy.Uint32}), count)
}

func (s scatterers) Layout() Layout {
	const exposed, seconds = 1.5, 30e-9 // a typical rock's area over its length squared, and one point's cost
	points := exposed * s.job.Total().Square * s.job.Scene.ScatterersPerM2
	if scene := s.job.Scene; s.job.BedScatterers {
		points = float64(points) + float64(float64(s.job.Cells())*scene.Cell*scene.Cell*(1-s.job.cover())*scene.ScatterersPerM2)
	}
	return Layout{
		Streams: []Stream{{HeaderBytes: int64(len(scatterersHeader(0)))}},
		Rasters: true, // which hide the points that lie inside another rock
		Bytes:   scattererBytes * points, Seconds: seconds * points,
	}
}

func (scatterers) NewEncoder(context.Context) Encoder {
	return Encoder{Scatterers: func(out *Chunk, points []field.Scatterer) {
		records, le := mem.Extend(&out.Streams[0], scattererBytes*len(points)), binary.LittleEndian
		for i := range points {
			p, record := &points[i], (*[scattererBytes]byte)(records[i*scattererBytes:])
			le.PutUint64(record[0:], math.Float64bits(p.X))
			le.PutUint64(record[8:], math.Float64bits(p.Y))
			le.PutUint32(record[16:], math.Float32bits(p.Z))
			le.PutUint32(record[20:], math.Float32bits(p.NX))
			le.PutUint32(record[24:], math.Float32bits(p.NY))
			le.PutUint32(record[28:], math.Float32bits(p.NZ))
			le.PutUint32(record[32:], math.Float32bits(p.Amplitude))
			le.PutUint32(record[36:], math.Float32bits(p.Specular))
			le.PutUint32(record[40:], p.RockID)
		}
	}}
}

func (scatterers) Finish(_ context.Context, file *PartialFile) error {
	_, err := file.File.WriteAt(scatterersHeader(file.Streams[0].Size()/scattererBytes), 0)
	return err
}

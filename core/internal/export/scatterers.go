package export

import (
	"context"
	"encoding/binary"
	"math"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/scene"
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
	const seconds = 30e-9 // for each point
	points := 0.0
	for i, e := range s.job.Expected {
		points += float64(exposedArea(&s.job.Scene.Groups[i]) * e.Square * s.job.Scene.ScatterersPerM2)
	}
	if s.job.BedScatterers {
		points = float64(points) + float64(s.job.area()*(1-s.job.cover())*s.job.Scene.ScatterersPerM2)
	}
	return Layout{
		Streams: []Stream{{HeaderBytes: int64(len(scatterersHeader(0)))}},
		Rasters: true, // which hide the points that lie inside another rock
		Bytes:   scattererBytes * points, Seconds: seconds * points,
	}
}

// exposedArea is that of a group's typical rock, over its length squared.
func exposedArea(g *scene.Group) float64 {
	width, height := forecast.Proportions(g)
	fullness := 1.0 // about that of an ellipsoid
	if g.Shape.Family().Upright {
		fullness = 1.4
	}
	return fullness * (width + height + float64(width*height)) * (1 - forecast.Buried(g))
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

package export

import (
	"context"
	"io"
	"math"

	"github.com/paulmach/orb"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/internal/crs"
	"github.com/clast-rocks/clast/internal/flatgeobuf"
	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/silhouette"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/mesh"
)

// outlines is rocks.fgb. Its index lies before its features and depends on their number, so tiles spool the features, and
// Finish copies them.
type outlines struct{ job *Job }

// The spools of outlines.
const (
	featureSpool = 1 + iota
	entrySpool
)

func newOutlines(job *Job) (Sink, error) { return outlines{job}, nil }

func (s outlines) Layout() Layout {
	const rockBytes, cornerBytes, rockSeconds, vertexSeconds = 470, 24, 8e-6, 50e-9
	rocks, vertices := s.job.Total().Rocks, 0.0
	for group := range s.job.Expected {
		vertices += s.job.Vertices(group)
	}
	// An outline is a ring of a mesh, so its corners go with the root of the mesh's vertices.
	bytes := float64(rockBytes*rocks) + float64(cornerBytes*math.Sqrt(vertices*rocks))
	return Layout{
		Streams: make([]Stream, entrySpool+1), Volumes: true, Bytes: bytes, LateBytes: bytes, SpoolBytes: bytes,
		Seconds: float64(rockSeconds*rocks) + float64(vertexSeconds*vertices),
	}
}

// outliner makes the features of one worker's rocks.
type outliner struct {
	convex  polytope.Outliner // for hidden rocks
	job     *Job
	columns []attribute
	bodies  *bodies
	ground  *scour.Ground
	err     error // from the ground, which the tile's end reports

	clearance []float32
	tracer    silhouette.Tracer
	row       flatgeobuf.Row
	encoder   flatgeobuf.Encoder
}

func (s outlines) NewEncoder(context.Context) Encoder {
	o := &outliner{job: s.job, columns: attributesOf(s.job), bodies: s.job.newBodies()}
	o.ground = o.bodies.plan.NewSeater().Ground
	return Encoder{Rocks: o.addRocks, Tile: func(*Chunk, *field.Tile) error { return o.err }}
}

func (o *outliner) addRocks(out *Chunk, r *core.Rocks) {
	o.bodies.load(r)
	for i := range r.Len() {
		shape := o.trace(r, i)
		for _, polygon := range shape {
			for _, ring := range polygon {
				for k, p := range ring {
					ring[k][0], ring[k][1] = o.job.ToCRS.Point(r.X[i]+p[0], r.Y[i]+p[1])
				}
			}
		}
		o.row.Reset()
		for _, column := range o.columns {
			column.add(&o.row, r, i)
		}
		var entry flatgeobuf.Entry
		out.Streams[featureSpool], entry = o.encoder.Append(out.Streams[featureSpool], shape, &o.row)
		out.Streams[entrySpool] = append(out.Streams[entrySpool], entry.Bytes()...)
	}
}

// trace gives the outline of what stands above the bed, about the rock's centre. A hidden rock gets that of its whole hull.
func (o *outliner) trace(r *core.Rocks, i int) orb.MultiPolygon {
	m := o.bodies.mesh(i, turnOf(r, i))
	o.measureClearance(m, r, i)
	if shape := o.tracer.Trace(m, o.clearance); len(shape) > 0 {
		return shape
	}
	var ring orb.Ring
	for _, p := range o.convex.Outline(m.X, m.Y) {
		ring = append(ring, orb.Point{float64(p.X), float64(p.Y)})
	}
	return orb.MultiPolygon{{append(ring, ring[0])}}
}

func (o *outliner) measureClearance(m *mesh.Mesh, r *core.Rocks, i int) {
	o.clearance = simd.Resize(o.clearance, len(m.X))
	o.ground.Choose(r.X[i], r.Y[i], float64(max(r.Length[i], r.Width[i], r.Height[i])))
	level, bed, err := o.ground.Around(r.X[i], r.Y[i], m.X, m.Y)
	if err != nil {
		o.err = err
	}
	centre := float32(r.Z[i] - level)
	for v, z := range bed {
		if !isHeight(z) { // so the rock's bed plane stands in
			z = float32(r.BedZ[i]-level) + float32(r.SlopeX[i]*m.X[v]) + float32(r.SlopeY[i]*m.Y[v])
		}
		o.clearance[v] = centre + m.Z[v] - z
	}
}

func (s outlines) Finish(ctx context.Context, file *PartialFile) error {
	layer := flatgeobuf.Layer{Name: "rocks"}
	layer.EPSG, layer.WKT = crs.Define(s.job.CRS)
	for _, column := range attributesOf(s.job) {
		layer.Columns = append(layer.Columns, column.Column)
	}
	at, err := layer.WriteFront(file.File, file.Streams[entrySpool])
	features, buffer := io.NewOffsetWriter(file.File, at), make([]byte, 1<<20)
	for copied := int64(1); copied > 0 && err == nil; {
		if err = ctx.Err(); err == nil {
			copied, err = io.CopyBuffer(features, io.LimitReader(file.Streams[featureSpool], 64<<20), buffer)
		}
	}
	return err
}

package export

import (
	"context"
	"slices"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// rockMeshes is rocks.obj, .ply, .stl or .glb. Tiles write the file's body. Its tail numbers the
// vertices of every tile before, so what that needs is spooled, and encoded at the end.
type rockMeshes struct{ meshFile }

func newRockMeshes(format meshfile.Format) func(*Job) (Sink, error) {
	return func(job *Job) (Sink, error) {
		s := &rockMeshes{meshFile{
			job: job, format: format, name: "rocks", object: "rock",
			vertices: job.rockVertices(), remedy: "--window, --mesh-min-size or a larger tolerance_m",
		}}
		// The estimate is good to a tenth, unless nodata or exclusions drop rocks. Finish checks the true counts.
		share := 1.0
		if job.Scene.Bed.File != "" || slices.ContainsFunc(job.Scene.Groups, func(g scene.Group) bool { return len(g.Exclude) > 0 }) {
			share = 0.7
		}
		return s, s.open(share)
	}
}

// The spools of rockMeshes.
const (
	recordSpool = 1 + iota
	lotSpool
)

func (s *rockMeshes) Layout() Layout {
	const seconds = 20e-9 // to make a vertex
	tail := [...]struct{ spoolBytes, shareOfFile float64 }{
		meshfile.OBJ: {24, 1}, meshfile.PLY: {12, 0.7}, meshfile.STL: {0, 0}, meshfile.GLB: {12, 0.7},
	}[s.format]
	l := s.layout(tail.spoolBytes, seconds)
	l.LateBytes = tail.shareOfFile * l.Bytes
	return l
}

func (s *rockMeshes) NewEncoder(context.Context) Encoder {
	var b meshfile.Batch
	var open lot
	return Encoder{
		Mesh: func(out *Output, id uint32, m *mesh.Mesh) {
			b.Reset()
			b.Add(m, id)
			s.encoder.Transform(&b)
			open.Add(b.Summary())
			out.Streams[0] = s.encoder.AppendBody(out.Streams[0], &b)
			if s.format != meshfile.STL {
				start := len(out.Streams[recordSpool])
				out.Streams[recordSpool] = appendRecord(out.Streams[recordSpool], id, m, s.format == meshfile.OBJ)
				open.recordBytes += int64(len(out.Streams[recordSpool]) - start)
			}
			if open.Vertices >= lotVertices {
				open.moveTo(&out.Streams[lotSpool])
			}
		},
		Tile: func(out *Output, _ *field.Tile) error {
			open.moveTo(&out.Streams[lotSpool])
			return nil
		},
	}
}

func (s *rockMeshes) Finish(ctx context.Context, g *Gathered) error {
	summary, cuts, err := cutSteps(g.Streams[lotSpool])
	if err != nil {
		return err
	}
	return s.finish(ctx, g, summary, len(cuts)-1, func() pipeline.Work[[]byte] {
		var b meshfile.Batch
		var buffer []byte
		return func(step int, tail *[]byte) error {
			from, to := cuts[step], cuts[step+1]
			*tail, buffer = (*tail)[:0], buffer[:0]
			records := mem.Extend(&buffer, int(to.at-from.at))
			_, err := g.Streams[recordSpool].ReadAt(records, from.at)
			for err == nil && len(records) > 0 {
				vertices, rest := takeRecord(&b, records, s.format == meshfile.OBJ)
				s.encoder.Transform(&b)
				*tail = s.encoder.AppendTail(*tail, &b, from.vertex)
				records, from.vertex = rest, from.vertex+int64(vertices)
			}
			return err
		}
	})
}

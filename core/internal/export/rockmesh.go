package export

import (
	"context"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/mem"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// rockMeshes is rocks.obj, .ply, .stl or .glb. Tiles write the file's first part, which holds the
// vertices. Its second part has indices that count the vertices of all earlier tiles, which no tile
// knows. So tiles spool their triangles, and Finish encodes those.
type rockMeshes struct{ meshFile }

func newRockMeshes(format meshfile.Format) func(*Job) (Sink, error) {
	return func(job *Job) (Sink, error) {
		s := &rockMeshes{meshFile{
			job: job, format: format, name: "rocks", object: "rock",
			remedy: "FieldOptions.Window, FieldOptions.MeshMinSize or a larger tolerance_m",
		}}
		var split float64
		if s.vertices, split = job.rockVertices(); s.hasNormals() {
			s.copies = split - s.vertices
		}
		// The estimate is good to a tenth, unless nodata or exclusions drop rocks. Finish checks the true counts.
		share := 1.0
		if job.Scene.Bed.File != "" || slices.ContainsFunc(job.Scene.Groups, func(g scene.Group) bool { return g.Exclude != nil || g.ExcludeAreas != nil || g.Slope != nil }) {
			share = 0.7
		}
		return s, s.open(share)
	}
}

// cutCrease keeps the rim of a cut sharp on a rock that is otherwise smooth.
const cutCrease = 70

// The spools of rockMeshes.
const (
	recordSpool = 1 + iota
	blockSpool
)

func (s *rockMeshes) Layout() Layout {
	const seconds = 20e-9 // to make a vertex
	tail := [...]struct{ spoolBytes, shareOfFile float64 }{
		meshfile.OBJ: {24, 1}, meshfile.PLY: {12, 0.7}, meshfile.STL: {0, 0}, meshfile.GLB: {12, 0.5},
	}[s.format]
	l := s.layout(tail.spoolBytes, seconds)
	l.LateBytes = tail.shareOfFile * l.Bytes
	return l
}

func (s *rockMeshes) NewEncoder(context.Context) Encoder {
	var b meshfile.Batch
	var open block
	var shader shading.Shader
	var crease float64 // of the batch whose meshes come next
	owns := s.job.newOwnership()
	return Encoder{
		Rocks: func(_ *Chunk, r *core.Rocks) {
			if crease = body.Crease(r.Shape); s.job.MeshCut {
				crease = min(crease, cutCrease)
			}
		},
		Mesh: func(out *Chunk, id uint32, m *mesh.Mesh) {
			if !owns(m.Origin[0], m.Origin[1]) {
				return
			}
			if b.Reset(); s.hasNormals() {
				shaded := shader.Shade(m, crease)
				m, b.Normals = &shaded.Mesh, append(b.Normals, shaded.Normals...)
			}
			b.Add(m, id)
			s.encoder.Transform(&b)
			open.Add(b.Summary())
			out.Streams[0] = s.encoder.AppendBody(out.Streams[0], &b)
			if s.format != meshfile.STL {
				start := len(out.Streams[recordSpool])
				out.Streams[recordSpool] = appendRecord(out.Streams[recordSpool], id, m, s.format == meshfile.OBJ)
				open.recordBytes += int64(len(out.Streams[recordSpool]) - start)
			}
			if open.Vertices >= blockVertices {
				open.moveTo(&out.Streams[blockSpool])
			}
		},
		Tile: func(out *Chunk, _ *field.Tile) error {
			open.moveTo(&out.Streams[blockSpool])
			return nil
		},
	}
}

func (s *rockMeshes) Finish(ctx context.Context, file *PartialFile) error {
	summary, bounds, err := divideIntoSteps(file.Streams[blockSpool])
	if err != nil {
		return err
	}
	return s.finish(ctx, file, summary, len(bounds)-1, func() pipeline.Work[[]byte] {
		var b meshfile.Batch
		var buffer []byte
		return func(step int, tail *[]byte) error {
			from, to := bounds[step], bounds[step+1]
			*tail, buffer = (*tail)[:0], buffer[:0]
			records := mem.Extend(&buffer, int(to.at-from.at))
			_, err := file.Streams[recordSpool].ReadAt(records, from.at)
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

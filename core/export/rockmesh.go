package export

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// rockMeshes is rocks.obj, .ply, .stl or .glb. Tiles write the file's body. Its tail numbers the
// vertices of every tile before, so what that needs is spooled, and encoded at the end.
type rockMeshes struct {
	meshFile
}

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

// lot describes a run of meshes.
type lot struct {
	meshfile.Census
	recordBytes int64
}

// lotVertices is the size from which a lot is closed. Encoded, it still fits in a core's cache.
const lotVertices = 4096

func (s *rockMeshes) Layout() Layout {
	const meshSeconds = 20e-9
	l := s.layout([...]float64{meshfile.OBJ: 24, meshfile.PLY: 12, meshfile.STL: 0, meshfile.GLB: 12}[s.format], meshSeconds)
	l.LateBytes = [...]float64{meshfile.OBJ: 1, meshfile.PLY: 0.7, meshfile.STL: 0, meshfile.GLB: 0.7}[s.format] * l.Bytes
	return l
}

func (s *rockMeshes) NewEncoder(context.Context) Encoder {
	var b meshfile.Batch
	open := make([]lot, 1)
	closeLot := func(out *Output) {
		if open[0].Vertices > 0 {
			out.Streams[lotSpool], open[0] = append(out.Streams[lotSpool], view[byte](open)...), lot{}
		}
	}
	return Encoder{
		Mesh: func(out *Output, id uint32, m *mesh.Mesh) {
			b.Reset()
			b.Add(m, id)
			s.encoder.Place(&b)
			open[0].Add(b.Census())
			out.Streams[0] = s.encoder.AppendBody(out.Streams[0], &b)
			if s.format != meshfile.STL {
				start := len(out.Streams[recordSpool])
				out.Streams[recordSpool] = appendRecord(out.Streams[recordSpool], id, m, s.format == meshfile.OBJ)
				open[0].recordBytes += int64(len(out.Streams[recordSpool]) - start)
			}
			if open[0].Vertices >= lotVertices {
				closeLot(out)
			}
		},
		Tile: func(out *Output, _ *field.Tile) error {
			closeLot(out)
			return nil
		},
	}
}

func (s *rockMeshes) Finish(ctx context.Context, g *Gathered) error {
	census, cuts, err := cutSteps(g.Streams[lotSpool])
	if err != nil {
		return err
	}
	return s.finish(ctx, g, census, len(cuts)-1, func() pipeline.Work[[]byte] {
		var b meshfile.Batch
		var buffer []byte
		return func(step int, tail *[]byte) error {
			from, to := cuts[step], cuts[step+1]
			*tail, buffer = (*tail)[:0], buffer[:0]
			records := extend(&buffer, int(to.at-from.at))
			_, err := g.Streams[recordSpool].ReadAt(records, from.at)
			for vertices := 0; err == nil && len(records) > 0; from.vertex += int64(vertices) {
				vertices, records = takeRecord(&b, records, s.format == meshfile.OBJ)
				s.encoder.Place(&b)
				*tail = s.encoder.AppendTail(*tail, &b, from.vertex)
			}
			return err
		}
	})
}

// cut is a place between two records, and the index of the next vertex.
type cut struct{ at, vertex int64 }

// cutSteps adds up the lots, and joins the small ones into steps.
func cutSteps(lots io.Reader) (census meshfile.Census, cuts []cut, err error) {
	r, next := bufio.NewReader(lots), make([]lot, 1)
	cuts = make([]cut, 1)
	for at := int64(0); ; {
		_, err := io.ReadFull(r, view[byte](next))
		if err == nil {
			census.Add(next[0].Census)
			at += next[0].recordBytes
		} else if err != io.EOF {
			return census, nil, fmt.Errorf("cannot read the spooled meshes: %w", err)
		}
		if last := cuts[len(cuts)-1]; at > last.at && (err != nil || census.Vertices-last.vertex >= lotVertices) {
			cuts = append(cuts, cut{at, census.Vertices})
		}
		if err != nil {
			return census, cuts, nil
		}
	}
}

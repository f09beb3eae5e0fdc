package export

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// rockMeshes is rocks.obj, .ply, .stl or .glb. Indices and headers depend on every tile before, so
// the meshes are spooled, in about half the room that they will take, and encoded at the end.
type rockMeshes struct {
	meshFile
}

func newRockMeshes(format meshfile.Format) func(*Job) (Sink, error) {
	return func(job *Job) (Sink, error) {
		s := rockMeshes{meshFile{
			job: job, format: format, name: "rocks", object: "rock",
			vertices: job.rockVertices(), remedy: "--window, --mesh-min-size or a larger tolerance_m",
		}}
		// The estimate is good to a tenth, unless nodata or exclusions drop rocks. Finish checks the true counts.
		share := 1.0
		if job.Scene.Bed.File != "" || slices.ContainsFunc(job.Scene.Groups, func(g scene.Group) bool { return len(g.Exclude) > 0 }) {
			share = 0.7
		}
		return s, s.check(share)
	}
}

func (s rockMeshes) Layout() Layout {
	const spoolBytes, seconds = 24, 10e-9 // for a vertex and its two triangles
	l := s.layout(spoolBytes, seconds)
	l.Streams = []Stream{{}, {}, {}} // the file, the records, and their lengths
	return l
}

func (rockMeshes) NewEncoder(context.Context) Encoder {
	return Encoder{Mesh: func(out *Output, id uint32, m *mesh.Mesh) {
		start := len(out.Streams[1])
		out.Streams[1] = appendRecord(out.Streams[1], id, m)
		out.Streams[2] = append(out.Streams[2], view[byte]([]uint32{uint32(len(out.Streams[1]) - start)})...)
	}}
}

func (s rockMeshes) Finish(ctx context.Context, g *Gathered) error {
	cuts, err := batchRecords(g.Streams[2])
	if err != nil {
		return err
	}
	return s.write(ctx, g, len(cuts)-1, func(i int, b *meshfile.Batch, scratch *[]byte) error {
		data := extend(scratch, int(cuts[i+1]-cuts[i]))
		_, err := g.Streams[1].ReadAt(data, cuts[i])
		for err == nil && len(data) > 0 {
			data = takeRecord(b, data)
		}
		return err
	})
}

// batchRecords cuts the spool between records, into batches whose encoded form fits in a core's cache.
func batchRecords(lengths io.Reader) ([]int64, error) {
	const batchBytes = 96 << 10
	cuts, end := []int64{0}, int64(0)
	r, length := bufio.NewReader(lengths), []uint32{0}
	for {
		if _, err := io.ReadFull(r, view[byte](length)); err == io.EOF {
			if end > cuts[len(cuts)-1] {
				cuts = append(cuts, end)
			}
			return cuts, nil
		} else if err != nil {
			return nil, fmt.Errorf("cannot read the spooled meshes: %w", err)
		}
		if end += int64(length[0]); end-cuts[len(cuts)-1] >= batchBytes {
			cuts = append(cuts, end)
		}
	}
}

// rockVertices estimates the vertices of all the rocks' meshes.
func (j *Job) rockVertices() (vertices float64) {
	for i, p := range j.Expected {
		if p.Rocks > 0 {
			vertices += float64(p.Rocks * j.meanVertices(&j.Scene.Groups[i], p))
		}
	}
	return vertices
}

func (j *Job) meanVertices(g *scene.Group, p Population) float64 {
	if g.Listed != nil {
		return j.verticesOf(g, p.Length/p.Rocks)
	}
	const steps = 64 // equal in the logarithm of the length
	var sum, weights float64
	for step := range steps {
		growth := exact.Pow(g.DMax/g.DMin, (float64(step)+0.5)/steps)
		weight := exact.Pow(growth, 1-g.Alpha)
		sum, weights = sum+float64(weight*j.verticesOf(g, g.DMin*growth)), weights+weight
	}
	return sum / weights
}

func (j *Job) verticesOf(g *scene.Group, length float64) float64 {
	if length < j.MeshMinSize {
		return 0
	}
	n := hull.Meridians(float32(length), float32(j.Scene.Tolerance))
	vertices := float64(n*(n/2-1) + 2)
	switch {
	case g.Shape == core.Prismatic:
		return 12
	case g.Shape == core.Scanned:
		return vertices
	case j.MeshCut:
		return vertices * (1 - float64((g.Burial.Min+g.Burial.Max)/4))
	}
	return vertices
}

package export

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// meshFile is what the sinks of rock meshes and of the bed's mesh share.
type meshFile struct {
	job          *Job
	format       meshfile.Format
	name, object string
	vertices     float64 // expected, with two triangles for each
	copies       float64 // of those, which have other normals
	remedy       string  // for a file that the format cannot hold
	encoder      *meshfile.Encoder
}

// open makes the encoder. It refuses the job if the format cannot hold the coordinates of its window,
// or even the given share of the expected vertices.
func (f *meshFile) open(share float64) (err error) {
	var reach float64
	g, w := f.job.Scene.Grid(), f.job.Window
	for _, corner := range [][2]int{{w.Min.X, w.Min.Y}, {w.Max.X, w.Max.Y}} {
		x, y := g.World(float64(corner[0]), float64(corner[1]))
		reach = max(reach, math.Abs(x-f.job.Origin[0]), math.Abs(y-f.job.Origin[1]))
	}
	opts := meshfile.Options{Format: f.format, Frame: f.job.Frame, Origin: f.job.Origin, Object: f.object, Normals: f.hasNormals()}
	if f.encoder, err = meshfile.NewEncoder(opts, max(reach, f.job.depth())); err != nil {
		return err
	}
	return f.explain(f.encoder.Check(share*(f.vertices+f.copies), 2*share*f.vertices, reach))
}

func (f meshFile) hasNormals() bool { return f.format == meshfile.GLB && !f.job.FirstMeshes }

func (f meshFile) explain(err error) error {
	if !errors.Is(err, input.ErrBad) {
		return err
	}
	return fmt.Errorf("%s.%s: %w, or use %s", f.name, f.format, err, f.remedy)
}

// layout takes the bytes that one vertex and its two triangles need in the spools, and the seconds to
// make them. It adds the costs of the format. There are two spools.
func (f meshFile) layout(spoolBytes, seconds float64) Layout {
	seconds += [...]float64{meshfile.OBJ: 100e-9, meshfile.PLY: 35e-9, meshfile.STL: 70e-9, meshfile.GLB: 80e-9}[f.format]
	l := Layout{
		Streams: make([]Stream, 3), Bytes: f.encoder.Size(f.vertices+f.copies, 2*f.vertices),
		SpoolBytes: float64(spoolBytes * f.vertices), Seconds: float64(seconds * f.vertices),
	}
	head, _ := f.encoder.Head(meshfile.Summary{}) // an empty file is within every format's limits
	l.Streams[0].HeaderBytes = int64(len(head))
	return l
}

// finish writes the head, and appends the rest of the file in steps.
func (f meshFile) finish(ctx context.Context, file *PartialFile, summary meshfile.Summary, steps int, newWorker func() pipeline.Work[[]byte]) error {
	head, err := f.encoder.Head(summary)
	if err != nil {
		return f.explain(err)
	}
	if _, err := file.File.WriteAt(head, 0); err != nil {
		return err
	}
	return inSteps(ctx, file, steps, steps, newWorker, func(data *[]byte) error {
		_, err := file.Writers[0].Write(*data)
		return err
	})
}

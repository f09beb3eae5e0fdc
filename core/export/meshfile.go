package export

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// meshFile is what the sinks of rock meshes and of the bed's mesh share.
type meshFile struct {
	job          *Job
	format       meshfile.Format
	name, object string
	vertices     float64 // expected, with two triangles for each
	remedy       string  // for a file that the format cannot hold
}

// check refuses the job if the format cannot hold its window, or a share of the expected vertices.
func (f meshFile) check(share float64) error {
	var reach float64
	g, w := f.job.Scene.Grid(), f.job.Window
	for _, corner := range [][2]int{{w.Min.X, w.Min.Y}, {w.Max.X, w.Max.Y}} {
		x, y := g.World(float64(corner[0]), float64(corner[1]))
		reach = max(reach, math.Abs(x-f.job.Origin[0]), math.Abs(y-f.job.Origin[1]))
	}
	return f.explain(f.format.Check(share*f.vertices, 2*share*f.vertices, reach, meshfile.MaxError))
}

func (f meshFile) explain(err error) error {
	if !errors.Is(err, input.ErrBad) {
		return err
	}
	return fmt.Errorf("%s.%s: %w, or use %s", f.name, f.format, err, f.remedy)
}

// layout works out the costs from those of one vertex before it is written.
func (f meshFile) layout(spoolBytes, seconds float64) Layout {
	l := Layout{Bytes: f.format.Size(f.vertices, 2*f.vertices), SpoolBytes: float64(spoolBytes * f.vertices)}
	if f.format == meshfile.OBJ {
		seconds += 60e-9 // to print nine numbers
	}
	l.Seconds = float64(seconds*f.vertices) + float64(secondsPerByte*(l.Bytes+l.SpoolBytes))
	return l
}

// write writes the file from numbered batches. It lends read an empty buffer.
func (f meshFile) write(ctx context.Context, g *Gathered, batches int, read func(int, *meshfile.Batch, *[]byte) error) error {
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	opts := meshfile.Options{Format: f.format, Frame: f.job.Frame, Origin: f.job.Origin, Object: f.object, Threads: g.Threads}
	return f.explain(meshfile.Write(ctx, g.File, opts, batches, func(i int, b *meshfile.Batch) error {
		scratch, _ := buffers.Get().(*[]byte)
		defer buffers.Put(scratch)
		*scratch = (*scratch)[:0]
		return read(i, b, scratch)
	}))
}

// extend lengthens a slice by n elements, and returns those for the caller to fill.
func extend[T any](s *[]T, n int) []T {
	old := len(*s)
	*s = slices.Grow(*s, n)[:old+n]
	return (*s)[old:][:n]
}

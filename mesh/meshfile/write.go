package meshfile

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/space"
)

// MaxError is how far, in metres, a format of 32-bit numbers may move a vertex before it is refused.
const MaxError = 0.001

// Options say how to write a file. The zero value gives an OBJ file in world coordinates.
type Options struct {
	Format Format
	Frame  Frame // GLB is always y-up
	// Origin is the point of the world that becomes (0, 0, 0).
	Origin [3]float64
	// Object, if set, names the meshes. For "rock", OBJ has a line "o rock_<id>" before each and PLY a
	// rock_id on every face. It is an ASCII identifier.
	Object string
	// Exact keeps every bit of the coordinates in OBJ and PLY, whatever their unit. Otherwise OBJ has
	// six decimals, and PLY has float32 while that is good to 0.05 mm.
	Exact   bool
	Threads int // 0 for every core
}

// ReadFunc fills an empty Batch with the batch of that number. It is called concurrently, and several
// times for each number.
type ReadFunc func(number int, b *Batch) error

// census is what a file's head needs to know.
type census struct {
	vertices, triangles int64
	lo, hi              space.Vec
}

func (c *census) reach() float64 {
	largest := c.hi.Max(c.lo.Scale(-1))
	return max(largest.X, largest.Y, largest.Z)
}

// section appends one batch's share of a part of the file. Its first vertex has the index base.
type section func(dst []byte, b *Batch, base int64) []byte

type writer struct {
	Options
	census
	read  ReadFunc
	bases []int64 // of each batch
}

// Write writes the batches numbered from 0 to batches−1 as one file, which is valid even if they are
// all empty. It writes nothing if the format cannot hold them.
func Write(ctx context.Context, dst io.Writer, opts Options, batches int, read ReadFunc) error {
	if opts.Format > GLB || opts.Frame > YUp {
		return input.Errorf("there is no mesh format %d with frame %d: use the constants of package meshfile", opts.Format, opts.Frame)
	}
	if opts.Format == GLB {
		opts.Frame = YUp
	}
	w := writer{Options: opts, read: read, bases: make([]int64, batches)}
	if err := w.count(ctx); err != nil {
		return err
	}
	maxError := MaxError
	if w.Exact {
		maxError = 1e-4 * w.hi.Sub(w.lo).Length()
	}
	if err := w.Format.Check(float64(w.vertices), float64(w.triangles), w.reach(), maxError); err != nil {
		return err
	}
	head, sections := [...]func() ([]byte, []section){OBJ: w.obj, PLY: w.ply, STL: w.stl, GLB: w.glb}[w.Format]()
	if _, err := dst.Write(head); err != nil {
		return err
	}
	for _, encode := range sections {
		if err := pass(ctx, &w,
			func(i int, b *Batch, data *[]byte) { *data = encode((*data)[:0], b, w.bases[i]) },
			func(_ int, data *[]byte) error { _, err := dst.Write(*data); return err },
		); err != nil {
			return err
		}
	}
	return nil
}

// pass digests every batch in parallel, and commits the results in order.
func pass[T any](ctx context.Context, w *writer, digest func(int, *Batch, *T), commit func(int, *T) error) error {
	return pipeline.Run(ctx, len(w.bases), w.Threads, func(context.Context) pipeline.Work[T] {
		var b Batch
		return func(i int, result *T) error {
			b.reset()
			if err := w.read(i, &b); err != nil {
				return err
			}
			w.Frame.place(b.Vertices, w.Origin)
			digest(i, &b, result)
			return nil
		}
	}, commit)
}

func (w *writer) count(ctx context.Context) error {
	type share struct {
		census
		shared int64
	}
	far := space.Vec{X: math.Inf(1), Y: math.Inf(1), Z: math.Inf(1)}
	nothing := census{lo: far, hi: far.Scale(-1)}
	w.census = nothing
	err := pass(ctx, w, func(_ int, b *Batch, s *share) {
		lo, hi := nothing.lo, nothing.hi
		for i := range b.Vertices {
			if p := space.Of(b.Vertices[i]); !p.Within(lo, hi) {
				lo, hi = lo.Min(p), hi.Max(p)
			}
		}
		*s = share{census{int64(len(b.Vertices) - b.Shared), int64(len(b.Triangles)), lo, hi}, int64(b.Shared)}
	}, func(i int, s *share) error {
		w.bases[i] = w.vertices - s.shared
		w.census = census{w.vertices + s.vertices, w.triangles + s.triangles, w.lo.Min(s.lo), w.hi.Max(s.hi)}
		return nil
	})
	if w.vertices == 0 {
		w.census = census{}
	}
	if err == nil && !(w.reach() <= math.MaxFloat32) {
		return input.Errorf("a vertex has the coordinate %g, which no mesh file can hold", w.reach())
	}
	return err
}

// provenance is a line for a file's head that tells how to put its meshes back in the world.
func (w *writer) provenance() string {
	return fmt.Sprintf("clast, frame %s, origin %.15g %.15g %.15g", w.Frame, w.Origin[0], w.Origin[1], w.Origin[2])
}

package meshfile

import (
	"cmp"
	"io"
	"slices"

	"github.com/clast-rocks/clast/internal/input"
)

// Write writes a batch as a file, which is valid even if the batch is empty or nil. It writes nothing if the
// batch is inconsistent or the format cannot hold it.
func Write(dst io.Writer, opts Options, b *Batch) error {
	e, err := NewEncoder(opts, 0)
	if err != nil {
		return err
	}
	b = cmp.Or(b, new(Batch))
	if err := b.checkWhole(opts.Object != ""); err != nil {
		return err
	}
	if e.opts.Normals && len(b.Normals) != len(b.Vertices) {
		return input.Errorf("the batch has %d normals for %d vertices: give one for each, or leave out Options.Normals", len(b.Normals), len(b.Vertices))
	}
	moved := &Batch{Vertices: slices.Clone(b.Vertices), Triangles: slices.Clone(b.Triangles), Normals: slices.Clone(b.Normals), Objects: b.Objects}
	e.Transform(moved)
	summary := moved.Summary()
	e.reach = summary.reach()
	head, err := e.Head(summary)
	if err != nil {
		return err
	}
	_, err = dst.Write(e.AppendTail(e.AppendBody(head, moved), moved, 0))
	return err
}

// checkWhole refuses a batch that is not a complete, consistent set of meshes.
func (b *Batch) checkWhole(needsObjects bool) error {
	if b.Shared != 0 {
		return input.Errorf("the batch shares vertices with an earlier one: join strips with an Encoder")
	}
	for i, t := range b.Triangles {
		if v := max(t[0], t[1], t[2]); int(v) >= len(b.Vertices) {
			return input.Errorf("triangle %d has vertex %d, but there are %d: count them from 0", i, v, len(b.Vertices))
		}
	}
	if needsObjects && !b.dividedByObjects() {
		return input.Errorf("the batch's objects do not cover its vertices and triangles in order: make it with Batch.Add, or leave out Options.Object")
	}
	return nil
}

func (b *Batch) dividedByObjects() bool {
	var last Object
	for _, o := range b.Objects {
		if o.VertexEnd < last.VertexEnd || o.TriangleEnd < last.TriangleEnd {
			return false
		}
		last = o
	}
	return last.VertexEnd == len(b.Vertices) && last.TriangleEnd == len(b.Triangles)
}

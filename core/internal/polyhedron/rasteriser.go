package polyhedron

import (
	"image"

	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
)

// Rasteriser finds where rays enter posed polyhedra. Most triangles of a small rock lie between the centres of
// cells, so it first sorts out those that do not, a vector at a time.
type Rasteriser struct {
	vertices  simd.Projected
	shown     simd.Boxes
	triangles []simd.Triangle
}

// Cast writes, row by row, the depth at which each cell's ray first enters the polyhedron, or [polytope.Miss].
// A depth depends on its cell alone, not on the rectangle, whose sides are at most 32,767. depth comes from [simd.Resize].
func (r *Rasteriser) Cast(depth []float32, p *Polyhedron, pose *simd.Pose, posed *polytope.Rays, cells image.Rectangle) {
	if cells.Empty() {
		return
	}
	depth = vek32.Repeat_Into(depth, polytope.Miss, cells.Dx()*cells.Dy())
	var rays polytope.Rays
	posed.InCube(&rays, pose)
	mirrored := rays.Project(&r.vertices, &p.vertices, cells)

	n, direction := len(p.faces.A), rays.Direction.Scale(1/rays.Direction.Length())
	b := &r.shown
	b.Face, b.First, b.Size = simd.Resize(b.Face, n), simd.Resize(b.First, n), simd.Resize(b.Size, n)
	r.listShown(p, simd.BoxFaces(b, &p.faces, r.vertices.Next, &direction), cells, mirrored)
	simd.FillTriangles(depth, r.triangles, &r.vertices.At, cells.Dx())
}

func (r *Rasteriser) listShown(p *Polyhedron, n int, cells image.Rectangle, mirrored bool) {
	a, b, c := p.faces.A, p.faces.C, p.faces.B
	if mirrored {
		b, c = c, b
	}
	r.triangles = simd.Resize(r.triangles, n)
	stride, first, size := cells.Dx(), r.shown.First[:n], r.shown.Size[:n]
	for k, t := range r.shown.Face[:n] {
		to, col, row := &r.triangles[k], int(first[k]&0xffff), int(first[k]>>16)
		to.A, to.B, to.C = int(a[t]), int(b[t]), int(c[t])
		to.First, to.Cols, to.Rows = row*stride+col, int(size[k]&0xffff), int(size[k]>>16)
		to.Col, to.Row = float32(cells.Min.X+col), float32(cells.Min.Y+row)
	}
}

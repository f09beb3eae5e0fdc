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
	vertices           simd.Projected
	first, size, shown []uint32
	triangles          []simd.Triangle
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
	r.first, r.size = simd.Resize(r.first, n), simd.Resize(r.size, n)
	simd.BoxFaces(r.first, r.size, &p.faces, r.vertices.Next, &direction)
	r.listShown(p, cells, mirrored)
	simd.FillTriangles(depth, r.triangles, &r.vertices.At, cells.Dx())
}

func (r *Rasteriser) listShown(p *Polyhedron, cells image.Rectangle, mirrored bool) {
	r.shown = simd.Resize(r.shown, len(r.size))
	shown, n := r.shown, uint32(0)
	for t, size := range r.size { // without a branch, which could not be predicted
		shown[n] = uint32(t)
		n += -size >> 31
	}
	a, b, c := p.faces.A, p.faces.C, p.faces.B
	if mirrored {
		b, c = c, b
	}
	r.triangles = simd.Resize(r.triangles, int(n))
	stride := cells.Dx()
	for k, t := range shown[:n] {
		to, col, row := &r.triangles[k], int(r.first[t]&0xffff), int(r.first[t]>>16)
		to.A, to.B, to.C = int(a[t]), int(b[t]), int(c[t])
		to.First, to.Cols, to.Rows = row*stride+col, int(r.size[t]&0xffff), int(r.size[t]>>16)
		to.Col, to.Row = float32(cells.Min.X+col), float32(cells.Min.Y+row)
	}
}
